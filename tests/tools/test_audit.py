"""stopcheck audit."""

import gzip
import json
from pathlib import Path

import yaml
from simulated import wire
from support import ROOT, cli, latest, write


def interaction(choice, stop=("END",), path="/v1/chat/completions", protocol="openai-chat", **body):
    return {
        "request": {
            "method": "POST",
            "uri": f"https://api.example.test{path}?key=querySECRET",
            "headers": {"Authorization": ["Bearer headerSECRET"]},
            "body": json.dumps({"model": "m", "stop": list(stop), **body}),
        },
        "response": {
            "status": {"code": 200},
            "headers": {},
            "body": {"string": json.dumps(wire.whole(protocol, [choice]))},
        },
    }


def audited(*interactions):
    write("theirs/a.yml", yaml.safe_dump({"interactions": list(interactions)}))
    ran = cli("audit", "theirs")
    return ran, [(c["verdict"], c["findings"], c.get("variant")) for c in latest()["cells"]]


def test_real_traffic_shows_coheres_reasoning_stop_and_billing_gap(recordings):
    ran = cli("audit", recordings)
    cells = {cell["case"]: cell for cell in latest()["cells"]}
    thinking = cells["cohere-v2/stop_in_thinking.yaml"]
    assert (thinking["column"], thinking["variant"]) == ("cohere", "stop-in-reasoning, billed-gap")
    assert "18 of 2054 output tokens are billed" in ran.words
    assert "1 in another protocol" in ran.words
    assert cells["mistral/stop_is.yaml"]["verdict"] == "inconclusive"
    assert cells["anthropic/stop_paris.yaml"]["verdict"] == "pass"
    assert cells["openai/stop_unsupported_400.yaml"]["verdict"] == "unsupported"
    assert not any("space-before-match" in cell.get("answers", {}) for cell in cells.values())
    assert ran.code == 0


def test_each_check_fires_and_nothing_unknown_is_claimed():
    def reply(text, finish="stop_sequence", **more):
        return wire.Choice([text], finish, 3, **more)

    ran, cells = audited(
        interaction(reply("a END")),
        interaction(reply("a END and so on")),
        interaction(reply("a END"), include_stop_str_in_output=True),
        interaction(reply("a", "eos_token")),
        interaction(reply("", "tool_call", arguments='{"text": "a ')),
        interaction(reply("", "length", arguments='{"text": "a ')),
        interaction(reply("a ")),
        interaction(reply("a"), stop=()),
        interaction(reply("a"), path="/v1/embeddings"),
    )
    assert cells == [
        ("fail", ["match-returned"], None),
        ("fail", ["stop-ignored"], None),
        ("inconclusive", [], None),
        ("fail", ["unknown-finish"], None),
        ("observed", [], "arguments-cut"),
        ("inconclusive", [], None),
        ("inconclusive", [], None),
        ("skipped", [], None),
    ]
    assert (ran.code, "1 in another protocol" in ran.words) == (1, True)


def test_compressed_bodies_are_read_and_their_keys_left_behind():
    recorded = interaction(wire.Choice(["headerSECRET END"], "stop_sequence", 3))
    body = recorded["response"]["body"]
    body["string"] = gzip.compress(body["string"].encode())
    assert audited(recorded)[1] == [("fail", ["match-returned"], None)]
    assert not any(b"SECRET" in path.read_bytes() for path in Path("reports/latest").iterdir())


def test_stream_integrity_is_checked_on_real_streams():
    assert cli("audit", ROOT / "cassettes/transformers/everyday.yaml").code == 1
    found = {finding for cell in latest()["cells"] for finding in cell["findings"]}
    assert found == {"match-returned", "terminator-missing"}


def test_a_broken_file_is_named_and_the_others_are_still_judged():
    write("theirs/config.yaml", "other: yaml")
    write("theirs/broken.yaml", "interactions: [\n")
    ran, cells = audited(interaction(wire.Choice(["END"], "stop_sequence", 1)))
    assert (ran.code, len(cells), "broken.yaml:2" in ran.output) == (2, 1, True)
