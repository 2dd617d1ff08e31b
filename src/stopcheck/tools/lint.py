"""Warnings about a stop list, from the list itself and from what is known of each provider."""

import re
import shlex
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from stopcheck.base.visible import quoted, shortened
from stopcheck.base.wording import uncapitalised
from stopcheck.config.providers import Provider
from stopcheck.render.report import causes, labels
from stopcheck.render.report.reproduce import show_command
from stopcheck.results.causes import Cause
from stopcheck.results.matrix import Answer, Summary
from stopcheck.scripted.twin import twin_of
from stopcheck.spec.reference import first_match
from stopcheck.tools import lint_faults
from stopcheck.tools.logs.calls import Reply

_JSON_SYNTAX = frozenset('{}[]":,\\ \t\n')
_SPECIAL_TOKEN = re.compile(r"<[|\uff5c].+[|\uff5c]>|</?s>|<(eos|(start|end)_of_turn)>|\[/?INST\]")

# A rule's name, the stops that break it, the problem and the remedy.
_MISTAKES = (
    (
        "literal-escape",
        r"\\[nrt](?![a-z])|^\\[nrt]",
        "holds a backslash and a letter, so it never fires on a real newline or tab.",
        "Use double quotes in YAML. A Modelfile has no escapes: break the line inside the quotes.",
    ),
    (
        "crlf",
        r"\A\n{2,}\Z",
        'misses a blank line that is written as "\\r\\n\\r\\n".',
        "Add that form too, if your prompts can hold Windows line endings.",
    ),
    (
        "code-fence",
        r"\A\s*```\Z",
        "also fires on the fence that opens the code, and then no code is left.",
        "Put the opening fence in the prompt or a prefill, or cut the reply in your own code.",
    ),
    (
        "comma",
        r"""[^\s,"'\]}](,[^\s\d]|, [^a-z\d])|\n,""",
        "looks like two stops joined by a comma, and is sent as one.",
        "Give each stop by itself.",
    ),
)
# What is worth knowing of a hosted API, by a question and the answer that recordings show.
_SEEN = {
    ("space-before-match", "dropped"): "drops the space before a stop",
    ("space-before-match", "kept"): "keeps the space before a stop",
    ("stop-told-apart", "no"): "gives a stop the finish reason of a natural end",
    ("stop-in-reasoning", "fires"): "lets a stop fire in reasoning, which leaves no answer",
    ("match-excluded", "no"): "returns the stop in the text",
}


class Advice(NamedTuple):
    rule: str
    problem: str
    remedy: str  # empty for a fault that turns out not to reach these stops


def about_the_list(stops: Sequence[str]) -> Iterator[Advice]:
    distinct = list(dict.fromkeys(stops))
    for stop in distinct:
        if stops.count(stop) > 1:
            problem = f"{quoted(stop)} is listed {stops.count(stop)} times."
            yield Advice("duplicate", problem, "List it once: each copy counts toward a limit.")
        yield from _about_one(stop)
        yield from (
            Advice(rule, f"{quoted(stop)} {problem}", remedy)
            for rule, pattern, problem, remedy in _MISTAKES
            if re.search(pattern, stop)
            and not (rule == "crlf" and stop.replace("\n", "\r\n") in stops)
        )
    for short, long in permutations(filter(None, distinct), 2):
        if short in long[:-1]:
            problem = f"{quoted(long)} is never reached, because {quoted(short)} ends inside it."
            yield Advice("unreachable", problem, "Remove one of the two.")
        elif long.endswith(short):
            problem = (
                f"{quoted(long)} ends with {quoted(short)}, and backends differ on which wins."
            )
            yield Advice("overlap", problem, "Remove one of the two.")


def _about_one(stop: str) -> Iterator[Advice]:
    shown = quoted(stop)
    if not stop:
        problem = "An empty stop is refused by some backends, and empties the reply on others."
        yield Advice("empty", problem, "Remove it.")
    elif (set(stop) <= _JSON_SYNTAX and "\n\n" not in stop) or stop in ("\\n", '\\"'):
        yield Advice(
            "cuts-json",
            f"{shown} is JSON syntax, so it would cut JSON output or a tool call's arguments.",
            "Leave it out of requests that use JSON or tools.",
        )
    if (word := stop.lstrip(" ")).isalnum():
        yield Advice(
            "inside-words",
            f"{shown} also matches inside any longer word that holds it.",
            f"Use a marker that prose cannot hold, such as {quoted(f'<{word}>')}.",
        )
    if label := re.fullmatch(r"(\n*)([A-Z][\w ]*\w|[A-Z])(:?) ?", stop):
        newline, name, colon = label.groups()
        if newline or colon:
            bold = f"{newline}**{name}{colon}**" if newline else f"**{name}**{colon}"
            problem = f"{shown} is missed when the model writes {quoted(bold)}."
        else:
            problem = f"{shown} leaves ** behind when the model writes {quoted(f'**{stop}**')}."
        fix = "Ask for plain text in the prompt, or use a tag that Markdown leaves alone."
        yield Advice("markdown", problem, fix)


def about_special_tokens(stops: Sequence[str], engines: Sequence[Summary]) -> Iterator[Advice]:
    """Engines differ on whether a stop can match a special token. `engines` will get them."""
    answers = {it.column.id: it.answers.get("special-token", Answer()).measured for it in engines}
    if answers and all(answer == "fires" for answer in answers.values()):
        return
    blind = [name for name, answer in answers.items() if answer == "unseen"]
    where = f"{', '.join(blind)} never turns" if blind else "some engines never turn"
    for stop in dict.fromkeys(filter(_SPECIAL_TOKEN.search, stops)):
        yield Advice(
            "special-token",
            f"{quoted(stop)} spells a special token, which {where} into text to match.",
            "There, the model's files have to list it as an end token.",
        )


def about_a_format(stops: Sequence[str], like: str) -> Iterator[Advice]:
    texts = twin_of(like).own_texts
    for stop in dict.fromkeys(filter(None, stops)):
        for place, text in texts:
            if stop in text:
                yield Advice(
                    "format-text",
                    f"{quoted(stop)} occurs in {quoted(text)}, which a model like {like} writes "
                    f"{place}. An engine that matches it there ends the reply too early.",
                    f"See what your engine does: stopcheck try ENGINE --like {shlex.quote(like)}",
                )
                break


def about_texts(stops: Sequence[str], replies: Sequence[Reply]) -> Iterator[Advice]:
    """Where a stop would cut off a part of a good answer."""
    cuts = defaultdict(list)
    for reply in replies:
        match = first_match(reply.text, stops)
        if match and reply.text[match.end :].strip():
            cuts[match.stop].append((reply, match.start))
    for stop, ((reply, at), *others) in cuts.items():
        kept = reply.text[:at] if at <= 30 else f"…{reply.text[at - 30 : at]}"
        lost = shortened(reply.text[at:], 40)
        yield Advice(
            "cuts-text",
            f"{quoted(stop)} cuts {1 + len(others):,} of the {len(replies):,} texts. In "
            f"{reply.place} it keeps {quoted(kept)} and loses {quoted(lost)}.",
            "If that part is wanted, use a stop that a good answer cannot hold.",
        )


def seen_of(name: str, provider: Provider) -> Iterator[str]:
    for question, seen in provider.seen.items():
        if habit := _SEEN.get((question, seen.answer)):
            yield f"{name} {habit} (seen in public recordings, in {seen.replies:,} of its replies)."


def _known(question: str, provider: Provider, summary: Summary) -> tuple[str, str] | None:
    """The provider's answer, and how it is known."""
    answer = summary.answers.get(question)
    if answer and answer.measured:
        return answer.measured, "measured"
    for promises, how in ((provider.contract, "documented"), (provider.reported, "reported")):
        if question in promises:
            return promises[question].answer, f"{how}: {promises[question].source}"
    return None


def about_a_provider(
    stops: Sequence[str], provider: Provider, summary: Summary, vocabulary: Sequence[str] = ()
) -> Iterator[Advice]:
    name = summary.column.id
    most = _known("most-stops", provider, summary)
    if most and (limit := re.fullmatch(r"(?:\d+-)?(<?)(\d+)", most[0])):
        count = int(limit[2]) - len(limit[1])
        if len(stops) > count:
            yield Advice(
                "too-many",
                f"{name} takes at most {count} stops, and this list has {len(stops)} ({most[1]}).",
                f"Send {count}, and apply the rest with stopcheck.client.StopFilter.",
            )
    for stop in dict.fromkeys(stop for stop in stops if not stop.strip()):
        known = _known("blank-stop" if stop else "empty-stop", provider, summary)
        if known and known[0] == "refused":
            yield Advice(
                "refused",
                f"{name} refuses {quoted(stop)} ({known[1]}).",
                "Apply it with stopcheck.client.StopFilter instead." if stop else "Remove it.",
            )
    for cause in summary.causes:
        if lint_faults.can_meet(stops, cause):
            yield _about_a_cause(stops, cause, summary, vocabulary)


def _about_a_cause(
    stops: Sequence[str], cause: Cause, summary: Summary, vocabulary: Sequence[str]
) -> Advice:
    column = summary.column
    workaround = causes.workaround(cause, summary.cells)
    what = uncapitalised(causes.title(cause))
    behind = labels.behind(column)
    name = f"{column.id} {column.version} ({behind})" if behind else column.id
    problem = f"On {name}, by design: {what}." if cause.intended else f"On {name}: {what}."
    if vocabulary and {"list-order", "inside-token"} <= {*cause.when}:
        if (token := next(lint_faults.tokens_ending_two(stops, vocabulary), None)) is None:
            safe = (
                "No token of this vocabulary holds two of your stops, so list order cannot hurt you"
            )
            return Advice(cause.finding, f"{safe} on {column.id}.", "")
        problem += f" The token {quoted(token)} can end two of your stops."
    return Advice(
        cause.finding,
        f"{problem} See `{show_command(cause.cells[0])}`.",
        f"Workaround: {workaround}",
    )
