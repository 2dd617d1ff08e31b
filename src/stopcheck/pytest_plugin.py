"""Each cell as a pytest item. Switch it on in conftest.py:

pytest_plugins = ["stopcheck.pytest_plugin"]
"""

from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from stopcheck.base.visible import printable
from stopcheck.config.workspace import PROVIDER_FOLDERS, Workspace, cases_for, is_yaml, yaml_in
from stopcheck.errors import StopcheckError
from stopcheck.render import plain
from stopcheck.render.report.checks import Check
from stopcheck.render.report.standing import STATUS
from stopcheck.render.terminal.screen import inert
from stopcheck.results.baseline import comparable, describe
from stopcheck.results.cell import Cell
from stopcheck.results.model import Column, Results
from stopcheck.results.rate import rate
from stopcheck.results.rating import Rating, tally
from stopcheck.run.live import measure
from stopcheck.run.runner import Run, Selection, prepare
from stopcheck.run.target import Target
from stopcheck.server.fixture import stop_server as stop_server
from stopcheck.spec.cases import Case
from stopcheck.spec.terms import JUDGED, Mode, cell_key

__all__: list[str] = []

_NO_BACKEND = "no backend has recorded it. Give --stopcheck-provider NAME --stopcheck-record"


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("stopcheck")
    group.addoption(
        "--stopcheck-provider",
        action="append",
        default=[],
        metavar="NAME",
        help="Run the suites on this provider. Repeatable. Default: all that you have set up.",
    )
    group.addoption("--stopcheck-live", action="store_true", help="Ask the real backends.")
    group.addoption("--stopcheck-record", action="store_true", help="Ask them, and record.")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "stopcheck: a cell of a stopcheck suite")
    config.pluginmanager.register(_Run(config))


class _CellFailure(Exception):
    pass


class _KnownFailure(_CellFailure):
    pass


@dataclass
class _Measured:
    """One column, measured and rated as `stopcheck run` would, for its items to look up."""

    column: Column
    cells: dict[str, Cell]
    rating: Rating
    has_a_say: bool  # a column that nobody named may have no use for the selected cases
    is_reported: bool = False
    problem_shown: bool = False


def _own_providers(workspace: Workspace) -> list[str]:
    if workspace.root.resolve() == workspace.shipped.resolve():
        return []
    own = yaml_in(workspace.root, *PROVIDER_FOLDERS)
    return [path.stem for path in own if path.stem in workspace.providers()]


class _Run:
    """What the items of one pytest run share."""

    def __init__(self, config: pytest.Config) -> None:
        self.names: list[str] = config.getoption("stopcheck_provider")
        self.record: bool = config.getoption("stopcheck_record")
        self.live: bool = self.record or config.getoption("stopcheck_live")
        if self.live and not self.names:
            raise pytest.UsageError("A live run needs --stopcheck-provider NAME.")
        if self.live and config.getoption("numprocesses", None):
            raise pytest.UsageError("A live run cannot use -n: workers would not share its rate.")
        self._targets: dict[Path, list[Target]] = {}
        self._measured: dict[int, _Measured] = {}  # by the target's identity
        self._items: dict[int, list[_CellItem]] = defaultdict(list)
        self._reported: dict[str, tuple[Rating, bool]] = {}  # with whether it has a say

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> "_Suite | None":
        if file_path.parent.name != "suites" or not is_yaml(file_path):
            return None
        return _Suite.from_parent(parent, path=file_path, run=self)

    def targets(self, suite: "_Suite") -> list[Target]:
        workspace = suite.workspace
        if workspace.root not in self._targets:
            names = self.names or sorted({*workspace.recorded_columns, *_own_providers(workspace)})
            selection = Selection(suites=[suite.path]) if self.names else None
            self._targets[workspace.root] = prepare(
                names, selection=selection, workspace=workspace
            ).targets
        targets = self._targets[workspace.root]
        if self.names:
            return targets
        # Nobody expects a shipped column to have recorded the user's own suite.
        own = _own_providers(workspace)
        return [
            each
            for each in targets
            if workspace.cassette(each.column, suite.path.stem)
            or workspace.own_cassette(each.column, "").parent.is_dir()
            or each.column in own
        ]

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        for item in session.items:
            if isinstance(item, _CellItem):
                self._items[id(item.target)].append(item)

    def measured(self, item: "_CellItem") -> _Measured:
        """A column is one run, since its cells pool their evidence and share a rating."""
        key = id(item.target)
        if key not in self._measured:
            self._measured[key] = self._measure(item.target, self._items[key])
        return self._measured[key]

    def _measure(self, target: Target, items: Sequence["_CellItem"]) -> _Measured:
        workspace = items[0].suite.workspace
        results = self._results(Run([target], [*dict.fromkeys(it.case for it in items)], workspace))
        (column,) = results.columns
        selected = {item.key for item in items}
        cells = [cell for cell in results.cells if cell.key in selected or cell.source.follow_up]
        # Nobody expects a shipped column to have recorded the user's own cases.
        is_expected = self.names or workspace.own_cassette(column.id, "").parent.is_dir()
        counted = [cell for cell in cells if is_expected or cell.verdict != "skipped"]
        rating = column.rating
        if not rating or (rating.status != "broken" and len(counted) < len(results.cells)):
            rating = rate(
                counted, target.baseline, column=column, to_complete=target.accept_command
            )
        has_a_say = bool(self.names) or any(it.verdict in JUDGED or it.is_lost for it in counted)
        return _Measured(column, {cell.key: cell for cell in cells}, rating, has_a_say)

    def _results(self, run: Run) -> Results:
        (target,) = run.targets
        again = ["stopcheck", "run", target.column, *(["--live"] if self.live else [])]
        target.accept_command = f"{' '.join(again)}; stopcheck accept"
        try:
            if not self.live:
                return run.replay()
            done = measure(run.tasks(record=self.record))
        except StopcheckError as error:
            return Results(columns=[Column(target.column, rating=Rating("broken", str(error)))])
        if done.interrupted:
            raise KeyboardInterrupt
        return done.results

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        """Under xdist, only what travels with a report reaches the process that sums up."""
        report = yield
        if isinstance(item, _CellItem):
            measured = self._measured.get(id(item.target))
            if measured and not measured.is_reported:
                measured.is_reported = True
                facts = (item.target.column, asdict(measured.rating), measured.has_a_say)
                vars(report)["stopcheck"] = facts
        elif isinstance(item, _NoBackend):
            rating = Rating("unmeasured", _NO_BACKEND)
            vars(report)["stopcheck"] = (item.path.name, asdict(rating), False)
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if facts := getattr(report, "stopcheck", None):
            column, rating, has_a_say = facts
            self._reported[column] = (Rating(**rating), has_a_say)

    @cached_property
    def _ratings(self) -> dict[str, Rating]:
        """If no column has a say they all count, so that judging nothing is not green."""
        with_a_say = {name: rating for name, (rating, has) in self._reported.items() if has}
        return with_a_say or {name: rating for name, (rating, _) in self._reported.items()}

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        # Trouble is a skip, so that a lost request is no alarm. Too much of it must not be green.
        is_red = any(rating.exit_code for rating in self._ratings.values())
        if is_red and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        for name, rating in self._ratings.items():
            if rating.exit_code:
                line = f"stopcheck, {STATUS[rating.status].lower()}: {name}: {rating.summary}"
                terminalreporter.line(_safe(line), red=True)
        if counts := tally(rating for rating in self._ratings.values() if not rating.exit_code):
            terminalreporter.line(_safe(f"stopcheck, ok: {counts}"))


class _Suite(pytest.File):
    def __init__(self, *, run: _Run, **options: Any) -> None:
        super().__init__(**options)
        self.run = run
        self.workspace = Workspace(self.path.parent.parent)

    def collect(self) -> Iterator[pytest.Item]:
        try:
            cases = self.workspace.cases([self.path])
            targets = self.run.targets(self)
        except StopcheckError as error:
            raise self.CollectError(_safe(str(error))) from None
        if not targets:
            yield _NoBackend.from_parent(self, name="unrecorded")
        for each in targets:
            for case in cases_for(each.provider, cases):
                for mode in case.modes:
                    name = f"{case.spec.id}[{each.column}-{mode}]"
                    yield _CellItem.from_parent(self, name=name, cell=(case, mode, each))


class _NoBackend(pytest.Item):
    """It stands for a suite that has no cells, so that judging nothing is not green."""

    def runtest(self) -> None:
        pytest.skip(_NO_BACKEND)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


class _CellItem(pytest.Item):
    def __init__(self, *, cell: tuple[Case, Mode, Target], **options: Any) -> None:
        super().__init__(**options)
        self.case, self.mode, self.target = cell
        self.key = cell_key(self.case.name, self.mode)
        self.add_marker("stopcheck")
        self.extra_keyword_matches |= {*self.case.spec.tags, self.case.name}

    @property
    def suite(self) -> _Suite:
        assert isinstance(self.parent, _Suite)
        return self.parent

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.case.line - 1, self.name

    def runtest(self) -> None:
        measured = self.suite.run.measured(self)
        rating = measured.rating
        cell = measured.cells.get(self.key) or self._absent(rating)
        self.user_properties += [
            ("stopcheck_column", cell.column),
            ("stopcheck_verdict", cell.verdict),
        ]
        if rating.status == "broken" and cell.verdict == "error" and not measured.problem_shown:
            measured.problem_shown = True
            raise _CellFailure(rating.summary)
        self._judge(Check(cell, measured.column), rating)

    def _absent(self, rating: Rating) -> Cell:
        place = (self.case.name, self.target.column, self.mode)
        if rating.exit_code in (2, 3):
            return Cell(*place, "error", detail=rating.summary)
        return Cell(*place, "skipped", detail="it is not among this column's cases")

    def _judge(self, check: Check, rating: Rating) -> None:
        cell = check.cell
        known = comparable(cell, self.target.baseline)
        if known and cell.key in rating.changes:
            if known.verdict == "fail" and cell.verdict in ("pass", "observed"):
                self._expect_failure(f"the baseline has {describe(known.signature)}")
                return  # which the strict mark makes a failure
            raise _CellFailure(f"changed from {describe(known.signature)} to {_explanation(check)}")
        if cell.key in rating.failures:
            raise _CellFailure(_explanation(check))
        if cell.verdict == "fail":
            reasons = [rating.accepted[name] for name in cell.findings if name in rating.accepted]
            what = (
                "newly seen by this release:"
                if cell.key in rating.newly_seen
                else "the baseline has"
            )
            self._expect_failure(": ".join([f"{what} {describe(cell.signature)}", *reasons]))
            raise _KnownFailure(_explanation(check))
        if cell.verdict not in JUDGED:
            pytest.skip(_safe(f"{cell.verdict}: {cell.reason}"))

    def _expect_failure(self, reason: str) -> None:
        self.add_marker(pytest.mark.xfail(reason=_safe(reason), raises=_KnownFailure, strict=True))

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, _CellFailure | StopcheckError):
            return _safe(f"{self.location[0]}:{self.case.line}: {excinfo.value}")
        return super().repr_failure(excinfo, style)


def _safe(text: str) -> str:
    return inert(printable(text, keep="\n"))


def _explanation(check: Check) -> str:
    outcome = f"{check.result}. {check.cell.reason}"
    return "\n".join([outcome, plain.picture(check.rows, indent="  "), check.command])
