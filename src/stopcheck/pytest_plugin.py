"""Each cell as a pytest item. Switch it on in conftest.py:

pytest_plugins = ["stopcheck.pytest_plugin"]
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from stopcheck.base.visible import printable
from stopcheck.config.workspace import Workspace, is_yaml
from stopcheck.errors import StopcheckError
from stopcheck.render import labels, picture, reproduce
from stopcheck.results import baseline
from stopcheck.results.model import Cell
from stopcheck.run import target
from stopcheck.run.replay import Player
from stopcheck.run.target import Target
from stopcheck.spec.cases import Case, load_suite
from stopcheck.spec.terms import JUDGED, SETTLED, Mode

if TYPE_CHECKING:
    from stopcheck.run.session import Session

__all__: list[str] = []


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


class _Run:
    """What the items of one pytest run share."""

    def __init__(self, config: pytest.Config) -> None:
        self.config = config
        self.names: list[str] = config.getoption("stopcheck_provider")
        self.record: bool = config.getoption("stopcheck_record")
        self.live: bool = self.record or config.getoption("stopcheck_live")
        if self.live and not self.names:
            raise pytest.UsageError("A live run needs --stopcheck-provider NAME.")
        if self.live and config.getoption("numprocesses", None):
            raise pytest.UsageError("A live run cannot use -n: workers would not share its rate.")
        self.stack = ExitStack()
        self.sessions: dict[tuple[Path, str], Session | str] = {}
        self.outcomes: dict[str, Counter[str]] = defaultdict(Counter)
        self.problems: list[str] = []

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> "_Suite | None":
        if file_path.parent.name != "suites" or not is_yaml(file_path):
            return None
        return _Suite.from_parent(parent, path=file_path, run=self)

    def session_for(self, item: "_CellItem") -> "Session":
        from stopcheck.run.session import Session

        key = (item.suite.workspace.root, item.target.column)
        if key not in self.sessions:
            cells = (other for other in item.session.items if isinstance(other, _CellItem))
            cases = list(dict.fromkeys(c.case for c in cells if c.target.column == key[1]))
            try:
                self.sessions[key] = self.stack.enter_context(Session(item.target, cases))
            except StopcheckError as error:
                self.sessions[key] = str(error)
                raise _CellFailure(str(error)) from None
        if isinstance(session := self.sessions[key], str):
            pytest.skip(f"{key[1]} cannot run: {printable(session)}")
        return session

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        # Read from the report, because under xdist the item ran in another process.
        facts = dict(report.user_properties)
        if report.when == "call" and "stopcheck_column" in facts:
            self.outcomes[str(facts["stopcheck_column"])][str(facts["stopcheck_verdict"])] += 1

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        self.stack.close()
        for (root, column), each in self.sessions.items():
            if not isinstance(each, str):
                from stopcheck.run.live import conclude

                conclude(each, None, Workspace(root) if self.record else None)
                if each.column.rating and each.column.rating.status == "broken":
                    self.problems.append(f"{column}: {each.column.rating.summary}")
        # Trouble is a skip, so that a lost request is no alarm. Too much of it must not be green.
        for column, counts in self.outcomes.items():
            if counts["error"] * 5 > counts.total() - counts["skipped"]:
                self.problems.append(f"{column}: over a fifth of its cells are errors")
            elif self.names and not JUDGED.intersection(counts):
                self.problems.append(f"{column}: no cell was judged")
        everything = sum(self.outcomes.values(), Counter[str]())
        if everything and not self.names and not JUDGED.intersection(everything):
            self.problems.append("no cell was judged")
        if self.problems and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        for problem in self.problems:
            terminalreporter.line(f"stopcheck, not measured: {printable(problem)}", red=True)


class _Suite(pytest.File):
    def __init__(self, *, run: _Run, **options: Any) -> None:
        super().__init__(**options)
        self.run = run
        self.workspace = Workspace(self.path.parent.parent)
        self.measured: dict[tuple[str, str], list[Cell]] = {}

    @cached_property
    def targets(self) -> list[Target]:
        names = self.run.names or sorted(self.workspace.recorded_columns)
        targets = target.resolve(self.workspace, names, target.Overrides())
        target.attach_baselines(targets, self.workspace, None)
        return targets

    def collect(self) -> Iterator["_CellItem"]:
        try:
            cases, targets = load_suite(self.path), self.targets
        except StopcheckError as error:
            raise self.CollectError(printable(str(error))) from None
        for each in targets:
            player = Player(each, self.workspace)
            for case in cases:
                for mode in case.modes:
                    name = f"{case.spec.id}[{each.column}-{mode}]"
                    yield _CellItem.from_parent(self, name=name, cell=(case, mode, each, player))


class _CellItem(pytest.Item):
    def __init__(self, *, cell: tuple[Case, Mode, Target, Player], **options: Any) -> None:
        super().__init__(**options)
        self.case, self.mode, self.target, self.player = cell
        self.add_marker("stopcheck")
        self.extra_keyword_matches |= {*self.case.spec.tags, self.case.name}

    @property
    def suite(self) -> _Suite:
        assert isinstance(self.parent, _Suite)
        return self.parent

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.case.line - 1, self.name

    def _cell(self) -> Cell:
        suite, key = self.suite, (self.case.name, self.target.column)
        if key not in suite.measured:
            measure = suite.run.session_for(self).measure if suite.run.live else self.player.cells
            suite.measured[key] = measure(self.case)
        return next(cell for cell in suite.measured[key] if cell.mode == self.mode)

    def runtest(self) -> None:
        cell = self._cell()
        self.user_properties += [
            ("stopcheck_column", cell.column),
            ("stopcheck_verdict", cell.verdict),
        ]
        known = baseline.comparable(cell, self.target.baseline)
        if known and cell.verdict in SETTLED:
            was = baseline.describe(known.signature)
            if known.verdict == "fail":
                reason = f"the baseline has {was}"
                self.add_marker(pytest.mark.xfail(reason=reason, raises=_KnownFailure, strict=True))
                if cell.signature == known.signature:
                    raise _KnownFailure(_explanation(cell))
                if cell.verdict in ("pass", "observed"):
                    return
            if cell.signature != known.signature:
                raise _CellFailure(f"changed from {was} to {_explanation(cell)}")
        if cell.verdict == "fail":
            raise _CellFailure(_explanation(cell))
        if cell.verdict not in JUDGED:
            pytest.skip(printable(f"{cell.verdict}: {cell.reason}"))

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, _CellFailure | StopcheckError):
            message = printable(str(excinfo.value), keep="\n")
            return f"{self.location[0]}:{self.case.line}: {message}"
        return super().repr_failure(excinfo, style)


def _explanation(cell: Cell) -> str:
    lines = [f"{labels.outcome(cell)}. {cell.reason}"]
    lines += [f"  {label:<10}{value}" for label, value in picture.rows(cell)]
    return "\n".join([*lines, reproduce.curl(cell.request) if cell.request else ""])
