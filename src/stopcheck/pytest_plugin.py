"""Each cell as a pytest item. Switch it on in conftest.py:

pytest_plugins = ["stopcheck.pytest_plugin"]
"""

from collections import defaultdict
from collections.abc import Generator, Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import pytest

from stopcheck.base.visible import printable
from stopcheck.config.workspace import Workspace, cases_for, is_yaml
from stopcheck.errors import StopcheckError
from stopcheck.render import labels, picture, reproduce
from stopcheck.render.terminal.screen import inert
from stopcheck.results.baseline import Accepted, Baseline, comparable, describe
from stopcheck.results.cell import Cell, Source
from stopcheck.results.model import Results
from stopcheck.results.rate import is_lost, rate
from stopcheck.results.rating import Rating, tally
from stopcheck.run.live import measure
from stopcheck.run.replay import run_replay
from stopcheck.run.runner import Run, Selection, prepare
from stopcheck.run.target import Target
from stopcheck.server.fixture import stop_server as stop_server
from stopcheck.spec.cases import Case
from stopcheck.spec.terms import JUDGED, Mode

__all__: list[str] = []

# All that the rating reads of a cell. Under xdist it travels with the item's report.
_RATED = (
    *("case", "column", "mode", "verdict", "findings", "variant"),
    *("detail", "reason_code", "source", "answers"),
)


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("stopcheck")
    group.addoption(
        "--stopcheck-provider",
        action="append",
        default=[],
        metavar="NAME",
        help="Run the suites on this provider. Repeatable. Default: every recorded one.",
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
    """The results of one column, ready for its items to look up."""

    cells: dict[str, Cell]
    rating: Rating
    problem_shown: bool = False

    @classmethod
    def of(cls, results: Results) -> "_Measured":
        rating = results.columns[0].rating or Rating()
        return cls({cell.key: cell for cell in results.cells}, rating)


@dataclass
class _Column:
    """The items of one column that ran."""

    cells: list[Cell] = field(default_factory=list)
    baseline: Baseline | None = None
    newer: set[str] = field(default_factory=set)
    problem: str | None = None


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
        self._measured: dict[tuple[Path, str], _Measured] = {}
        self._columns: dict[str, _Column] = defaultdict(_Column)
        self._ratings: dict[str, Rating] = {}

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> "_Suite | None":
        if file_path.parent.name != "suites" or not is_yaml(file_path):
            return None
        return _Suite.from_parent(parent, path=file_path, run=self)

    def targets(self, suite: "_Suite") -> list[Target]:
        workspace = suite.workspace
        if workspace.root not in self._targets:
            names = self.names or sorted(workspace.recorded_columns)
            selection = Selection(suites=[suite.path]) if self.names else None
            self._targets[workspace.root] = prepare(
                names, selection=selection, workspace=workspace
            ).targets
        return self._targets[workspace.root]

    def measured(self, item: "_CellItem") -> _Measured:
        """A live column is one run, so that its cells can pool their evidence."""
        suite, column = item.suite, item.target.column
        key = (suite.workspace.root if self.live else suite.path, column)
        if key not in self._measured:
            items = (other for other in item.session.items if isinstance(other, _CellItem))
            cases = dict.fromkeys(
                other.case
                for other in items
                if other.target is item.target and (self.live or other.suite is suite)
            )
            self._measured[key] = self._run(Run([item.target], list(cases), suite.workspace))
        return self._measured[key]

    def _run(self, run: Run) -> _Measured:
        if not self.live:
            # The follow-ups of a recording are no items, and reading them would slow every suite.
            return _Measured.of(run_replay(run.targets, run.cases, run.workspace, follow_ups=False))
        try:
            done = measure(run, record=self.record)
        except StopcheckError as error:
            return _Measured({}, rate([], None, str(error)))
        if done.interrupted:
            raise KeyboardInterrupt
        column, measured = self._columns[run.targets[0].column], _Measured.of(done.results)
        column.cells += [cell for cell in done.results.cells if cell.source.follow_up]
        column.newer.update(measured.rating.newer)
        column.baseline = run.targets[0].baseline and dict(run.targets[0].baseline)
        return measured

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.when == "call" and isinstance(item, _CellItem) and item.facts:
            vars(report)["stopcheck"] = item.facts
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if not (facts := getattr(report, "stopcheck", None)):
            return
        cell = Cell(**facts["cell"] | {"source": Source(*facts["cell"]["source"])})
        column = self._columns[cell.column]
        column.problem = column.problem or facts["problem"]
        if facts["counts"]:
            column.cells.append(cell)
        if facts["newer"]:
            column.newer.add(cell.key)
        if facts["baseline"] is not None:
            entries = {key: Accepted(**entry) for key, entry in facts["baseline"].items()}
            column.baseline = column.baseline or {}
            column.baseline |= entries

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        # Trouble is a skip, so that a lost request is no alarm. Too much of it must not be green.
        def has_a_say(column: _Column) -> bool:
            return any(cell.verdict in JUDGED or is_lost(cell) for cell in column.cells)

        # Of columns that nobody named, some may have no use for the selected cases.
        rated = {name: c for name, c in self._columns.items() if self.names or has_a_say(c)}
        self._ratings = {
            name: rate(column.cells, column.baseline, column.problem, newer=column.newer)
            for name, column in (rated or self._columns).items()
        }
        red = any(rating.exit_code for rating in self._ratings.values())
        if red and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        for name, rating in self._ratings.items():
            if rating.exit_code:
                line = (
                    f"stopcheck, {labels.STATUS[rating.status].lower()}: {name}: {rating.summary}"
                )
                terminalreporter.line(_safe(line), red=True)
        if counts := tally(rating for rating in self._ratings.values() if not rating.exit_code):
            terminalreporter.line(_safe(f"stopcheck, ok: {counts}"))


class _Suite(pytest.File):
    def __init__(self, *, run: _Run, **options: Any) -> None:
        super().__init__(**options)
        self.run = run
        self.workspace = Workspace(self.path.parent.parent)

    def collect(self) -> Iterator["_CellItem"]:
        try:
            cases, targets = self.workspace.cases([self.path]), self.run.targets(self)
        except StopcheckError as error:
            raise self.CollectError(_safe(str(error))) from None
        for each in targets:
            for case in cases_for(each.provider, cases):
                for mode in case.modes:
                    name = f"{case.spec.id}[{each.column}-{mode}]"
                    yield _CellItem.from_parent(self, name=name, cell=(case, mode, each))


class _CellItem(pytest.Item):
    def __init__(self, *, cell: tuple[Case, Mode, Target], **options: Any) -> None:
        super().__init__(**options)
        self.case, self.mode, self.target = cell
        self.facts: dict[str, Any] = {}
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
        absent = Cell(self.case.name, self.target.column, self.mode, "error", detail=rating.summary)
        cell = measured.cells.get(absent.key, absent)
        self._note(cell, rating)
        if rating.status == "broken" and cell.verdict == "error" and not measured.problem_shown:
            measured.problem_shown = True
            raise _CellFailure(rating.summary)
        self._judge(cell, rating)

    def _note(self, cell: Cell, rating: Rating) -> None:
        self.user_properties += [
            ("stopcheck_column", cell.column),
            ("stopcheck_verdict", cell.verdict),
        ]
        suite, baseline = self.suite, self.target.baseline
        entries = [cell.key] if baseline and cell.key in baseline else []
        # Nobody expects a shipped column to have recorded the user's own cases.
        expected = suite.run.names or suite.workspace.own_cassette(cell.column, "").parent.is_dir()
        self.facts = {
            "cell": {name: getattr(cell, name) for name in _RATED} | {"source": [*cell.source]},
            "baseline": baseline and {key: asdict(baseline[key]) for key in entries},
            "problem": rating.summary if rating.status == "broken" else None,
            "newer": cell.key in rating.newer,
            "counts": bool(expected) or cell.verdict != "skipped",
        }

    def _judge(self, cell: Cell, rating: Rating) -> None:
        known = comparable(cell, self.target.baseline)
        if known and cell.key in rating.changes:
            if known.verdict == "fail" and cell.verdict in ("pass", "observed"):
                self._expect_failure(f"the baseline has {describe(known.signature)}")
                return  # which the strict mark makes a failure
            raise _CellFailure(f"changed from {describe(known.signature)} to {_explanation(cell)}")
        if cell.key in rating.failures:
            raise _CellFailure(_explanation(cell))
        if cell.verdict == "fail":
            reasons = [rating.accepted[name] for name in cell.findings if name in rating.accepted]
            what = "the baseline has" if known and known.findings else "newly seen by this release:"
            self._expect_failure(": ".join([f"{what} {describe(cell.signature)}", *reasons]))
            raise _KnownFailure(_explanation(cell))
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


def _explanation(cell: Cell) -> str:
    lines = [f"{labels.outcome(cell)}. {cell.reason}"]
    lines += [f"  {label:<10}{value}" for label, value in picture.rows(cell)]
    curl = reproduce.curl(cell.asked.request) if cell.asked.request else ""
    return "\n".join([*lines, cell.asked.snippet or curl])
