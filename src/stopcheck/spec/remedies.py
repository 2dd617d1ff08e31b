"""What an application can do about each finding."""

_OWN_STOPS = (
    "Send no stop, pass the text through stopcheck.client.StopFilter, and close the stream at "
    "the match."
)
_STRIP = "Pass the text through stopcheck.client.strip_stop, or a stream through StopFilter."
_REMEDIES = {
    "match-returned": _STRIP,
    "stop-ignored": _STRIP,
    "list-order-wins": _STRIP,
    "wrong-finish": "Do not rely on the finish reason to tell whether a stop fired.",
    "wrong-stop-named": "Do not rely on the stop that the reply names.",
    "unknown-finish": "Treat a reason you do not know as partial, as classify_finish does.",
    "finish-missing": "Treat a missing reason as partial, as classify_finish does.",
    "finish-repeated": "Go by the first finish reason.",
    "output-after-finish": "Read the stream to its end, not just to its finish reason.",
    "terminator-missing": "End the stream at the finish reason, not at the terminator.",
    "limit-exceeded": "Leave a few tokens of slack in any budget.",
    "logprobs-misaligned": "Match logprobs to the text by their tokens, not by position.",
}


def remedy(finding: str) -> str:
    return _REMEDIES.get(finding, f"No filter repairs this afterwards. {_OWN_STOPS}")
