"""OpenAI's Responses route, which only layers call."""

import pytest

from stopcheck.server.loopback import Loopback
from stopcheck.server.service import Service


@pytest.mark.parametrize(
    ("limit", "text", "status", "finish"),
    [
        (16, "one two three", "completed", "completed"),
        (2, "one two", "incomplete", "max_output_tokens"),
    ],
)
def test_the_official_sdk_and_our_reader_see_the_same_reply(limit, text, status, finish):
    import openai

    seen = []
    ask = {"model": "m", "input": "<text>one two three</text>", "max_output_tokens": limit}
    with Loopback(Service(dialect="openai-chat", observe=seen.append)) as server:
        client = openai.OpenAI(api_key="unused", base_url=f"{server.url}/v1")
        whole = client.responses.create(**ask)
        with client.responses.stream(**ask) as stream:
            events = list(stream)
    deltas = [event.delta for event in events if event.type == "response.output_text.delta"]
    assert (whole.output_text, whole.status) == (text, status)
    assert ("".join(deltas), events[-1].response.status) == (text, status)
    assert [(each.reply.first.text, each.reply.first.finish) for each in seen] == [
        (text, finish)
    ] * 2
