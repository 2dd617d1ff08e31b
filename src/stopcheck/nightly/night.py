"""A night: who is measured, with which cases, and what is remembered and announced."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from stopcheck.base.storage import check_destination, write_atomically
from stopcheck.base.wording import counted
from stopcheck.config.providers import Provider
from stopcheck.config.workspace import PROVIDER_FOLDERS, Workspace, cases_for, yaml_in
from stopcheck.nightly import history_file
from stopcheck.nightly.alerts import Paths, alert
from stopcheck.nightly.news import tonight
from stopcheck.nightly.webhook import Webhook
from stopcheck.results import history
from stopcheck.results.baseline import comparable
from stopcheck.results.model import Column, Results, settled
from stopcheck.run import target
from stopcheck.run.runner import Run
from stopcheck.run.target import Overrides
from stopcheck.transport import credentials

TAG = "nightly"
HISTORY = Path("reports", "history")
# With this, git keeps the nights of both branches, where it would see a conflict.
MERGE_RULE = "history/*.jsonl merge=union\n"
MERGE_RULE_FILE = Path("reports", ".gitattributes")
_NIGHTS_IN_REPORTS = 366
_MOST_DAMAGE_NAMED = 5


@dataclass
class Roster:
    """The providers that a night with no names measures."""

    names: list[str] = field(default_factory=list)
    left_out: dict[str, list[str]] = field(default_factory=dict)  # with the variables they lack
    ended: list[str] = field(default_factory=list)


def watchable(workspace: Workspace) -> list[str]:
    """The user's own providers, and the shipped hosted ones."""
    own = _own_files(workspace, *PROVIDER_FOLDERS)

    def is_api(provider: Provider) -> bool:
        return provider.kind == "hosted" and bool(credentials.variables(provider))

    return [n for n in workspace.provider_files if n in own or is_api(workspace.provider(n))]


def roster(workspace: Workspace) -> Roster:
    chosen, own = Roster(), _own_files(workspace, *PROVIDER_FOLDERS)
    for name in watchable(workspace):
        provider = workspace.provider(name)
        needed = credentials.variables(provider)
        lacking = [variable for variable in needed if not os.environ.get(variable, "").strip()]
        wanted = name in own or workspace.own_baseline(name).exists()
        # A provider under watch that loses its key or its model has an outage, which must show.
        if wanted and history_path(workspace, name).exists():
            chosen.names.append(name)
        elif lacking:
            chosen.left_out[name] = lacking
        elif not wanted and provider.ends and provider.ends < date.today():
            chosen.ended.append(name)
        else:
            chosen.names.append(name)
    return chosen


def prepare(
    workspace: Workspace, names: Sequence[str], overrides: Overrides, baseline: Path | None
) -> Run:
    own = _own_files(workspace, "suites")
    cases = [case for case in workspace.cases() if TAG in case.spec.tags or case.suite in own]
    targets = target.resolve(workspace, names, overrides)
    target.attach_baselines(targets, workspace, baseline)
    tagged = [case for case in cases if TAG in case.spec.tags]
    for each in targets:
        # A provider's tags narrow its night, but may not leave it empty.
        if not cases_for(each.provider, tagged):
            each.provider = each.provider.model_copy(update={"tags": []})
    return Run(targets, cases, workspace)


def history_path(workspace: Workspace, column: str) -> Path:
    return workspace.root / HISTORY / f"{column}.jsonl"


def check_history(run: Run) -> None:
    """Find out before a night is paid for that it could not be remembered."""
    for each in run.targets:
        check_destination(history_path(run.workspace, each.column))
    if not (path := run.workspace.root / MERGE_RULE_FILE).exists():
        write_atomically(path, MERGE_RULE)


def remember(run: Run, results: Results, *, alerting: bool) -> None:
    """Adds tonight to each column's history, on disk and in the results."""
    cells, baselines = results.by_column(), {each.column: each.baseline for each in run.targets}
    for column in results.columns:
        path = history_path(run.workspace, column.id)
        earlier, damage = history_file.load(path)
        night = tonight(column, cells[column.id], baselines[column.id], earlier)
        column.history = [*earlier, night][-_NIGHTS_IN_REPORTS:]
        waiting = bool(earlier) and earlier[-1].unsent
        night.unsent = waiting or (alerting and history.has_news(column.history))
        history_file.append(path, night)
        column.notes += [f"{error}. The line is left out." for error in damage[:_MOST_DAMAGE_NAMED]]
        if more := len(damage[_MOST_DAMAGE_NAMED:]):
            column.notes.append(f"{path} has {counted(more, 'more damaged line')}.")
        known, judged = baselines[column.id], settled(cells[column.id])
        if judged and not any(comparable(cell, known) for cell in judged):
            column.notes.append(
                "These cases have no baseline, so only failures are noticed. "
                "Make one: stopcheck accept"
            )


def announce(run: Run, columns: Sequence[Column], webhook: Webhook, paths: Paths) -> None:
    """One post for all the columns. If it fails, the next night makes it again."""
    waiting = [column for column in columns if column.history[-1].unsent]
    text = "\n\n".join(filter(None, (alert(c.id, c.history, paths) for c in waiting)))
    trouble = webhook.post(text) if text else None
    for column in waiting:
        if trouble:
            column.notes.append(
                f"The alert could not be posted to the webhook in {webhook.variable} ({trouble}). "
                "It will be tried again on the next night."
            )
        else:
            history_file.mark_sent(history_path(run.workspace, column.id), column.history[-1])
            column.history[-1].unsent = False


def _own_files(workspace: Workspace, *folders: str) -> set[str]:
    if workspace.root.resolve() == workspace.shipped.resolve():
        return set()
    return {path.stem for path in yaml_in(workspace.root, *folders)}
