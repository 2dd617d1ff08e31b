"""The scripted model's text is known, so a control that comes back damaged is a fault by itself."""

from difflib import SequenceMatcher
from functools import cache

from stopcheck.base.visible import quoted, shortened
from stopcheck.config.providers import Provider
from stopcheck.judge.judgement import Judgement
from stopcheck.judge.known_text import KnownText
from stopcheck.judge.oracle import excerpt
from stopcheck.judge.text import is_part_of
from stopcheck.protocols.base import Reply
from stopcheck.scripted.encoding import base_pieces
from stopcheck.spec import questions, upgrade
from stopcheck.spec.cases import Case
from stopcheck.spec.reasons import Why
from stopcheck.spec.script import MODEL_STOP, Piece

# A text that shares less with the script shows a misread prompt, and no damage to the script.
_LEAST_LIKENESS = 0.5


def judge(case: Case, control: Reply, provider: Provider) -> Judgement | None:
    """For a control that is not the script. None if something else than the backend may be why."""
    script = case.control_expectation.text
    wrote = control.first.text.removesuffix(case.end_token.data.decode())
    if not _is_whole_and_plain(case, control, provider):
        return None
    if case.limit_binds and script.startswith(wrote):
        return None  # backends count towards the limit in their own ways
    name = "character-broken" if _ascii_of(wrote) == _ascii_of(script) else "text-altered"
    if _has_every_token(case, provider):
        is_alike = SequenceMatcher(None, wrote, script, autojunk=False).ratio() >= _LEAST_LIKENESS
        is_damaged = is_alike or is_part_of(wrote, script)
    elif case.is_shipped and upgrade.is_in_every_model(case.name):
        # Only a model that `stopcheck model` did not build can lack these. It writes other words.
        is_damaged = is_part_of(wrote, script) or is_part_of(script, wrote)
    else:
        return None
    if not (is_damaged or name == "character-broken"):
        return None
    reason = Why.CONTROL_DAMAGED(script=quoted(shortened(script, 80)), wrote=excerpt(control))
    oracle = KnownText(case, case.expectation, control)
    answers = questions.answers(["text-intact"], [name])
    return Judgement("fail", reason, (name,), answers=answers, oracle=oracle)


def _is_whole_and_plain(case: Case, control: Reply, provider: Provider) -> bool:
    """A template, a grammar, a parser, a filter or a model's stop may soundly change others."""
    choice = control.first
    if case.features or MODEL_STOP in case.text or choice.reasoning or choice.calls:
        return False
    endings = provider.meanings("whole").get(choice.finish or "", ())
    return ("length" if case.limit_binds else "end_of_turn") in endings


def _has_every_token(case: Case, provider: Provider) -> bool:
    """For a token that it lacks, a model writes another, which may be a byte that shows nothing."""
    if provider.token_worker or provider.tokenizer or provider.must_be_launched:
        return True
    return all(len(piece.data) == 1 or piece in _base_pieces() for piece in case.answer)


@cache
def _base_pieces() -> frozenset[Piece]:
    return frozenset(base_pieces())


def _ascii_of(text: str) -> bytes:
    return text.encode("ascii", errors="ignore")
