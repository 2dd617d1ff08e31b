"""The checks on how a reply ends, and on how a stream is put together."""

import pytest

from stopcheck.judge.delivery import integrity_findings, naming_findings
from stopcheck.protocols import PROTOCOLS
from stopcheck.protocols.base import Choice, Reply


def reply(terminated=True, output_after_terminator=False, **choice):
    fields = {"deltas": ["Hel", "lo"], "finishes": ["stop"]} | choice
    return Reply({0: Choice(**fields)}, terminated, output_after_terminator)


@pytest.mark.parametrize(
    ("streamed", "found"),
    [
        (reply(), []),
        (reply(restated_text="Hello"), []),
        (reply(restated_text="Hello END"), ["stream-differs"]),
        (reply(restated_text=""), ["stream-differs"]),
        (reply(terminated=False), ["terminator-missing"]),
        (reply(finishes=["stop", "length"]), ["finish-repeated"]),
        (reply(output_after_finish=True), ["output-after-finish"]),
        (reply(output_after_terminator=True), ["output-after-finish"]),
        (reply(output_after_terminator=True, finishes=["stop", "length"]), ["finish-repeated"]),
    ],
)
def test_the_form_of_a_stream_is_asked_only_of_a_stream(streamed, found):
    assert integrity_findings(streamed, PROTOCOLS["openai-chat"], stream=True) == found
    assert integrity_findings(streamed, PROTOCOLS["openai-chat"], stream=False) == []


@pytest.mark.parametrize(
    ("protocol", "finish", "named", "right"),
    [
        ("anthropic", "stop_sequence", "END", True),
        ("anthropic", "stop_sequence", "STOP", False),
        ("anthropic", "stop_sequence", None, False),
        ("anthropic", "end_turn", None, True),
        ("cohere-v2", "STOP_SEQUENCE", None, True),
    ],
)
def test_the_stop_is_named_where_the_protocol_owes_it(protocol, finish, named, right):
    choice = Choice(finishes=[finish], named_stop=named)
    found = naming_findings(choice, PROTOCOLS[protocol], ["END"])
    assert found == ([] if right else ["wrong-stop-named"])
