"""What is published of each shipped fault is true: its title's condition, and its workaround.

This folder is a workspace. Its suites hold fresh cases of each kind of fault, its providers apply
workarounds that are settings, and record.sh records both on the real software.
"""

import functools
from pathlib import Path

import pytest
from support import CASES, CHECKOUT, shipped

from stopcheck.config.providers import load_provider
from stopcheck.config.workspace import Workspace
from stopcheck.render.report.causes import NONE_KNOWN
from stopcheck.render.report.whole import Report
from stopcheck.results import remedies
from stopcheck.results.causes import causes_in, distinct
from stopcheck.run import target
from stopcheck.run.replay import run_replay
from stopcheck.spec.findings import finding
from stopcheck.spec.terms import JUDGED

pytestmark = pytest.mark.slow

HERE = Path(__file__).parent
WORKSPACE = Workspace(HERE)
FRESH = WORKSPACE.cases(sorted(HERE.glob("suites/*.yaml")))
RECORDED_HERE = sorted(folder.name for folder in HERE.glob("cassettes/*"))


def products():
    files = CHECKOUT.provider_files
    providers = {name: load_provider(path, files) for name, path in files.items()}
    recorded = [name for name in providers if name in CHECKOUT.recorded_columns]
    found = {}
    for name in recorded:
        found.setdefault(providers[name].family or name, []).append(name)
    return found


PRODUCTS = products()
each_product = pytest.mark.parametrize("product", PRODUCTS)


@functools.cache
def faults_of(product):
    return [fault for _, fault in Report(shipped(*PRODUCTS[product])).faults]


def replayed(column, cases):
    targets = target.resolve(WORKSPACE, [column], target.Overrides())
    return run_replay(targets, cases, WORKSPACE, named=False)


def fresh_cause(product, fault):
    """The same fault in the fresh cases, and all the cells of the columns that it was sought on."""
    parts = [replayed(column, FRESH) for column in PRODUCTS[product] if column in RECORDED_HERE]
    found = (cause for it in parts for cause in causes_in(it.cells, it.columns[0].known))
    name = fault.cause.known["name"]
    same = [cause for cause in distinct(found) if cause.known.get("name") == name]
    assert same, f"no fresh case shows {name}"
    return same[0], [cell for part in parts for cell in part.cells]


def spoiled_with_the_workaround(cause, column):
    """Of the cause's cells, those whose text or finish does not come right on that column."""
    cases = [case for case in (*CASES, *FRESH) if case.name in cause.cases]
    applied = {cell.key: cell for cell in replayed(column, cases).cells}
    return [
        cell.key for cell in cause.cells if not comes_right(applied.get(cell.key), cause.findings)
    ]


def comes_right(cell, findings):
    if cell is None or cell.verdict not in JUDGED:
        return False
    return all(name not in findings and finding(name).severity == "wire" for name in cell.findings)


@each_product
def test_every_fault_has_a_written_title(product):
    untitled = [it for it in faults_of(product) if not it.cause.known.get("title")]
    assert [(it.finding, it.example.cell.column, it.example.cell.key) for it in untitled] == []


@each_product
def test_the_nearest_case_that_misses_a_titles_condition_passes(product):
    for fault in faults_of(product):
        nearest = fault.cause.known.get("nearest")
        failing = {(cell.column, cell.mode) for cell in fault.cause.cells}
        there = [it for it in fault.family.cells if (it.column, it.mode) in failing]
        if nearest is None:
            judged = {cell.case for cell in there if cell.verdict in JUDGED}
            assert 2 * len(fault.cause.cases) > len(judged), f"{fault.sentence}: name its nearest"
            continue
        # A layer runs few of the shipped cases, so its nearest may be a fresh one.
        fresh = [case for case in FRESH if case.name == nearest]
        for column in {column for column, _ in failing} if fresh else ():
            there += [it for it in replayed(column, fresh).cells if (it.column, it.mode) in failing]
        cells = [it for it in there if it.case == nearest and it.verdict in JUDGED]
        assert cells, f"{nearest} was not judged where this fails: {fault.sentence}"
        assert nearest not in fault.cause.cases, fault.sentence
        assert not any(fault.finding in cell.findings for cell in cells), fault.sentence


@each_product
def test_a_published_workaround_is_the_written_one_and_has_a_form_that_runs(product):
    for fault in faults_of(product):
        known = fault.cause.known
        if written := known.get("workaround"):
            assert written[1:] in fault.workaround, f"its remedy does not work: {fault.sentence}"
            assert known.get("remedy") or known.get("shown_by"), fault.sentence
        else:
            assert fault.workaround == NONE_KNOWN, f"write it down: {fault.sentence}"


@each_product
def test_a_remedy_also_works_on_fresh_cases(product):
    for fault in faults_of(product):
        if not (remedy := fault.cause.known.get("remedy")):
            continue
        cause, cells = fresh_cause(product, fault)
        if remedy in remedies.working(fault.cause, fault.family.cells):
            assert remedy in remedies.working(cause, cells), fault.sentence
            continue
        # Each part is published with a remedy of its own.
        parts = remedies.split_by_need_of_a_stop(fault.cause)
        fresh_parts = remedies.split_by_need_of_a_stop(cause) or (cause, cause)
        for part, fresh in zip(parts, fresh_parts, strict=True):
            working = [*remedies.working(part, fault.family.cells)]
            published = {remedy} if remedy in working else {*working[:1]}
            assert published <= {*remedies.working(fresh, cells)}, fault.sentence


@each_product
def test_a_setting_clears_every_failing_case_and_fresh_ones(product):
    for fault in faults_of(product):
        if column := fault.cause.known.get("shown_by"):
            fresh, _ = fresh_cause(product, fault)
            assert spoiled_with_the_workaround(fault.cause, column) == [], fault.sentence
            assert spoiled_with_the_workaround(fresh, column) == [], fault.sentence


def test_a_column_that_has_the_fault_shows_no_workaround():
    cause = next(it.cause for it in faults_of("llama-cpp") if it.finding == "stop-ignored")
    column = cause.cells[0].column
    assert spoiled_with_the_workaround(cause, column)
