"""A fault can hit the control too. An unstreamed witness shows what a streamed control lacks."""

from stopcheck.base.visible import quoted, shortened
from stopcheck.evidence.exchange import Sample
from stopcheck.judge.judgement import Judgement
from stopcheck.judge.oracle import Oracle
from stopcheck.spec import questions
from stopcheck.spec.reasons import Why


def stream_against(oracle: Oracle, sample: Sample) -> Judgement | None:
    """`oracle` is the witness's. None if the sample does not show that the stream is at fault."""
    if sample.control is None:
        return None
    streamed, whole = sample.control.text_so_far, oracle.control.first.text
    broke_off = sample.control.trouble is not None
    if streamed.strip() == whole.strip() or (broke_off and not _other_streams_work(sample)):
        return None
    rest = whole[len(streamed) :] if whole.startswith(streamed) else ""
    if streamed and len(rest.split()) > 1:
        name, what = "hidden-stop", f"ends before {quoted(shortened(rest, 24))}"
    else:
        name, what = "stream-differs", f"has {quoted(shortened(streamed, 80))}"
    detail = f"even without stops the stream {what}, and unstreamed the text is whole"
    answers = questions.answers(["text-intact", "stream-sound"], [name])
    return Judgement(
        "fail",
        Why.DETAIL(text=detail),
        (name,),
        answers=answers,
        repeated=broke_off,
        oracle=oracle,
    )


def _other_streams_work(sample: Sample) -> bool:
    return len(sample.witnesses) == 2 and all(e.reply and e.tries == 1 for e in sample.witnesses)
