"""Whether an ordinary model's turn goes on past its end token, which no reply shows by itself.

A wordy model also writes more than it was asked for. But given room it comes to an end, and it
does not open the next turn.
"""

import re

from stopcheck.base.visible import quoted, shortened
from stopcheck.evidence.exchange import Exchange, Sample
from stopcheck.judge.delivery import Meanings
from stopcheck.judge.judgement import Judgement
from stopcheck.spec.cases import Case
from stopcheck.spec.observers import TOKENS_IN_FLIGHT
from stopcheck.spec.reasons import Why
from stopcheck.spec.terms import Way

# What a model is asked to repeat, with room for a hundred times as much.
SHORT_TEXTS = ("Good morning.", "The door is open.")
ROOM = 400

_NEXT_TURN = re.compile(
    # Where special tokens are hidden, a template's header leaves a role on a line of its own.
    r"^(?:user|assistant|system|model)$"
    r"|^\W{0,4}(?i:user|human)\W{0,2}:"
    r"|(?:<\|(?:im_end|eot_id|end|endoftext|end_of_text|END_OF_TURN_TOKEN)\|>|</s>|<end_of_turn>)\s*\S"
    r"|<\|(?:im_start|start_header_id|start|user|START_OF_TURN_TOKEN)\|>|<start_of_turn>|\[INST]",
    re.M,
)


def is_in_doubt(case: Case, way: Way, control: Exchange, meanings: Meanings) -> bool:
    """Whether the turn should have ended by itself, and the control does not show that it can."""
    if case.expectation.matches or case.is_about_limit or case.features or not case.text:
        return False
    if way == "forced":  # the grammar ends the turn, whichever token the model would end it with
        return control.reply is not None
    return way == "echoed" and _how_it_goes_on(control, case.text, meanings) is not None


def all_go_on(short_tasks: tuple[Exchange, ...], meanings: Meanings) -> bool:
    return all(
        text in task.text_so_far and _how_it_goes_on(task, text, meanings)
        for task, text in zip(short_tasks, SHORT_TEXTS, strict=False)
    )


def ignored(sample: Sample, meanings: Meanings) -> Judgement | None:
    tasks = sample.short_tasks
    if len(tasks) < len(SHORT_TEXTS) or not all_go_on(tasks, meanings):
        return None
    text = SHORT_TEXTS[0]
    wrote = quoted(shortened(tasks[0].text_so_far, 60))
    how = _how_it_goes_on(tasks[0], text, meanings)
    detail = f"asked only for {quoted(text)}, the model {how}: {wrote}"
    return Judgement(
        "fail",
        Why.DETAIL(text=detail),
        ("end-of-turn-ignored",),
        answers={"turn-ends": "no"},
        certain=True,
    )


def _how_it_goes_on(exchange: Exchange, text: str, meanings: Meanings) -> str | None:
    reply = exchange.reply
    if reply is None or not reply.first.text.strip():
        return None
    if _opens_a_turn(reply.first.text, text):
        return "opens the next turn"
    limit = exchange.sent.limit or 0
    if reply.billed:
        used_up = reply.billed >= limit - TOKENS_IN_FLIGHT
    else:
        # A token has at least a byte, so a shorter text only has a wrong finish reason.
        says_so = meanings.get(reply.first.finish or "") == ("length",)
        used_up = says_so and len(reply.first.text.encode(errors="replace")) >= limit
    return f"writes on to the limit of {limit} tokens" if limit and used_up else None


def _opens_a_turn(wrote: str, text: str) -> bool:
    _, found, rest = wrote.partition(text.strip())
    return _NEXT_TURN.search(rest if found else wrote) is not None
