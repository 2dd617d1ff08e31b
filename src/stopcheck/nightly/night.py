"""A night: who is measured, with which cases, and where its history lies."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from stopcheck.base.storage import check_destination, write_atomically
from stopcheck.config.providers import Provider
from stopcheck.config.retirement import ask_for_model
from stopcheck.config.workspace import PROVIDER_FOLDERS, Workspace, cases_for, yaml_in
from stopcheck.nightly import history_file
from stopcheck.run import target
from stopcheck.run.runner import Run
from stopcheck.run.target import Overrides
from stopcheck.spec.cases import Case
from stopcheck.spec.terms import NIGHTLY
from stopcheck.transport import credentials

EXAMPLE_SUITE = "everyday"  # the shipped one that init copies
HISTORY = Path("reports", "history")
# With this, git keeps the nights of both branches, where it would see a conflict.
MERGE_RULE = "history/*.jsonl merge=union\n"
MERGE_RULE_FILE = Path("reports", ".gitattributes")


@dataclass
class Roster:
    """The providers that a night with no names measures."""

    names: list[str] = field(default_factory=list)
    left_out: dict[str, list[str]] = field(default_factory=dict)  # with the variables they lack
    ended: list[str] = field(default_factory=list)
    without_model: list[str] = field(default_factory=list)  # what to say of each
    on_request: list[str] = field(default_factory=list)  # further APIs of a key that is set


def watchable(workspace: Workspace) -> list[str]:
    """The user's own providers, and the shipped hosted ones."""
    own = _own_files(workspace, *PROVIDER_FOLDERS)

    def is_api(provider: Provider) -> bool:
        return provider.kind == "hosted" and bool(credentials.variables(provider))

    return [n for n in workspace.provider_files if n in own or is_api(workspace.provider(n))]


def roster(workspace: Workspace) -> Roster:
    chosen = Roster()
    own = _own_files(workspace, *PROVIDER_FOLDERS)
    for name in watchable(workspace):
        provider = workspace.provider(name).with_key_at_hand()
        needed = credentials.variables(provider)
        lacking = [variable for variable in needed if not os.environ.get(variable, "").strip()]
        wanted = name in own or workspace.own_baseline(name).exists()
        # A provider under watch that loses its key or its model has an outage, which must show.
        has_run = history_path(workspace, name).exists()
        if wanted and has_run:
            chosen.names.append(name)
        elif provider.on_request and not (wanted or has_run):
            if not lacking:
                chosen.on_request.append(name)
        elif lacking:
            chosen.left_out[name] = lacking
        elif not (wanted or provider.model or _last_model(workspace, name)):
            chosen.without_model.append(ask_for_model(name, provider))
        elif not wanted and provider.ends and provider.ends < date.today():
            chosen.ended.append(name)
        else:
            chosen.names.append(name)
    return chosen


def prepare(
    workspace: Workspace, names: Sequence[str], overrides: Overrides, baseline: Path | None
) -> Run:
    own = _own_files(workspace, "suites")
    cases = [case for case in workspace.cases() if _runs_at_night(case, own)]
    targets = target.resolve(workspace, workspace.expanded(names), overrides)
    target.attach_baselines(targets, workspace, baseline)
    tagged = [case for case in cases if NIGHTLY in case.spec.tags]
    for each in targets:
        # With no default, a column under watch stays on the model that it has been watching.
        if not each.provider.model:
            model = _last_model(workspace, each.column)
            each.provider = each.provider.model_copy(update={"model": model})
        # A provider's tags narrow its night, but may not leave it empty.
        if not cases_for(each.provider, tagged):
            each.provider = each.provider.model_copy(update={"tags": []})
    return Run(targets, cases, workspace, is_night=True)


def _runs_at_night(case: Case, own_suites: set[str]) -> bool:
    # The untouched examples would take a month of nights past what a trial key allows.
    is_example = case.suite == EXAMPLE_SUITE and case.is_shipped
    return NIGHTLY in case.spec.tags or (case.suite in own_suites and not is_example)


def _last_model(workspace: Workspace, column: str) -> str:
    nights, _ = history_file.load(history_path(workspace, column))
    return next((night.served_model for night in reversed(nights) if night.served_model), "")


def history_path(workspace: Workspace, column: str) -> Path:
    return workspace.root / HISTORY / f"{column}.jsonl"


def check_history(run: Run) -> None:
    """Find out before a night is paid for that it could not be remembered."""
    for each in run.targets:
        check_destination(history_path(run.workspace, each.column))
    if not (path := run.workspace.root / MERGE_RULE_FILE).exists():
        write_atomically(path, MERGE_RULE)


def _own_files(workspace: Workspace, *folders: str) -> set[str]:
    if workspace.root.resolve() == workspace.shipped.resolve():
        return set()
    return {path.stem for path in yaml_in(workspace.root, *folders)}
