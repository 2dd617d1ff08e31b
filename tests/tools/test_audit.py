"""stopcheck audit."""

import base64
import gzip
import json
import tracemalloc
from pathlib import Path

import brotli
import pytest
import yaml
from replies import reply_bytes
from support import ROOT, cli, latest, shared, write

from stopcheck.server.query import Answer, ToolCall
from stopcheck.tools.logs import reader

URL = "https://api.example.test/v1/chat/completions"
PROMPT = "My PRIVATE plan is to sell the farm"


def said(text, finish="stop", **message):
    choice = {"message": {"content": text, **message}, "finish_reason": finish}
    return json.dumps({"object": "chat.completion", "choices": [choice]})


def interaction(reply, stop=("END",), url=URL, status=200, headers=None, **body):
    messages = [{"role": "user", "content": PROMPT}]
    return {
        "request": {
            "method": "POST",
            "uri": url,
            "headers": headers or {},
            "body": json.dumps({"model": "m", "messages": messages, "stop": list(stop), **body}),
        },
        "response": {"status": {"code": status}, "headers": {}, "body": {"string": reply}},
    }


def audited(*interactions, options=()):
    write("theirs/a.yml", yaml.safe_dump({"interactions": list(interactions)}))
    ran = cli("audit", "theirs", *options)
    return ran, [(c["verdict"], c["findings"], c.get("variant")) for c in latest()["cells"]]


def everything_shown(ran):
    return ran.output + "".join(p.read_text("utf-8") for p in Path("reports/latest").iterdir())


def test_real_traffic_shows_what_is_there_and_no_false_finding():
    ran = cli("audit", shared("recordings"), shared("more-recordings"))
    cells = {cell["case"].partition("/")[2]: cell for cell in latest()["cells"]}
    assert {name: cell["findings"] for name, cell in cells.items() if cell["findings"]} == {
        "bedrock/stop_paris_included.yaml": ["match-returned"],
        "huggingface/stop_included.yaml": ["match-returned"],
    }
    assert not [
        name for name, c in cells.items() if c["verdict"] == "error" and "error" not in name
    ]
    thinking = cells["cohere-v2/stop_in_thinking.yaml"]
    assert (thinking["column"], thinking["variant"]) == ("cohere", "stop-in-reasoning, billed-gap")
    assert cells["formats/har/together_eos.har"]["column"] == "together"
    assert cells["mistral/stop_is.yaml"]["verdict"] == "inconclusive"
    assert cells["anthropic/stop_paris.yaml"]["verdict"] == "pass"
    assert cells["openai/stop_unsupported_400.yaml"]["verdict"] == "unsupported"
    assert not any("space-before-match" in cell.get("answers", {}) for cell in cells.values())
    assert ran.words.count("output tokens are billed") == 2
    assert (ran.code, "Could not be read" in ran.output, "INDEX.tsv" in ran.output) == (
        1,
        False,
        True,
    )


def test_each_check_fires_and_nothing_unknown_is_claimed():
    cut = [{"function": {"name": "note", "arguments": '{"text": "a '}}]
    prefill = [{"role": "assistant", "content": "a END", "prefix": True}]
    stopped = reply_bytes("cohere-v2", [Answer(["a"], "stop_sequence", 1)]).decode()
    ran, cells = audited(
        interaction(said("a END")),
        interaction(said("a END and so on")),
        interaction(said("a END"), include_stop_str_in_output=True),
        interaction(said("a END b"), messages=prefill),
        interaction(said("a", "MAX_TOKENS")),
        interaction(said("a", "eos_token")),
        interaction(said("a", "eos_token"), url="https://api.openai.com/v1/chat/completions"),
        interaction(said("", "tool_calls", tool_calls=cut)),
        interaction(said("", "length", tool_calls=cut)),
        interaction(said("a "), stream=True),
        interaction(said("a"), stop=()),
        interaction(stopped, url="https://api.cohere.com/v2/chat"),
        interaction(said("a"), url="https://api.example.test/v1/embeddings"),
        interaction('{"answer": "a END"}', url="https://app.example.test/api/chat"),
    )
    assert cells == [
        ("fail", ["match-returned"], None),
        ("fail", ["stop-ignored"], None),
        ("inconclusive", [], None),
        ("inconclusive", [], None),
        ("fail", ["unknown-finish"], None),
        ("inconclusive", [], None),
        ("fail", ["unknown-finish"], None),
        ("observed", [], "arguments-cut"),
        ("inconclusive", [], None),
        ("inconclusive", [], None),
        ("skipped", [], None),
        ("fail", ["wrong-finish"], None),
    ]
    assert (ran.code, "2 in another protocol" in ran.words) == (1, True)


def layouts():
    recorded = interaction(said("🌊 END"))
    sent, got = recorded["request"], recorded["response"]
    text, asked = got["body"]["string"], sent["body"]
    packed = gzip.compress(text.encode())

    def base64_of(content):
        return base64.b64encode(content).decode()

    def vcrpy(body, **headers):
        response = got | {"body": {"string": body}, "headers": headers}
        return yaml.safe_dump({"interactions": [{"request": sent, "response": response}]})

    def har(**content):
        request = {"method": "POST", "url": URL, "headers": [], "postData": {"text": asked}}
        entry = {"request": request, "response": {"status": 200, "content": content}}
        return json.dumps({"log": {"entries": [entry]}})

    def ruby(body):
        request = sent | {"method": "post", "body": {"string": asked}}
        return {"http_interactions": [{"request": request, "response": got | {"body": body}}]}

    go = {
        "request": {"method": "POST", "url": URL, "body": asked},
        "response": {"code": 200, "status": "200 OK", "body": text},
    }
    lists = yaml.safe_dump({"requests": [sent], "responses": [got]})
    raw_emoji = json.dumps(json.loads(text), ensure_ascii=False)
    return {
        "gzip.yaml": vcrpy(packed),
        "brotli.yaml": vcrpy(brotli.compress(text.encode()), **{"Content-Encoding": ["br"]}),
        "inflated.yaml": vcrpy(text, **{"Content-Encoding": ["br"]}),
        "vcrpy.json": json.dumps({"interactions": [recorded]}),
        "escaped.yaml": json.dumps({"interactions": [interaction(raw_emoji)]}),
        "langchain.yaml.gz": gzip.compress(lists.encode()),
        "go.yaml": yaml.safe_dump({"version": 2, "interactions": [go]}),
        "ruby.yml": yaml.safe_dump(ruby({"string": packed})).replace("!!binary", "!binary"),
        "ruby.json": json.dumps(ruby({"base64_string": base64_of(packed)})),
        "browser.har": "\ufeff" + har(text=text),
        "mitmproxy.har": har(text=base64_of(text.encode()), encoding="base64"),
        "polly.har": har(
            text=json.dumps([*map(base64_of, (packed[:7], packed[7:]))]), encoding="base64"
        ),
    }


def test_each_recorders_layout_gives_the_same_cell():
    for name, content in layouts().items():
        write(f"theirs/{name}", content)
    ran = cli("audit", "theirs")
    cells = {cell["case"]: (cell["text"], cell["findings"]) for cell in latest()["cells"]}
    assert cells == dict.fromkeys(layouts(), ("🌊 END", ["match-returned"]))
    assert "12 fail (match-returned): brotli.yaml and 11 more" in ran.words


@pytest.mark.parametrize("options", [(), ("--prompts",)])
def test_no_credential_is_shown_wherever_it_stood(options):
    secrets = [f"{place}SECRET123" for place in ("user", "path", "query", "odd", "cookie", "body")]
    echo = " ".join([*secrets, "sk-pastedSECRET1234567890"])
    request = {
        "url": "https://:{}@api.example.test/{}/v1/chat/completions?code={}".format(*secrets),
        "headers": {"X-Odd": [secrets[3]], "Cookie": [f"a=1; id={secrets[4]}"]},
        "extra_body": {"api_key": secrets[5]},
        "system": echo,
    }
    halves = Answer([echo[:8], echo[8:]], "tool_call", 2, call=ToolCall("note", json.dumps([echo])))
    ran, cells = audited(
        interaction(said(f"{echo} END", reasoning=echo), **request),
        interaction(reply_bytes("openai-chat", [halves], stream=True), stream=True, **request),
        interaction(json.dumps({"error": echo}), status=401, **request),
        options=options,
    )
    assert [cell[0] for cell in cells] == ["fail", "inconclusive", "error"]
    assert "SECRET" not in everything_shown(ran)


def test_prompts_are_left_out_unless_asked_for():
    traffic = [
        interaction(said(f"{PROMPT} END"), temperature=0.5),
        interaction(json.dumps(json.loads(said("a END")) | {"prompt": PROMPT})),
        interaction(json.dumps({"error": f"Cannot read '{PROMPT[:20]}…'"}), status=400),
    ]
    ran, _ = audited(*traffic)
    assert "PRIVATE" not in everything_shown(ran)
    settings = {"model": "m", "messages": "[left out]", "stop": ["END"], "temperature": 0.5}
    assert json.loads(latest()["cells"][0]["request"]["body"]) == settings
    audited(*traffic, options=["--prompts"])
    assert all(PROMPT in cell["request"]["body"] for cell in latest()["cells"])


def test_stream_integrity_is_checked_on_real_streams():
    assert cli("audit", ROOT / "cassettes/transformers/everyday.yaml").code == 1
    found = {finding for cell in latest()["cells"] for finding in cell["findings"]}
    assert found == {"match-returned", "terminator-missing"}


def test_other_and_broken_files_are_named_and_the_rest_is_judged():
    write("theirs/config.yaml", "other: yaml")
    write("theirs/notes.txt", "")
    write("theirs/broken.yaml", "interactions: [\n")
    write("theirs/deep.yaml", "interactions: " + "[" * 50_000)
    write("theirs/deep.har", '{"entries": ' + "[" * 50_000)
    write("theirs/odd.yaml", "interactions: [{request: 1, response: []}]")
    stopped = reply_bytes("cohere-v2", [Answer(["a"], "stop_sequence", 1)]).decode()
    ran, cells = audited(
        {"request": {}}, interaction(stopped, url="http://h/v2/chat", stop_sequences=["END"])
    )
    assert (ran.code, cells) == (0, [("pass", [], None)])
    assert "Not recordings, 2 files: config.yaml, notes.txt" in ran.words
    assert "Could not be read, 5: theirs/a.yml: exchange 1 lacks 'response'" in ran.words
    assert "theirs/broken.yaml:2" in ran.words
    for alone in (
        "theirs/broken.yaml",
        "theirs/config.yaml",
        "theirs/odd.yaml",
        "theirs/absent.yaml",
    ):
        assert cli("audit", alone).code == 2


def test_a_value_that_does_not_fit_its_tag_costs_only_its_file():
    for number, value in enumerate(["!!bool maybe", "!!int ''", "!!float x"]):
        write(f"theirs/odd{number}.yaml", f"interactions:\n- {value}\n")
    ran, cells = audited(interaction(said("a END")))
    assert (cells, "Could not be read, 3" in ran.words) == ([("fail", ["match-returned"], None)], 1)
    assert "odd0.yaml:2: not valid YAML: the value cannot be read as !!bool" in ran.words
    write("suites/mine.yaml", "cases: !!bool maybe")
    assert "mine.yaml:1: " in cli("list", "cases").output


def test_a_small_file_takes_little_memory():
    path = write("small.yaml", "interactions: []")
    tracemalloc.start()
    try:
        assert list(reader.read(path)) == []
        assert tracemalloc.get_traced_memory()[1] < 4 << 20
    finally:
        tracemalloc.stop()


def httprr_trace():
    sent = json.dumps({"model": "m", "messages": [], "stop": ["END"]}).encode()
    reply = said("é END").encode()
    request = b"POST %b HTTP/1.1\r\nHost: h\r\nAuthorization: Bearer canary-key\r\n\r\n" + sent
    chunked = b"5\r\n%b\r\n%x\r\n%b\r\n0\r\n\r\n" % (reply[:5], len(reply) - 5, reply[5:])
    pairs = [
        (request % URL.encode(), b"HTTP/2.0 200 OK\r\nContent-Length: 1\r\n\r\n" + reply),
        (
            request % b"/v1/chat/completions",
            b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n" + chunked,
        ),
    ]
    return b"httprr trace v1\n" + b"".join(
        b"%d %d\n%b%b" % (len(a), len(b), a, b) for a, b in pairs
    )


def test_httprr_files_are_read_and_a_damaged_one_is_named():
    write("theirs/a.httprr", httprr_trace())
    write("theirs/b.httprr.gz", gzip.compress(httprr_trace()))
    write("theirs/c.httprr", httprr_trace().replace(b"\r\n", b"\n"))
    ran = cli("audit", "theirs", "--prompts")
    assert [cell["findings"] for cell in latest()["cells"]] == [["match-returned"]] * 4
    assert "Could not be read, 1: theirs/c.httprr:" in ran.words
    assert "canary-key" not in everything_shown(ran)


@pytest.mark.parametrize(
    ("text", "verdict"),
    [("print(1)\n", "pass"), ("```py\nprint(1)\n", "pass"), (" ```py\nprint(1)", "inconclusive")],
)
def test_a_stop_that_fired_shows_though_the_prefill_holds_it(text, verdict):
    reply = reply_bytes("anthropic", [Answer([text], "stop_sequence", 3, "```")]).decode()
    messages = [{"role": "user", "content": "Code"}, {"role": "assistant", "content": "```py\n"}]
    asked = {"url": "http://h/v1/messages", "stop_sequences": ["```"], "messages": messages}
    assert audited(interaction(reply, **asked))[1] == [(verdict, [], None)]
    assert "nothing shows" not in latest()["cells"][0].get("reason", "")


PASSING = interaction(
    reply_bytes("cohere-v2", [Answer(["a"], "stop_sequence", 1)]).decode(),
    url="https://api.cohere.com/v2/chat",
    stop_sequences=["END"],
)


@pytest.mark.parametrize(("errors", "code"), [(1, 0), (2, 3)])
def test_over_a_fifth_of_errors_is_too_little_as_in_any_run(errors, code):
    failed = interaction(
        '{"error": {"message": "oops"}}', url=PASSING["request"]["uri"], status=500
    )
    assert audited(*[PASSING] * 4, *[failed] * errors)[0].code == code


def test_a_named_file_that_cannot_be_read_is_not_green():
    assert audited(PASSING)[0].code == 0
    ran = cli("audit", "theirs/a.yml", write("b.yml", "interactions: ["))
    assert (ran.code, "b.yml" in ran.output) == (2, True)
