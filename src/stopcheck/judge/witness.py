"""A fault can hit the control too. The same request in the other mode shows what it lacks."""

from dataclasses import replace

from stopcheck.base.visible import quoted, shortened
from stopcheck.evidence.exchange import Sample
from stopcheck.judge.delivery import Meanings
from stopcheck.judge.judgement import Judgement
from stopcheck.judge.oracle import Oracle
from stopcheck.spec import questions
from stopcheck.spec.cases import Case
from stopcheck.spec.reasons import Why


def compare_with_control(oracle: Oracle, sample: Sample) -> Judgement | None:
    """`oracle` is the witness's. None if the sample does not show that one mode is at fault."""
    control = sample.control
    if control is None:
        return None
    got = control.text_so_far
    whole = oracle.control.first.text
    broke_off = control.trouble is not None
    if got.strip() == whole.strip() or (broke_off and not _other_streams_work(sample)):
        return None
    rest = whole[len(got) :] if whole.startswith(got) else ""
    if got and len(rest.split()) > 1:
        name = "hidden-stop"
        what = f"ends before {quoted(shortened(rest, 24))}"
    else:
        name = "stream-differs"
        what = f"is {quoted(shortened(got, 80))}"
    this, other = ("streamed", "unstreamed") if control.stream else ("unstreamed", "streamed")
    judgement = _failure(
        name, f"even without stops the {this} text {what}, and {other} it is whole"
    )
    return replace(judgement, repeated=broke_off or not got, oracle=oracle)


def control_reports_a_stop(case: Case, sample: Sample, meanings: Meanings) -> Judgement | None:
    """A control that is cut short, and says that a stop did it, needs no witness."""
    choice = sample.control.reply.first if sample.control and sample.control.reply else None
    if choice is None or meanings.get(choice.finish or "") != ("stop_sequence",):
        return None
    rest = case.text[len(choice.text) :] if case.text.startswith(choice.text) else ""
    if not (choice.text and rest.strip()) or case.is_about_limit:
        return None
    where = quoted(shortened(rest, 24))
    return _failure("hidden-stop", f"with no stop sent, it ends before {where} as {choice.finish}")


def _failure(name: str, detail: str) -> Judgement:
    answers = questions.answers(["text-intact", "stream-sound"], [name])
    refuted = {question: answer for question, answer in answers.items() if answer == "no"}
    return Judgement("fail", Why.DETAIL(text=detail), (name,), answers=refuted)


def _other_streams_work(sample: Sample) -> bool:
    return len(sample.witnesses) == 2 and all(e.reply and e.tries == 1 for e in sample.witnesses)
