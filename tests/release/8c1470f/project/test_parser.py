import httpx

from stopcheck.client import strip_stop

HI = [{"role": "user", "content": "Hi"}]


def test_a_returned_match_is_cut_off(stop_server):
    server = stop_server(["Hello", " EN", "D", " tail"], misbehaviour="match-returned")
    request = {"messages": HI, "stop": ["END"]}
    reply = httpx.post(f"{server.url}/v1/chat/completions", json=request).json()
    text = reply["choices"][0]["message"]["content"]
    assert (text, strip_stop(text, ["END"])) == ("Hello END", "Hello ")
    assert server.requests == [request]


def test_a_text_is_split_into_words(stop_server):
    server = stop_server("one two three", dialect="cohere-v2")
    request = {"model": "any", "messages": HI, "max_tokens": 2}
    reply = httpx.post(f"{server.url}/v2/chat", json=request).json()
    assert reply["message"]["content"][0]["text"] == "one two"
    assert reply["finish_reason"] == "MAX_TOKENS"


def test_a_stop_is_found_in_tokens_that_are_bytes(stop_server):
    server = stop_server(["tea", b"\xe3\x80", b"\x82", " more"])
    request = {"messages": HI, "stop": ["。"]}
    reply = httpx.post(f"{server.url}/v1/chat/completions", json=request).json()
    assert reply["choices"][0]["message"]["content"] == "tea"
