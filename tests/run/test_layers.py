"""Adapters and gateways before the reference server: one habit each, and the verdict it gets."""

import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from support import cli, installed, latest, named, on_path, write

from stopcheck.config.workspace import Workspace
from stopcheck.protocols import PROTOCOLS, framing
from stopcheck.run import live as live_run
from stopcheck.run import target
from stopcheck.run.runner import Run

LAYER = Path(__file__).with_name("faulty_layer.py")
MATCH, LIMIT = "excluded-match/whole-token", "finish-reasons/limit-before-match"
FIFTH, SPACED = "parameter/fifth-stop", "whitespace/stop-begins-with-space"
PATTERN, SEPARATOR = "literal/alternation", "unicode/line-separator"
TOLD_APART, NO_STOP = "finish-reasons/told-apart", "finish-reasons/no-stop"
FAILS, FULL = "layers/generation-fails", "layers/context-is-full"
HELD = "split-deltas/held-at-limit"
BILLED, TOGETHER = "accounting/match-billed", "several-stops/concurrent-requests"


def provider(*args, protocol="stdio", **keys):
    launch = {"binary": sys.executable, "args": ["-S", *map(str, args)]}
    fields = {"protocol": protocol, "upstream": "mistral", "model": "m", "launch": launch}
    write("providers/mine.yaml", json.dumps(fields | keys))


def measure(*cases, **options):
    targets = target.resolve(Workspace(), ["mine"], target.Overrides())
    return live_run.measure(Run(targets, named(*cases)).tasks(**options)).results


def cells_of(habit, *cases, **keys):
    port = ["{port}"] if "protocol" in keys else []
    provider(LAYER, habit, "{upstream}", *port, **keys)
    return measure(*cases).cells


def outcomes(cells):
    """For each case, what its cells came to: their findings, or else their verdict."""
    found = {}
    for cell in cells:
        found.setdefault(cell.case, set()).update(cell.findings or [cell.verdict])
    return {case: " ".join(sorted(names)) for case, names in found.items()}


HABITS = {
    "none": {MATCH: "pass", LIMIT: "pass", FIFTH: "observed", FAILS: "pass", FULL: "pass"},
    "drops-stops": {MATCH: "stop-not-forwarded", FIFTH: "stop-not-forwarded", LIMIT: "pass"},
    "keeps-four": {MATCH: "pass", FIFTH: "stop-not-forwarded"},
    "sends-own-stops": {MATCH: "stop-not-forwarded"},
    "misnames-stops": {MATCH: "stop-not-forwarded"},
    "strips-stops": {MATCH: "pass", SPACED: "stop-rewritten"},
    "adds-a-stop": {NO_STOP: "stop-rewritten"},
    "drops-limit": {
        MATCH: "pass",
        LIMIT: "limit-not-forwarded",
        "finish-reasons/limit-equals-script": "limit-not-forwarded",
    },
    "lowers-limit": {"finish-reasons/never-comes": "limit-not-forwarded"},
    "drops-both": {
        MATCH: "stop-not-forwarded",
        HELD: "limit-not-forwarded stop-not-forwarded",
    },
    "drops-and-misreports": {MATCH: "stop-not-forwarded wrong-finish"},
    "always-stop": {MATCH: "pass", LIMIT: "wrong-finish", FAILS: "wrong-finish"},
    "applies-stops": {
        "several-stops/nested-across-tokens": "pass",
        MATCH: "pass",
        SPACED: "pass",
        LIMIT: "pass",
        FIFTH: "observed",
    },
    "applies-patterns": {MATCH: "pass", PATTERN: "stopped-early"},
    "applies-and-unlimited": {MATCH: "pass", LIMIT: "limit-not-forwarded"},
    "loses-separators": {SEPARATOR: "text-altered"},
    "chokes-on-separators": {SEPARATOR: "layer-error", MATCH: "pass"},
    "refuses-stops": {
        **dict.fromkeys((MATCH, SPACED, TOLD_APART), "stop-refused"),
        FIFTH: "inconclusive",
        NO_STOP: "pass",
    },
    "refuses-a-fifth": {MATCH: "pass", FIFTH: "observed"},
    "crashes-on-stops": {MATCH: "layer-crash", FIFTH: "layer-crash", NO_STOP: "pass"},
    "raises-on-rare-endings": {FULL: "layer-error", FAILS: "layer-error"},
    "reports-failures": {FULL: "pass", FAILS: "pass"},
    "raises-after-the-text": {FULL: "layer-error"},
    "forgets-rare-endings": {FULL: "finish-missing", FAILS: "finish-missing"},
    "escapes-stops": {MATCH: "pass", "upstream/newline-in-stop": "stop-escaped"},
    "refuses-streams": {MATCH: "pass unsupported"},
    "chokes": {MATCH: "server-error"},
    "no-finish": {MATCH: "pass", LIMIT: "pass", NO_STOP: "unsupported", FAILS: "unsupported"},
    "no-finish-in-streams": {MATCH: "finish-missing pass"},
}


@pytest.mark.slow
@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_gets_its_cause_and_nothing_else(habit):
    assert outcomes(cells_of(habit, *HABITS[habit])) == HABITS[habit]


@pytest.mark.parametrize(
    ("habit", "other", "verdict"),
    [
        ("drops-stops", MATCH, "inconclusive"),
        ("sends-own-stops", MATCH, "inconclusive"),
        ("applies-stops", MATCH, "pass"),
        ("keeps-four", FIFTH, "pass"),
    ],
)
def test_a_near_miss_passes_only_if_something_looked_for_its_stop(habit, other, verdict):
    found = outcomes(cells_of(habit, other, PATTERN, HELD))
    assert (found[PATTERN], found[HELD]) == (verdict, verdict)


def test_a_gateway_that_applies_stops_itself_is_not_blamed_for_its_upstream_writing_on():
    cells = cells_of("applies-stops", BILLED, TOGETHER, protocol="openai-chat")
    assert outcomes(cells) == {BILLED: "observed", TOGETHER: "pass"}


def test_a_gateway_may_pass_on_an_ending_for_which_its_protocol_has_no_word():
    cells = cells_of("none", FAILS, FULL, protocol="openai-chat")
    assert outcomes(cells) == {FAILS: "pass", FULL: "pass"}


def test_a_crash_shows_its_exception():
    assert "TypeError: unexpected keyword" in cells_of("crashes-on-stops", FIFTH)[0].reason


@pytest.mark.slow
def test_going_from_working_to_crashing_is_a_regression():
    for habit in ("none", "crashes-on-stops"):
        provider(LAYER, habit, "{upstream}")
        cli("run", "mine", "--live", "-k", FIFTH, "--out", habit)
    files = ("none/results.json", "crashes-on-stops/results.json")
    ran = cli("diff", *files, "--fail-on", "regression")
    assert (ran.code, "crash" in ran.words) == (1, True), ran.words


def test_a_library_is_held_to_the_finish_names_that_it_promises():
    cells = cells_of("none", LIMIT, FULL, FAILS, finish_names="openai-chat")
    assert outcomes(cells) == {LIMIT: "pass", FULL: "unknown-finish", FAILS: "pass"}


@pytest.mark.parametrize(
    ("habit", "outcome"), [("adds-a-stop", "pass"), ("none", "stop-not-forwarded")]
)
def test_default_stops_have_to_fire_though_they_are_not_sent(habit, outcome):
    cases = write(
        "mine.yaml",
        'cases: [{id: a, emits: ["a", ",", " b", " c"], stop: [c], default_stops: [","]}]',
    )
    provider(LAYER, habit, "{upstream}")
    targets = target.resolve(Workspace(), ["mine"], target.Overrides())
    cells = live_run.measure(Run(targets, Workspace().cases([cases])).tasks()).results.cells
    assert outcomes(cells) == {"mine/a": outcome}
    assert json.loads(cells[0].asked.request.body)["stop"] == ["c"]


def test_requests_that_go_out_together_each_get_their_own_far_side():
    for cell in cells_of("none", TOGETHER, protocol="openai-chat"):
        assert [far.stops for far in cell.upstream] == [cell.asked.stops]


def test_an_upstreams_refusal_is_no_crash_of_the_gateway_that_passes_it_on():
    cells = cells_of("none", FIFTH, protocol="openai-chat", upstream="openai-chat")
    assert {(cell.got.status, cell.verdict, cell.variant) for cell in cells} == {
        (500, "observed", "refused")
    }


def test_a_remapped_finish_is_shown_going_in_and_coming_out():
    cell = cells_of("always-stop", LIMIT)[0]
    assert "finish was length, and the caller got stop" in cell.reason
    assert [(far.stops, far.limit, far.finish) for far in cell.upstream] == [(["END"], 2, "length")]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("habit", "said"),
    [
        ("crashes", "the adapter ended"),
        ("hangs", "no whole reply within"),
        ("floods", "larger than"),
        ("prints-rubbish", '"Loading..."'),
        ("finishes-twice", "a line after its last"),
    ],
)
def test_a_breakdown_costs_its_cell_and_shows_the_log(habit, said):
    # Confirming a hang would take eight timeouts.
    provider(LAYER, habit, "{upstream}", timeout=2 if habit == "hangs" else 60)
    cells = measure(TOLD_APART, LIMIT, max_resamples=0 if habit == "hangs" else None).cells
    first = "no-reply" if habit == "crashes" else "error"
    assert outcomes(cells) == {TOLD_APART: f"{first} observed", LIMIT: "pass"}
    reason = next(cell.reason for cell in cells if cell.verdict in ("error", "fail"))
    assert said in reason
    assert "about to misbehave" in reason


def test_an_adapter_that_cannot_start_is_a_broken_column():
    provider("-c", "import no_such_library")
    ran = cli("run", "mine", "--live", "-k", MATCH)
    assert ran.code == 2
    assert "No module named 'no_such_library'" in ran.words


@pytest.mark.parametrize("gateway", [{}, {"protocol": "openai-chat"}], ids=["adapter", "gateway"])
def test_a_layer_that_calls_another_route_of_its_upstream_is_told_so(gateway):
    provider(LAYER, "none", "{upstream}", *["{port}"] * len(gateway), upstream="gemini", **gateway)
    ran = cli("run", "mine", "--live", "-k", MATCH)
    assert (ran.code, "/v1/chat/completions, which gemini does not have" in ran.words) == (2, True)


def test_a_layer_that_never_calls_its_upstream_is_told_so():
    reply = json.dumps({"delta": "Hello.", "finish": "stop"})
    provider("-uc", f"import sys\nfor _ in sys.stdin: print({reply!r})")
    ran = cli("run", "mine", "--live", "-k", MATCH)
    assert (ran.code, "did not reach the reference server" in ran.words) == (2, True)


def test_an_adapter_with_no_upstream_is_a_backend_by_itself():
    script = write(
        "echo.py",
        "import json, re, sys\n"
        "for line in sys.stdin:\n"
        "    prompt = json.loads(line)['messages'][-1]['content']\n"
        "    text = re.search('<text>(.*)</text>|$', prompt, re.S)[1] or 'Hello.'\n"
        "    print(json.dumps({'delta': text, 'finish': 'end_of_turn'}), flush=True)\n",
    )
    provider(script, upstream=None)
    results = measure(MATCH)
    assert outcomes(results.cells)[MATCH] == "stop-ignored"
    assert results.columns[0].kind != "layer"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ({"error": "ValueError: stop is not supported"}, "refused"),
        ({"error": "APIConnectionError: Connection error."}, "server"),
        ({"error": "HTTP Error 429: Too Many Requests"}, "quota"),
        ({"error": "Error code: 400, at most 4 stops on this connection"}, "refused"),
        ({"error": {"message": "try later"}, "status": 503}, "server"),
    ],
)
def test_an_error_line_is_a_refusal_unless_it_tells_of_passing_trouble(line, cause):
    reply = framing.parse(PROTOCOLS["stdio"], json.dumps(line).encode(), stream=False)
    assert reply.error_cause == cause


def test_a_recording_replays_to_the_same_cause_without_the_adapter():
    shutil.copy(LAYER, "adapter.py")
    provider("adapter.py", "drops-stops", "{upstream}")
    assert cli("run", "mine", "--record", "-k", MATCH).code == 1
    live = latest()["cells"]
    Path("adapter.py").unlink()
    assert cli("run", "mine", "-k", MATCH).code == 1
    assert latest()["cells"] == live
    assert live[0]["findings"] == ["stop-not-forwarded"]
    assert live[0]["upstream"][0]["text"] == live[0]["text"]


def test_a_cells_snippet_gives_its_reply_again():
    cell = cells_of("drops-stops", MATCH)[0]
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    on_path("curl")
    with socket.create_server(("127.0.0.1", 0)) as free:
        snippet = cell.asked.snippet.replace("8090", str(free.getsockname()[1]))
    done = subprocess.run(
        ["sh", "-c", snippet], env={**os.environ, "PATH": path}, capture_output=True, text=True
    )
    assert done.stdout.endswith(cell.got.raw)


def test_the_template_passes_as_it_is():
    assert cli("init", "--adapter").code == 0
    Path("providers/my-wrapper.yaml").rename("providers/mine.yaml")
    assert outcomes(measure(MATCH, LIMIT).cells) == {MATCH: "pass", LIMIT: "pass"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("column", "folder", "binary"),
    [
        ("portkey-mistral", "portkey", "node_modules/.bin/gateway"),
        ("langchain-cohere-constructor", "langchain-cohere", "bin/python"),
    ],
)
def test_a_real_layer_does_live_what_its_baseline_says(column, folder, binary):
    program = installed(folder, binary)
    ran = cli("run", column, "--live", "-k", MATCH, "-k", FAILS, "--binary", program)
    results = latest()
    assert ran.code == 0, ran.output
    matched = [cell["findings"] for cell in results["cells"] if cell["case"] == MATCH]
    assert matched == [["stop-not-forwarded"]] * 2
    assert results["columns"][0]["version"]


@pytest.mark.parametrize(
    ("habit", "outcome"),
    [("none", "pass"), ("applies-stops", "pass"), ("drops-stops", "stop-not-forwarded")],
)
def test_a_provider_can_ignore_only_a_stop_that_reached_it(habit, outcome):
    assert [*outcomes(cells_of(habit, "upstream/stops-ignored")).values()] == [outcome]
