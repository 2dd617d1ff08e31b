"""The first requests to a provider. They catch at once what would otherwise fail every case."""

import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from stopcheck.base.visible import quoted, shortened
from stopcheck.config.providers import Provider
from stopcheck.errors import HaltedError, StopcheckError
from stopcheck.evidence.exchange import Exchange
from stopcheck.judge.choice import WHITESPACE
from stopcheck.judge.oracle import END_TOKEN
from stopcheck.protocols.base import Ask
from stopcheck.run import plan
from stopcheck.run.backend import Backend, key_message
from stopcheck.scripted import encoding
from stopcheck.spec.script import Piece
from stopcheck.spec.terms import MODES, Mode

_PROBE_LIMIT = 16
# Whitespace before a match, as a token of its own and inside the match's token.
_TRAIT_SCRIPTS = [
    (pieces[1][0], tuple(map(Piece.of, pieces)))
    for pieces in (["aa", " ", "c", "bb"], ["aa", " c", "bb"], ["aa", "\n", "c", "bb"])
]


@dataclass
class Setup:
    """What the first requests showed."""

    trims: dict[Mode, str] = field(default_factory=lambda: dict.fromkeys(MODES, WHITESPACE))
    thinking_room: int = 0
    takes_temperature: bool = True
    refusal: Exchange | None = None  # the model takes no stop at all


def first_asks(provider: Provider) -> list[Ask]:
    if not provider.scripted:
        return [Ask(provider.model, "Say hello.", _PROBE_LIMIT, stop=("~~never~~",))]
    scripts = [encoding.CALIBRATION, *(script for _, script in _TRAIT_SCRIPTS)]
    prompts = [plan.scripted_prompt(script, provider) for script in scripts]
    return [Ask(provider.model, prompts[0], _PROBE_LIMIT)] + [
        Ask(provider.model, prompt, _PROBE_LIMIT, mode == "stream", ("c",))
        for mode in MODES
        for prompt in prompts[1:]
    ]


def preflight(backend: Backend) -> Setup:
    return _calibrate(backend) if backend.provider.scripted else _probe(backend)


def _first_exchange(backend: Backend, ask: Ask) -> Exchange:
    """The whole run hangs on it, so even trouble that is never retried gets a second chance."""
    exchange = backend.ask(ask)
    odd = exchange.trouble and exchange.trouble.cause in ("malformed", "timeout", "too-large")
    return backend.ask(ask) if odd else exchange


def _calibrate(backend: Backend) -> Setup:
    calibration, *trait_asks = first_asks(backend.provider)
    exchange = _first_exchange(backend, calibration)
    _refuse_to_go_on(exchange, backend.provider)
    if exchange.reply is None:
        raise HaltedError(f"the first request failed: {exchange.trouble and exchange.trouble[1]}")
    wanted = "".join(piece.data.decode() for piece in encoding.CALIBRATION)
    wrote = exchange.reply.first.text.removesuffix(END_TOKEN)
    if wrote != wanted:
        shifted = len(wrote) > 2 and (wanted.endswith(wrote) or wrote.endswith(wanted))
        cause = (
            "Its chat template is not the one that comes with the model"
            if shifted
            else "It is not serving the scripted model. Build that with `stopcheck model DIR`, "
            "or use --no-scripted to test the model that it does serve"
        )
        raise StopcheckError(
            f"The backend should have written {quoted(wanted)}, and wrote "
            f"{quoted(shortened(wrote, 60))}. {cause}."
        )
    setup = Setup(dict.fromkeys(MODES, ""))
    for ask, (space, _) in zip(trait_asks, _TRAIT_SCRIPTS * len(MODES), strict=True):
        probe = backend.ask(ask)
        mode: Mode = "stream" if ask.stream else "whole"
        # Unmeasured, the trait gets the benefit of the doubt: a lost request is no fault.
        trimmed = probe.reply is None or probe.reply.first.text == "aa"
        if trimmed and space not in setup.trims[mode]:
            setup.trims[mode] += " \t" if space == " " else "\n\r"
    return setup


def _probe(backend: Backend) -> Setup:
    setup, ask = Setup(), first_asks(backend.provider)[0]
    exchange = _first_exchange(backend, ask)
    if _is_refusal_of("temperature", exchange):
        setup.takes_temperature = False
        exchange = backend.ask(Ask(ask.model, ask.prompt, ask.max_tokens, False, ask.stop, None))
    if _is_refusal_of(r"stop(_?sequences?)?", exchange):
        setup.refusal = exchange
        return setup
    _refuse_to_go_on(exchange, backend.provider)
    reply = exchange.reply
    # With no reply to go by, leaving room costs less than a run of empty answers.
    if reply is None or reply.thought or not reply.first.text.strip():
        setup.thinking_room = backend.provider.thinking_tokens
    return setup


def _is_refusal_of(parameter: str, exchange: Exchange) -> bool:
    trouble = exchange.trouble
    return (
        trouble is not None
        and trouble.cause == "refused"
        and re.search(rf"\b{parameter}\b", trouble.message, re.I) is not None
    )


def _refuse_to_go_on(exchange: Exchange, provider: Provider) -> None:
    trouble, url = exchange.trouble, exchange.request.url
    if trouble is None:
        return
    match trouble.cause:
        case "key" | "forbidden":
            raise StopcheckError(key_message(provider, trouble))
        case "model":
            raise StopcheckError(
                f"The model {provider.model} is unknown or retired. Name another with "
                f"--model NAME, or under model in the provider's file. {trouble.message}"
            )
        case "route" | "redirect":
            bare = provider.protocol.startswith("openai") and "/v1" not in urlsplit(url).path
            hint = "The base URL probably lacks /v1" if bare else "Check --url and --protocol"
            moved = " Redirects are not followed." if trouble.cause == "redirect" else ""
            raise StopcheckError(
                f"There is no {provider.protocol} API at {url}. {hint}.{moved} {trouble.message}"
            )
        case "refused":
            raise StopcheckError(f"The backend refuses the simplest request. {trouble.message}")
        case "malformed":
            raise HaltedError(
                f"{url} does not answer in {provider.protocol}: {trouble.message}. "
                "Check the base URL, such as its /v1, and the protocol."
            )
        case "network" | "quota":
            raise HaltedError(f"the first request, to {url}, failed: {trouble.message}")
