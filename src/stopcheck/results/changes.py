"""How a cell differs from what it was: the findings that came and went, or another variant."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from stopcheck.base.visible import quoted
from stopcheck.evidence.exchange import Signature
from stopcheck.results.cell import Cell
from stopcheck.spec.findings import Effect, effects, finding, severity_rank
from stopcheck.spec.questions import hides, question
from stopcheck.spec.reference import shared_start
from stopcheck.spec.terms import JUDGED

# In the order of reports. An uncovered fault shows now that another has gone.
Kind = Literal["fault", "rise", "fix", "variant", "uncovered", "replaced", "hidden", "text"]
_BLANKS = {" ": "a trailing space", "\n": "a trailing newline"}
_LEAKS = ("prefix-leaked", "match-returned")
_BEFORE_THE_MATCH = ("space-before-match", "newline-before-match")


@dataclass(frozen=True)
class Change:
    """One way in which cells differ from what they were, however many show it."""

    kind: Kind
    name: str = ""  # a finding. For a variant, its question or case, or "" if support came or went
    was: str = ""  # only for a variant
    now: str = ""  # for a text, how it differs

    @property
    def rank(self) -> tuple[int, int]:
        """The worst first."""
        severity = 0 if self.now else severity_rank(finding(self.name).severity)
        return get_args(Kind).index(self.kind), severity


def changes_in(was: Signature, now: Cell) -> Iterator[Change]:
    if (was.verdict in JUDGED) != (now.verdict in JUDGED):
        yield Change("variant", "", _support(was), _support(now.signature))
        return
    came = [name for name in now.findings if name not in was.findings]
    went = [name for name in was.findings if name not in now.findings]
    for name in came:
        masked = any(_masks(other, name) for other in went)
        yield Change("uncovered" if masked else "fault", name)
    for name in went:
        yield Change(fate(name, came), name)
    # A finding can take a cell's variant, or alter its text into another. Then it is the change.
    alters_text = effects([*came, *went]) - {Effect.BESIDE_TEXT}
    explained = alters_text or ((came or went) and not (was.variant and now.variant))
    if was.variant != now.variant and not explained:
        before, after = was.variant or was.verdict, now.variant or now.verdict
        yield Change("variant", _question(now) or now.case, before, after)
    elif was.verdict != now.verdict and not (came or went):
        yield Change("variant", now.case, was.verdict, now.verdict)


def text_difference(old: str, new: str, stops: Sequence[str], *, plural: bool = False) -> str:
    """What a reply does that was `old` and is `new`, such as "loses a trailing space"."""
    shared = shared_start(old, new)
    lost, gained = old[shared:], new[shared:]
    held = next((stop for stop in stops if stop and stop in lost + gained), None)
    begun = next((stop for stop in stops if stop.startswith(gained.lstrip(" "))), None)
    if lost and gained:
        verb, what = "differ", "in whitespace" if old.split() == new.split() else "in text"
    elif (lost + gained).isspace():
        verb, what = "lose" if lost else "gain", _BLANKS.get(lost + gained, "trailing whitespace")
    elif not (lost + gained).strip("\ufffd"):
        verb, what = "lose" if lost else "gain", "a broken character at the end"
    elif held and (lost + gained).strip() == held.strip():
        verb, what = "lose" if lost else "keep", quoted(held)
    elif held:
        verb, what = ("end", f"at {quoted(held)}") if lost else ("run", f"on past {quoted(held)}")
    elif gained and begun:
        verb, what = "keep", f"the start of {quoted(begun)}"
    else:
        verb, what = "lose" if lost else "gain", "text at the end"
    return f"{verb}{'' if plural else 's'} {what}"


def is_side_effect(
    change: Change, cells: Iterable[Cell], others: Mapping[Change, list[Cell]]
) -> bool:
    """What no longer holds back a stop's start has also sent the whitespace before it."""
    towards = {"kept": "fault", "dropped": "fix"}.get(change.now)
    leaks = (
        group for other, group in others.items() if other.kind == towards and other.name in _LEAKS
    )
    modes = {cell.mode for group in leaks for cell in group}
    return change.name in _BEFORE_THE_MATCH and all(cell.mode in modes for cell in cells)


def fate(name: str, came: Collection[str]) -> Kind:
    """Of a finding that a cell has lost. It is fixed only if no new one stands in its place."""
    if any(_masks(other, name) for other in came):
        return "hidden"
    alike = any(finding(other).severity == finding(name).severity for other in came)
    return "replaced" if alike or hides(came, name) else "fix"


def _masks(other: str, name: str) -> bool:
    """Two findings that each rule out the other are rivals, and neither masks the other."""
    return _rules_out(other, name) and not _rules_out(name, other)


def _rules_out(other: str, name: str) -> bool:
    """Whether `other` leaves open a question that the named finding would answer."""
    if finding(other).effect is Effect.NO_REPLY:
        return True
    return any(question(asked).is_hidden_by(other) for asked in finding(name).questions)


def _support(signature: Signature) -> str:
    return "supported" if signature.verdict in JUDGED else "unsupported"


def _question(cell: Cell) -> str | None:
    """The question that the cell's variant answers."""
    named = (asked for asked, answer in cell.answers.items() if answer == cell.variant)
    return next((asked for asked in named if not question(asked).broken_by), None)
