#!/usr/bin/env python3
"""Measures every build on offer of the named engines, and writes reports/builds/ROUTE.json.

Usage: scripts/survey.py llama-cpp ollama

docs/findings.md takes its ranges of versions from those files, and a bug report its first bad
version. Each build is launched once, and asked on every route that extends the engine's file.
While the builds on offer stay the same, only faults that the files do not have yet are measured.
Delete the files to measure everything again.
"""

import json
import re
import sys
from collections import defaultdict
from dataclasses import asdict, replace
from typing import Any
from urllib.parse import urljoin, urlsplit

from stopcheck.base.storage import write_atomically
from stopcheck.config.workspace import SHIPPED, Workspace
from stopcheck.errors import StopcheckError
from stopcheck.launch import packages
from stopcheck.launch import process as launch
from stopcheck.launch.version import label
from stopcheck.results import matrix, survey
from stopcheck.results.cell import Cell
from stopcheck.results.model import FORMAT, now
from stopcheck.run import live, target
from stopcheck.run.runner import Run, prepare
from stopcheck.spec.cases import Case
from stopcheck.tools.bisect import Probe
from stopcheck.transport import backend

Record = dict[str, Any]

WORKSPACE = Workspace(SHIPPED)
# With this few cells, each may have a cause of its own.
FEW_CELLS = 4
# Holding text back is what engines most often get wrong, so old builds are asked about it too.
ALWAYS = {"split-deltas/two-tokens", "split-deltas/held-at-limit", "split-deltas/held-at-end"}


def routes_of(engine: str) -> list[str]:
    """The providers that differ from the engine only in what they ask."""
    own = WORKSPACE.provider(engine)
    files = WORKSPACE.provider_files
    return [
        name
        for name, provider in zip(files, map(WORKSPACE.provider, files), strict=True)
        if engine in (name, provider.extends)
        and (name == engine or provider.protocol != own.protocol)
        and provider.launch == own.launch
    ]


def worth_tracing(cells: list[Cell]) -> list[Cell]:
    return cells if len(cells) <= FEW_CELLS else cells[:1]


def wanted(routes: list[str], known: dict[str, Record]) -> dict[str, list[Case]]:
    """For each route whose recordings have a fault that is not yet traced, the cases to run."""
    everything = prepare(workspace=WORKSPACE)
    everything.targets = [each for each in everything.targets if each.name in routes]
    traced = {(route, t["finding"]) for route, record in known.items() for t in record["traces"]}
    telling = {
        (str(summary.column.provider), cell.case)
        for summary in matrix.summarise(everything.replay())
        for finding, cells in summary.findings.items()
        if (summary.column.provider, finding) not in traced
        for cell in worth_tracing(cells)
    }
    names = {name for _, name in telling}
    if not known:
        names |= ALWAYS
    cases = [case for case in everything.cases if case.name in names]
    return {route: cases for route in routes if not known or route in dict(telling)}


def earlier(routes: list[str], versions: list[str]) -> dict[str, Record]:
    """The files of the last survey, if it was of the same routes and builds."""
    paths = {route: SHIPPED / survey.FOLDER / f"{route}.json" for route in routes}
    records = {r: json.loads(path.read_bytes()) for r, path in paths.items() if path.exists()}
    same = [route for route, record in records.items() if record["versions"] == versions]
    return records if same == routes else {}


def joined(old: Record, new: Record) -> Record:
    traces = []
    for trace in old["traces"]:
        if keys := [key for key in trace["cells"] if key.split()[0] not in new["cases"]]:
            traces.append(trace | {"cells": keys})
    cases = list(dict.fromkeys(old["cases"] + new["cases"]))
    return old | {"cases": cases, "traces": traces + new["traces"]}


def measure(route: str, version: str, address: str, cases: list[Case]) -> Probe:
    provider = WORKSPACE.provider(route)
    url = urljoin(address, urlsplit(provider.url).path or "/")
    running = target.Target(route, provider.model_copy(update={"url": url, "tags": []}), route)
    running.overrides = replace(running.overrides, url=url)
    tasks = Run([running], cases, WORKSPACE).tasks(causes=False)
    return Probe(version, live.measure(tasks).results)


def gist(problem: str) -> str:
    """What went wrong and the last line of any log, without what differs from run to run."""
    lines = [line.strip() for line in problem.splitlines()]
    text = " ".join(dict.fromkeys([lines[0], lines[-1]]))
    return re.sub(r"http://127\.0\.0\.1:\d+| Check --url and --protocol\.", "", text)


def survey_of(engine: str) -> None:
    routes = routes_of(engine)
    offered = [*packages.on_offer(target.sources_of(WORKSPACE, engine))]
    provider = WORKSPACE.provider(engine)
    names = [label(provider, version) for version in offered]
    known = earlier(routes, names)
    plan = wanted(routes, known)
    cells: dict[str, dict[str, list[Cell]]] = defaultdict(dict)
    problems = {route: dict(known[route]["problems"]) if known else {} for route in plan}
    for version in offered:
        name = label(provider, version)
        asked = {route: cases for route, cases in plan.items() if name not in problems[route]}
        for route, outcome in outcomes(engine, version, asked).items():
            if isinstance(outcome, str):
                problems[route][name] = gist(outcome)
            else:
                cells[route][name] = outcome
            found = {finding for cell in cells[route].get(name, []) for finding in cell.findings}
            print(route, name, problems[route].get(name) or sorted(found), flush=True)
    for route, cases in plan.items():
        by_build = {name: cells[route].get(name, []) for name in names}
        about = {"format": FORMAT, "measured_at": now(), "cases": [case.name for case in cases]}
        record = about | asdict(survey.traced(by_build, problems[route]))
        if known:
            record = joined(known[route], record)
        record["unrouted"] = [name for name, why in problems[route].items() if "HTTP 404" in why]
        write_atomically(SHIPPED / survey.FOLDER / f"{route}.json", dumps(record))


def outcomes(
    engine: str, version: str, asked: dict[str, list[Case]]
) -> dict[str, list[Cell] | str]:
    """One launch: each route's cells, or why it has none."""
    if not asked:
        return {}
    (build,) = target.resolve(WORKSPACE, [f"{engine}@{version}"], target.Overrides())
    cases = [case for own in asked.values() for case in own]
    try:
        with launch.started(build.program, cases) as running:
            probes = {r: measure(r, version, str(running.url), own) for r, own in asked.items()}
    except StopcheckError as error:
        return dict.fromkeys(asked, str(error))
    return {route: probe.problem or probe.cells for route, probe in probes.items()}


def dumps(record: Record) -> str:
    """A list of names to a line, so that a diff can be read."""
    text = json.dumps(record, indent=1, ensure_ascii=False)
    return re.sub(r'\[\n(\s*".*\n)+\s*\]', lambda m: json.dumps(json.loads(m[0])), text) + "\n"


if __name__ == "__main__":
    backend.FIRST_BACKOFF = 0  # on loopback, waiting does not make a 500 go away
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    for each in sys.argv[1:]:
        survey_of(each)
