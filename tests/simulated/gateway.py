"""What something between the engine and the caller might do to a reply."""

import html


def _with_stops(change):
    def tamper(choice, ask):
        if ask.stops and change(choice.text, ask) != choice.text:
            choice.deltas = list(filter(None, [change(choice.text, ask)]))

    return tamper


def _ends_stream_at_done(choice, ask):
    if ask.stream and "[DONE]" in choice.text:
        choice.deltas, choice.finish = [choice.text.partition("[DONE]")[0]], "end_of_turn"


def _drops_line_separators(choice, ask):
    if ask.stream:
        choice.deltas = [delta for delta in choice.deltas if "\u2028" not in delta]


def _cuts_reasoning_at_mention(choice, ask):
    for stop in ask.stops:
        if stop in choice.thinking:
            choice.reasoning, choice.deltas = [choice.thinking.partition(stop)[0]], []


def _renames(ending, name, *, stream=(True, False)):
    def tamper(choice, ask):
        if choice.finish == ending and ask.stream in stream:
            choice.finish = name

    return tamper


GATEWAY = {
    "prepends-character": _with_stops(lambda text, ask: f"~{text}"),
    "appends-newline": _with_stops(lambda text, ask: f"{text}\n"),
    "escapes-reply": _with_stops(lambda text, ask: html.escape(text)),
    "strips-stop-letters": _with_stops(lambda text, ask: text.rstrip("".join(ask.stops))),
    "ends-stream-at-done": _ends_stream_at_done,
    "drops-line-separators": _drops_line_separators,
    "cuts-reasoning-at-mention": _cuts_reasoning_at_mention,
    "whole-limit-says-end": _renames("length", "end_of_turn", stream=[False]),
    "invents-limit-finish": _renames("length", "MAX_TOKENS"),
    "match-says-filtered": _renames("stop_sequence", "content_filter"),
}
