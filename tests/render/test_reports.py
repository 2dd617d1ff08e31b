"""The terminal, Markdown, JUnit, show, diff and report."""

import http.server
import json
import os
import pty
import runpy
import socketserver
import subprocess
import threading
from dataclasses import asdict
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hostile import HOSTILE, hostile_run
from markdown_it import MarkdownIt
from simulated.backend import Simulated
from support import ROOT, STOPCHECK, at, cli, latest, on_path, shipped, write

from stopcheck.evidence.exchange import Request
from stopcheck.render.markdown import matrix as markdown
from stopcheck.render.markdown.findings import findings_page
from stopcheck.render.page import html
from stopcheck.render.report.reproduce import curl, serve_commands
from stopcheck.render.report.whole import Report
from stopcheck.render.terminal.matrix import print_report
from stopcheck.render.terminal.screen import Screen
from stopcheck.results import resultfile
from stopcheck.results.matrix import summarise
from stopcheck.results.model import Column


def run_to(folder, server, *args):
    cli("run", *at(server), "--out", folder, *(args or ("--tag", "core")))
    return f"{folder}/results.json"


def test_the_shipped_matrix_is_green_and_fits_one_screen(capsys):
    print_report(Screen(), Report(shipped()), in_full=False)
    output = capsys.readouterr().out
    lines = output.splitlines()
    measured = output.partition("Hosted APIs")[0]
    assert (shipped().exit_code, "\x1b" in output, " more: " in measured) == (0, False, False)
    assert max(map(len, lines)) <= 100
    assert len(lines) < 60
    for column in shipped().columns:
        assert column.rating is None or not (column.notes or column.rating.uncompared)


def test_the_cassettes_are_small_and_hold_no_local_path():
    contents = [path.read_bytes() for path in ROOT.glob("cassettes/*/*")]
    assert sum(map(len, contents)) < 65_000_000
    assert not any(b"/tmp/" in content or b"site-packages" in content for content in contents)


@pytest.mark.parametrize(
    ("column", "case", "mode", "outcome", "text"),
    [
        ("llama-cpp", "split-deltas/held-at-limit", "stream", "held-text-lost", "Hello "),
        ("llama-cpp", "split-deltas/held-at-limit", "whole", "pass", "Hello EN"),
        ("llama-cpp-b6191", "split-deltas/two-tokens", "stream", "prefix-leaked", "Hello EN"),
        ("llama-cpp-b6191", "split-deltas/held-at-limit", "stream", "pass", "Hello EN"),
        (
            "ollama",
            "several-stops/one-token-listed-last",
            "stream",
            "list-order-wins",
            "Hello END ",
        ),
        (
            "llama-cpp-python",
            "several-stops/one-token-listed-last",
            "whole",
            "list-order-wins",
            "Hello END ",
        ),
        (
            "transformers",
            "excluded-match/start-of-token",
            "whole",
            "match-returned",
            "Hello ENDING",
        ),
        (
            "transformers",
            "finish-reasons/match-on-last-token",
            "whole",
            "wrong-finish",
            "Hello END",
        ),
        ("mlx-lm", "split-deltas/two-tokens", "whole", "kept-generating", "Hello  tail"),
        ("mlx-lm", "whitespace/leading-space", "whole", "trimmed", "world  tail"),
        ("mlx-lm", "split-deltas/held-token-at-end", "whole", "held-text-lost", "Hello "),
        (
            "llama-cpp-python",
            "unicode/limit-inside-character",
            "whole",
            "limit-exceeded",
            "Hello日",
        ),
        ("llama-cpp-anthropic", "excluded-match/whole-token", "whole", "wrong-finish", "one-"),
        ("ollama-anthropic", "excluded-match/whole-token", "stream", "wrong-finish", "one-"),
        ("llama-cpp", "structured/in-tool-arguments", "whole", "cut", ""),
        ("llama-cpp", "structured/in-reasoning", "whole", "fires", ""),
        ("ollama", "parameter/empty-string", "whole", "empty", ""),
        ("transformers", "parameter/empty-string", "whole", "1-token", "Hello"),
        ("mlx-lm", "parameter/empty-string", "whole", "ignored", "Hello,END of the text"),
        ("vllm", "parameter/empty-string", "whole", "refused", None),
        ("vllm", "parameter/sixth-stop", "whole", "refused", None),
    ],
)
def test_the_recordings_show_what_each_engine_is_known_for(column, case, mode, outcome, text):
    (cell,) = [c for c in shipped().cells if (c.column, c.case, c.mode) == (column, case, mode)]
    assert outcome in (*cell.findings, cell.variant, cell.verdict)
    assert cell.got.text == text


def test_the_published_files_are_up_to_date():
    run = shipped()
    current = {
        "reports/matrix.html": html.page(Report(run)),
        "reports/matrix.md": markdown.matrix_page(Report(run)),
        "docs/findings.md": findings_page(Report(run)),
    }
    stale = [name for name, text in current.items() if (ROOT / name).read_bytes() != text.encode()]
    assert stale == [], "run scripts/publish.sh"


def test_the_schemas_have_every_key():
    def keys(text):
        schema = json.loads(text)
        return [list(part.get("properties", ())) for part in (schema, *schema["$defs"].values())]

    schema_files = runpy.run_path(str(ROOT / "scripts/schemas.py"))["schema_files"]
    for name, text in schema_files().items():
        assert keys((ROOT / "schemas" / name).read_bytes()) == keys(text), "run scripts/publish.sh"


def test_a_terminal_gets_colour_and_a_progress_bar(serve):
    ours, theirs = pty.openpty()
    env = {**os.environ, "TERM": "xterm", "NO_COLOR": ""}
    command = [*STOPCHECK, "run", *at(serve(Simulated("no-holdback"))), "--tag", "core"]
    with (
        subprocess.Popen(command, stdout=theirs, stderr=theirs, env=env),
        open(ours, "rb", 0) as screen,
    ):
        os.close(theirs)
        seen = b""
        while b"Every case" not in seen:
            seen += screen.read(4096)
    assert "━".encode() in seen
    assert b"\x1b[1;31mNO" in seen


def test_the_upgrade_diff_says_what_was_fixed_and_what_broke():
    ran = cli("diff", "llama-cpp-b6191", "llama-cpp")
    assert ran.code == 1
    assert "Fixed: the start of a stop no longer leaks" in ran.words
    assert (
        "REGRESSION New: text held back as a possible stop is lost at the token limit" in ran.words
    )
    assert len(ran.output.splitlines()) <= 40


def test_chunking_ids_and_one_sided_cells_are_no_change(serve):
    old = run_to("old", serve(Simulated()))
    new = run_to("new", serve(Simulated("fixed-window")), "-k", "two-tokens", "--as", "renamed")
    ran = cli("diff", old, new)
    assert (ran.code, "no change" in ran.words, "Measured only before" in ran.words) == (
        0,
        True,
        True,
    )
    assert cli("diff", old, run_to("other", serve(Simulated()), "-k", "crlf")).code == 3


def test_a_fault_that_another_replaces_is_not_called_fixed(serve):
    ran = cli(
        "diff",
        run_to("old", serve(Simulated("no-holdback"))),
        run_to("new", serve(Simulated("returns-match"))),
    )
    assert ("REGRESSION" in ran.output, "REPLACED" in ran.output, "FIX" in ran.output) == (
        True,
        True,
        False,
    )


def test_a_hosted_column_is_compared_with_an_engine_by_behaviour(serve):
    server = serve(Simulated("drops-whitespace", scripted=False))
    cli("run", *at(server, "mistral", scripted=False), "--tag", "core", "--as", "hosted")
    ran = cli("diff", "reports/latest/results.json:hosted", "llama-cpp-b6191")
    assert "VARIANT A space before the match? It was dropped, and is now kept" in ran.words
    assert "REGRESSION Stream: stop's start hidden? It was yes, and is now no" in ran.words


def test_report_merges_jobs_and_renders_from_the_files_alone(serve, monkeypatch):
    right, leaky = serve(Simulated()), serve(Simulated("no-holdback"))
    run_to("parts/1", right, "-k", "two-tokens", "--as", "a")
    run_to("parts/2", right, "-k", "crlf", "--as", "a")
    run_to("parts/3", leaky, "-k", "two-tokens", "--as", "b")
    run_to("parts/4", leaky, "-k", "two-tokens", "--as", "b")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")
    assert cli("report", "parts", "--out", "all").code == 0
    assert [column["id"] for column in latest("all")["columns"]] == ["a", "b", "b-2"]
    suites = ElementTree.parse("all/junit.xml").getroot()
    assert [(s.get("tests"), s.get("failures")) for s in suites] == [
        ("4", "0"),
        ("2", "1"),
        ("2", "1"),
    ]
    assert "❌ FAILED" in Path("summary.md").read_text(encoding="utf-8")


def test_results_survive_being_written_and_read():
    run = shipped("transformers")
    read = resultfile.load(write("r.json", "".join(resultfile.lines(run))))
    # As JSON, since an empty list comes back as an empty tuple.
    assert json.dumps(asdict(read), sort_keys=True) == json.dumps(asdict(run), sort_keys=True)


def test_results_with_only_the_required_keys_render():
    cell = {
        "case": "s/c",
        "column": "x",
        "mode": "stream",
        "verdict": "fail",
        "findings": ["new-kind"],
    }
    write(
        "r.json", json.dumps({"format": 1, "columns": [{"id": "x", "later": 1}], "cells": [cell]})
    )
    for args in (
        ["report", "r.json", "--out", "o", "--findings", "f.md"],
        ["show", "s/c", "--results", "r.json"],
    ):
        ran = cli(*args)
        assert (ran.code, "new-kind" in ran.output) == (0, True)


def test_show_draws_the_cell_and_its_raw_exchange():
    ran = cli("show", "held-at-limit", "llama-cpp", "--mode", "stream", "--raw")
    for part in (
        '"EN" ‖limit‖ "D"',
        'wanted "Hello EN", length',
        'got "Hello "',
        "curl ",
        "data: [DONE]",
    ):
        assert part in ran.words
    assert '"⟦EN" "D⟧"' in cli("show", "split-deltas/two-tokens", "ollama").output
    assert cli("show", "held", "ollama").code == 2


def test_hostile_text_stays_text_everywhere(serve, monkeypatch):
    monkeypatch.setenv("MY_KEY", "key-for-the-tests")
    server, ran = hostile_run(serve, "--key-env", "MY_KEY")
    shown = (
        cli("show", "hostile/one", "--raw").output + cli("diff", "reports/latest", "ollama").output
    )
    for output in (ran.output, shown):
        assert output.replace("\n", "").isprintable()
        assert "[bold]" in output

    parser = MarkdownIt("commonmark", {"html": True}).enable(["table", "strikethrough"])
    report = cli("show", "hostile/one", "--markdown").output
    for text in (Path("reports/latest/matrix.md").read_text(encoding="utf-8"), report):
        page = parser.render(text)
        assert "&lt;/script&gt;" in page
        assert not any(mark in page for mark in ("<script", "<img", "<a ", "<em>", "\0", "\x1b"))
    rows = parser.render(Path("reports/latest/matrix.md").read_text(encoding="utf-8")).split("<tr>")
    assert any("a|b `c`" in row and row.count("<td>") == 5 for row in rows)

    failure = ElementTree.parse("reports/latest/junit.xml").find(".//failure")
    assert "</script>" in failure.text

    run = resultfile.load(Path("reports/latest"))
    request = next(iter(summarise(run)[0].findings.values()))[0].asked.request
    subprocess.run(["sh", "-c", curl(request)], check=True, capture_output=True)
    assert json.loads(server.requests[-1].content)["stop"] == [HOSTILE]
    assert server.requests[-1].headers["authorization"] == "Bearer key-for-the-tests"
    assert not Path("pwned").exists()


def test_a_bug_reports_steps_wait_while_the_engine_loads_its_model():
    on_path("curl")
    statuses = [200, 503]

    class Loading(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(statuses.pop())
            self.end_headers()
            self.wfile.write(b"Loading model")

    with socketserver.TCPServer(("127.0.0.1", 0), Loading) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        request = Request(f"http://127.0.0.1:{server.server_address[1]}/v1", {}, "")
        steps = serve_commands(Column("engine", launch=["engine"]), request=request)
        waited = subprocess.run(steps.splitlines()[-1], shell=True, capture_output=True, timeout=60)
        server.shutdown()
    assert (waited.returncode, waited.stdout, statuses) == (0, b"", [])
