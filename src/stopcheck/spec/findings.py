"""The named ways in which a backend can be wrong."""

FINDINGS = {
    "match-returned": "The match is returned in the text",
    "prefix-leaked": "The start of a stop leaks into the reply",
    "held-text-lost": "Text held back as a possible stop is lost",
    "stop-ignored": "A stop in the text is missed",
    "kept-generating": "Generation goes on after the match",
    "list-order-wins": "List order, not position, picks among stops",
    "stopped-early": "The reply ends where no stop matches",
    "text-lost": "Text just before the match is lost",
    "text-duplicated": "Text is sent twice",
    "whitespace-altered": "Setting a stop changes the reply's whitespace",
    "character-broken": "A multi-byte character is broken",
    "text-altered": "The text is not what the model wrote",
    "limit-exceeded": "More tokens come back than the limit allows",
    "end-token-returned": "The end-of-turn token is returned as text",
    "option-ignored": "A declared option has no effect",
    "reasoning-altered": "A stop that is not in the reasoning changes it",
    "tool-call-altered": "A stop that is not in the tool call changes it",
    "choice-missing": "Fewer choices come back than were asked for",
    "logprobs-misaligned": "The logprobs do not line up with the tokens",
    "wrong-finish": "The finish reason names another ending",
    "unknown-finish": "The finish reason is not one of the protocol's",
    "finish-missing": "No finish reason is given",
    "wrong-stop-named": "The reply does not name the stop that matched",
    "finish-repeated": "A stream gives more than one finish reason",
    "output-after-finish": "A stream goes on after its finish reason",
    "terminator-missing": "A stream lacks its protocol's terminator",
    "invalid-utf8": "The reply is not valid UTF-8",
    "stream-differs": "The streamed and unstreamed replies differ",
    "stop-refused": "An ordinary stop is refused",
    "server-error": "A stop makes the server fail",
    "stream-cut": "A stop makes the reply break off",
    "contract-broken": "The backend does not do what its documentation promises",
}


def sentence(finding: str) -> str:
    return FINDINGS.get(finding, finding)
