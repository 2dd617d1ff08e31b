"""The message for a webhook, in the markup that Slack reads."""

import html
import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from stopcheck.base.visible import printable, quoted, quoted_stops
from stopcheck.base.wording import counted
from stopcheck.render.report import nights as words
from stopcheck.results import history
from stopcheck.results.history import Night, Tracked
from stopcheck.spec.findings import finding
from stopcheck.spec.terms import case_of

_MOST_CHANGES = 6
_MOST_NIGHTS = 5
_MOST_CASES = 4
# Even in a code block, these could end the block, mention people, or make a link.
_SLACK_SYNTAX = re.compile(r"[`@]|:(?=//)|(?<=www)\.")


@dataclass(frozen=True)
class Paths:
    """The files that an alert's commands must name, where they are not the usual ones."""

    results: Path | None = None
    baseline: Path | None = None


def alert(column: str, nights: Sequence[Night], paths: Paths) -> str:
    """The news of the last night, after any that could not be delivered. Empty if none."""
    nights = _without_accepted_news(nights)
    unsent = history.unsent_alerts(nights)
    dropped = len(unsent[:-_MOST_NIGHTS])
    blocks = [f"Left out: {counted(dropped, 'earlier alert')}."] if dropped else []
    for index in unsent[-_MOST_NIGHTS:]:
        late = "" if index == len(nights) - 1 else f" (on {nights[index].at[:10]}, sent late)"
        blocks.append(
            f"*stopcheck: {_escaped(column, '@')} {_headline(nights[: index + 1])}*{late}"
        )
        blocks += _details(column, nights[: index + 1], paths)
    return "\n".join(blocks)


def _without_accepted_news(nights: Sequence[Night]) -> list[Night]:
    """Whoever has accepted a change needs no late alert of it."""
    accepted, backwards = set[object](), []
    for night in reversed(nights):
        changes = [replace(c, news=None) if c.id in accepted else c for c in night.changes]
        backwards.append(replace(night, changes=changes))
        accepted.update(change.id for change in changes if change.state == "accepted")
    return backwards[::-1]


def _headline(nights: Sequence[Night]) -> str:
    night = nights[-1]
    if history.outage_turns_red(nights):
        return "cannot run" if night.status == "broken" else "is not being measured"
    if night.status == "ok":
        return "is measured again" if history.recovers(nights) else "is back to its baseline"
    news = {change.news for change in night.changes if change.news}
    return "is flapping" if news == {"flapping"} else "changed"


def _details(column: str, nights: Sequence[Night], paths: Paths) -> Iterator[str]:
    night = nights[-1]
    if history.outage_turns_red(nights):
        yield _block([_escaped(night.problem), _escaped(words.outage(nights))])
    elif history.recovers(nights):
        yield "Nothing differs from its baseline."
    news = [change for change in night.changes if change.news]
    for change in news[:_MOST_CHANGES]:
        if change.news == "gone":
            yield _escaped(f"{words.gone_sentence(change)}.")
            continue
        note = {"spread": " It now shows in more cases.", "flapping": " Further flips are silent."}
        yield _escaped(f"{words.night_sentence(change)}.{note.get(change.news or '', '')}")
        lines = [*_evidence(change), words.background(nights, change)]
        commands = (_escaped(command, "@") for command in _commands(column, change, paths))
        yield _block([*map(_escaped, lines), *commands])
    if news[_MOST_CHANGES:]:
        yield f"The report has {len(news) - _MOST_CHANGES} more."


def _evidence(change: Tracked) -> Iterator[str]:
    if (example := change.example) is None:
        return
    record = finding(change.name)
    # Beside a fault in the text, a protocol's own word for the finish would look wrong too.
    with_finish = change.kind != "variant" and record.severity == "finish"
    yield f"{example.case} {example.mode}, stop {quoted_stops(example.stops, example.bare_stop)}"
    for label, text, finish in (
        ("wanted", example.wanted, example.wanted_finish),
        ("got", example.got, example.finish),
    ):
        if text is not None:
            ending = f", {finish or 'no finish reason'}" if with_finish else ""
            yield f"{label:<8}{quoted(text)}{ending}"
    if example.detail:
        yield example.detail


def _commands(column: str, change: Tracked, paths: Paths) -> Iterator[str]:
    results = [str(paths.results)] if paths.results else []
    if change.example:
        show = ["stopcheck", "show", change.example.case, column]
        yield f"Show it:   {shlex.join([*show, '--results', *results] if results else show)}"
    accept = ["stopcheck", "accept", *results, "--provider", column]
    accept += ["--baseline", str(paths.baseline)] if paths.baseline else []
    cases = dict.fromkeys(case_of(key) for key in change.cells)
    if change.kind != "variant":
        accept += ["--finding", change.name]
    elif len(cases) <= _MOST_CASES:
        accept += [word for case in cases for word in ("--case", case)]
    yield f"Accept it: {shlex.join(accept)} --reason 'WHY'"


def _escaped(text: str, keep: str = "") -> str:
    """Slack reads &, < and > as markup everywhere. The rest become JSON escapes."""
    escaped = _SLACK_SYNTAX.sub(
        lambda m: m[0] if m[0] in keep else f"\\u{ord(m[0]):04x}", printable(text)
    )
    return html.escape(escaped, quote=False)


def _block(lines: Sequence[str]) -> str:
    return "\n".join(["```", *lines, "```"])
