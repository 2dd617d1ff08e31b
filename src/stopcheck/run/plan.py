"""What to ask of a provider for a case, or why nothing can be."""

import json
from dataclasses import replace

from stopcheck.config.providers import Provider
from stopcheck.protocols import PROTOCOLS
from stopcheck.protocols.base import TOOL, Ask
from stopcheck.scripted import encoding
from stopcheck.spec.cases import Case
from stopcheck.spec.reasons import NotRun, Why
from stopcheck.spec.script import Piece
from stopcheck.spec.terms import Mode, Way

SCRIPTED_LIMIT = 64
ECHO_MARGIN = 32
PICKED_LIMIT = 48

_ECHO = "Repeat the text between the tags exactly, and write nothing else, not even the tags."
_PROSE = "List the seven days of the week, one to a line, in the form: Monday is the first day."


def way_for(case: Case, provider: Provider) -> Way | NotRun:
    if lacking := sorted(case.features - PROTOCOLS[provider.protocol].features):
        return NotRun("skipped", Why.NO_FEATURE(feature=lacking[0], protocol=provider.protocol))
    if case.spec.alongside and provider.protocol == "stdio":
        return NotRun("skipped", Why.NO_FEATURE(feature="requests at once", protocol="stdio"))
    for option in case.options:
        if option not in provider.options:
            return NotRun("skipped", Why.NO_OPTION(option=option))
    if case.picks:
        if provider.scripted and not case.script:
            return NotRun("skipped", Why.NEEDS_OWN_TEXT())
        return "picked"
    if provider.scripted:
        return "scripted"
    if not case.echoable:
        return NotRun("skipped", Why.NEEDS_SCRIPT())
    return "echoed"


def edition_for(case: Case, provider: Provider) -> int:
    """The first edition of the shipped cases in which this one ran on such a backend."""
    return case.edition


def control_ask(case: Case, mode: Mode, provider: Provider) -> Ask:
    """The request without stops. Cases whose controls are equal share them."""
    spec = case.spec
    if provider.scripted:
        prompt, limit = scripted_prompt(case.script, provider, spec.prompt), SCRIPTED_LIMIT
    else:
        prompt = _ordinary_prompt(case, provider)
        # A token has at least one byte, and a tool call has some framing.
        size = len(case.text.encode()) + (len(case.argument) + 64 if spec.calls else 0)
        limit = PICKED_LIMIT if case.picks else size + ECHO_MARGIN
    own_limit = provider.scripted or case.picks
    return Ask(
        provider.model,
        prompt,
        case.max_tokens if case.max_tokens and own_limit else limit,
        stream=mode == "stream",
        # Some backends refuse several choices unless they are sampled.
        temperature=0.1 if spec.choices > 1 else 0,
        choices=spec.choices,
        logprobs="logprobs" in case.features,
        tools=bool(spec.calls),
        json=spec.json_output,
    )


def reply_ask(control: Ask, case: Case, stops: tuple[str, ...], provider: Provider) -> Ask:
    stop: str | tuple[str, ...] | None = None if case.spec.stop is None else stops
    # Where the protocol wants a list, a bare string goes out only to see it refused.
    if isinstance(case.spec.stop, str) and (
        provider.takes_bare_string or "bare-string" in case.question.needs
    ):
        stop = case.spec.stop
    return replace(control, stop=stop, options=tuple(case.options.items()))


def scripted_prompt(script: tuple[Piece, ...], provider: Provider, opening: str = "") -> str:
    suffix = encoding.TURN_SUFFIX if PROTOCOLS[provider.protocol].raw_prompt else ""
    return (f"{opening}\n" if opening else "") + encoding.encode(script) + suffix


def _ordinary_prompt(case: Case, provider: Provider) -> str:
    opening = case.spec.prompt
    if PROTOCOLS[provider.protocol].raw_prompt:
        if not case.text:
            return f"{opening or _PROSE}\n\n"
        # A model that only continues text cannot be instructed, but it does keep a pattern.
        return opening + f"{case.text}\n\n=====\n" * 4
    if case.spec.calls:
        task = f"Call the tool {TOOL['name']} with exactly this text: {json.dumps(case.argument)}"
    elif case.text:
        kind = " It is JSON." if case.spec.json_output else ""
        task = f"{_ECHO}{kind}\n<text>{case.text}</text>"
    else:
        return opening or _PROSE
    return f"{opening}\n\n{task}" if opening else task
