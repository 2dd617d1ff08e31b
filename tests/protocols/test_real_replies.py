"""The parsers on other projects' recordings of hosted APIs."""

import functools
import json

import pytest
from botocore.eventstream import EventStreamBuffer
from public_recordings import derive, rows
from support import ROOT, shared

from stopcheck.config.workspace import Workspace
from stopcheck.protocols import PROTOCOLS
from stopcheck.protocols.framing import parse
from stopcheck.tools.logs import reader

FOLDERS = ("recordings", "more-recordings")


@functools.cache
def exchange(name):
    paths = (shared(folder) / name for folder in FOLDERS)
    path = next(
        file for path in paths for file in (path, path.with_suffix(".yaml")) if file.exists()
    )
    return next(reader.read(path)).recorded.exchange


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_recording_parses_to_the_finish_reason_in_its_index(folder):
    index = [r for r in rows(shared(folder) / "INDEX.tsv") if "invoke" not in r["file"]]
    assert len(index) > 30
    for row in index:
        reasons = set()
        recordings = [it.recorded for it in reader.read(shared(folder) / row["file"])]
        modes = {"yes" if recorded.exchange.stream else "no" for recorded in recordings}
        assert row["stream"] in ("both", *modes), row["file"]
        for recorded in recordings:
            found = recorded.exchange
            if found.status == 200:
                reply = parse(recorded.protocol, found.content, stream=found.stream)
                reasons |= {choice.finish for choice in reply.choices.values()}
            else:
                assert found.trouble.message.startswith(f"HTTP {found.status}: ")
        wanted = {"2": "MAX_TOKENS"}.get(row["raw finish reason"], row["raw finish reason"])
        assert (",".join(sorted(reasons)) or "-") == wanted, row["file"]


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("anthropic/error_401", "key"),
        ("cohere-v2/error_401", "key"),
        ("mistral/error_401", "key"),
        ("openai/error_401", "key"),
        ("gemini/error_400_bad_key", "key"),
        ("gemini/error_429", "quota"),
        ("mistral/error_429", "quota"),
        ("huggingface/error_402", "spent"),
        ("mistral/error_400", "model"),
        ("together/error_404_model_not_available", "model"),
        ("mistral/error_422", "refused"),
        ("cohere-v2/error_400", "refused"),
        ("cohere-v2/error_in_stream", "server"),
        ("openai/stop_unsupported_400", "refused"),
    ],
)
def test_real_errors_are_told_apart(file, cause):
    assert exchange(file).trouble.cause == cause


def test_a_routers_error_says_what_the_host_behind_it_said():
    assert "invalid parameter" in exchange("openrouter/error_400_metadata_raw").trouble.message


@pytest.mark.parametrize(
    ("file", "count"),
    [
        *(
            (f"{service}/tool_stream", 1)
            for service in ("anthropic", "cohere-v1", "cohere-v2", "gemini", "mistral", "groq")
        ),
        ("together/tool_index_minus_one_stream", 1),
        ("ollama/two_tool_calls", 2),
        ("formats/vcrpy-gzip/bedrock_converse.yaml.gz", 1),
        ("formats/vcrpy-gzip/bedrock_converse_stream.yaml.gz", 1),
    ],
)
def test_real_tool_calls_come_out_whole(file, count):
    calls = exchange(file).reply.first.calls.values()
    assert len([arguments for arguments in calls if json.loads(arguments)]) == count


def test_real_reasoning_usage_and_named_stops_are_read():
    cohere = exchange("cohere-v2/stop_in_thinking_stream").reply
    assert (cohere.first.text, cohere.billed, cohere.produced) == ("", 18, 1741)
    assert cohere.first.reasoning.endswith("Canada")
    assert exchange("anthropic/stop_emoji_stream").reply.first.named_stop == "🌊"
    assert exchange("mistral/stop_is_stream").reply.first.deltas == ["Canada", " "]
    for file in (
        "mistral/thinking_stream",
        "gemini/stop_is_stream",
        "deepseek/stop_reasoning_exempt",
    ):
        assert exchange(file).reply.first.reasoning
        assert exchange(file).reply.first.text
    tgi = exchange("huggingface/stop_included").reply
    assert (tgi.model, tgi.fingerprint, tgi.prompt_tokens) == (
        "/repository",
        "3.2.1-sha-4d28897",
        48,
    )


def test_hosts_that_bend_the_protocol_are_read_as_their_clients_read_them():
    assert exchange("together/stop_text_and_delta_stream").reply.first.text == "Canada "
    assert exchange("openrouter/finish_repeated_stream").reply.first.finishes == ["stop"]
    assert exchange("gemini/json_array_stream").reply.first.text
    writer = exchange("writer/stop_not_fired_n2")
    assert (writer.protocol, len(writer.reply.choices)) == ("openai-chat", 2)


@pytest.mark.parametrize("file", ["converse_stream_mistral", "converse_stream_stop_not_fired"])
def test_real_aws_streams_are_split_as_botocore_splits_them(file):
    found, buffer = exchange(f"bedrock/{file}"), EventStreamBuffer()
    buffer.add_data(found.content)
    theirs = [{m.headers[":event-type"]: json.loads(m.payload)} for m in buffer]
    assert [json.loads(e.data) for e in PROTOCOLS["bedrock"].events(found.content)] == theirs
    deltas = [
        event["contentBlockDelta"]["delta"] for event in theirs if "contentBlockDelta" in event
    ]
    assert found.reply.first.text == "".join(delta["text"] for delta in deltas) != ""


def test_what_provider_files_say_was_seen_is_what_the_recordings_show():
    workspace = Workspace(ROOT)
    seen = {name: workspace.provider(name).seen for name in workspace.provider_files}
    stored = {
        name: {q: fact.model_dump() for q, fact in s.items()} for name, s in seen.items() if s
    }
    assert stored == derive([shared(folder) for folder in FOLDERS])
    assert stored["cohere"]["space-before-match"]["answer"] == "dropped"
    assert stored["cohere"]["match-billed"]["answer"] == "no"
    assert stored["mistral"]["space-before-match"]["answer"] == "kept"
