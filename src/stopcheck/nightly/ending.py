"""The end of a night: its history, its reports, and only then the calls to the outside."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from stopcheck.base.storage import locked
from stopcheck.base.wording import counted
from stopcheck.config.workspace import Workspace
from stopcheck.errors import FileError, StopcheckError
from stopcheck.nightly import history_file
from stopcheck.nightly.news import tonight
from stopcheck.nightly.night import HISTORY, history_path
from stopcheck.nightly.webhook import Webhook
from stopcheck.render import slack
from stopcheck.render.publish import write_files
from stopcheck.render.report.alerts import Paths, alert
from stopcheck.render.report.whole import Report
from stopcheck.results import blind_spots, history
from stopcheck.results.baseline import comparable
from stopcheck.results.cell import settled
from stopcheck.results.model import Column, Results
from stopcheck.results.rate import rate
from stopcheck.results.rating import Rating
from stopcheck.run.target import Target

_NIGHTS_IN_REPORTS = 366
_MOST_DAMAGE_NAMED = 5


@dataclass
class Ending:
    workspace: Workspace
    out: Path
    paths: Paths
    webhook: Webhook | None
    heartbeat: Webhook | None = None

    def after(self, results: Results, targets: Sequence[Target] = ()) -> None:
        # Another run waits here, and then finds that this one has told the news.
        with locked(self.workspace.root / HISTORY):
            try:
                _remember(self.workspace, targets, results)
                with suppress(FileError):  # they are written again, and then it is reported
                    write_files(Report(results), self.out)
            finally:  # a full disk must not cost the alert too
                if self.webhook:
                    self._announce(results.columns, self.webhook)
        if self.heartbeat and (trouble := self.heartbeat.call()):
            note = f"The heartbeat in {self.heartbeat.variable} could not be called ({trouble})."
            results.columns[0].notes.append(note)

    def unstarted(self, names: Sequence[str], problem: str) -> Results:
        """The results of a night that could not begin. A mistyped name gets no history."""
        folder = self.workspace.root / HISTORY
        watched = sorted(path.stem for path in folder.glob("*.jsonl"))
        if names:
            with suppress(StopcheckError):  # the problem may be with these very files
                watched += self.workspace.provider_files
        known = [name for name in dict.fromkeys(names or watched) if name in watched]
        return Results(columns=[Column(name, rating=Rating("broken", problem)) for name in known])

    def _announce(self, columns: Sequence[Column], webhook: Webhook) -> None:
        """One post for all the columns. If it fails, the next night makes it again."""
        waiting = [column for column in columns if column.history and column.history[-1].unsent]
        alerts = (alert(column.id, column.history, self.paths) for column in waiting)
        text = "\n\n".join(filter(None, map(slack.message, alerts)))
        trouble = webhook.call(text) if text else None
        for column in waiting:
            if trouble:
                column.notes.append(
                    f"The alert could not be posted to the webhook in {webhook.variable} "
                    f"({trouble}). It will be tried again on the next night."
                )
            else:
                history_file.mark_sent(history_path(self.workspace, column.id), column.history[-1])
                column.history[-1].unsent = False


def _remember(workspace: Workspace, targets: Sequence[Target], results: Results) -> None:
    """Adds tonight to each column's history, on disk and in the results."""
    cells = results.by_column()
    baselines = {each.column: each.baseline for each in targets}
    for column in results.columns:
        path = history_path(workspace, column.id)
        earlier, damage = history_file.load(path)
        night = tonight(column, cells[column.id], baselines.get(column.id), earlier)
        # Of two runs at once, the one that began first may end last.
        night.at = max([night.at, *(each.at for each in earlier[-1:])])
        column.history = [*earlier, night][-_NIGHTS_IN_REPORTS:]
        waiting = bool(earlier) and earlier[-1].unsent
        # A run with no webhook leaves its news for the next run that has one.
        night.unsent = waiting or history.has_news(column.history)
        history_file.append(path, night)
        column.notes += [f"{error}. The line is left out." for error in damage[:_MOST_DAMAGE_NAMED]]
        if more := len(damage[_MOST_DAMAGE_NAMED:]):
            column.notes.append(f"{path} has {counted(more, 'more damaged line')}.")
        known = baselines.get(column.id)
        judged = settled(cells[column.id])
        if judged and not any(comparable(cell, known) for cell in judged):
            column.notes.append(
                "These cases have no baseline, so only failures are noticed. "
                "Make one: stopcheck accept"
            )
            if night.status != "unmeasured":  # in which case the rating has said so
                column.notes += filter(None, [blind_spots.warning(cells[column.id])])
        elif night.status == "ok":
            # The first night has said which cells cannot run here. They are no part of the watch.
            column.rating = rate([c for c in cells[column.id] if c.verdict != "skipped"], known)
