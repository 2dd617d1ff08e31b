"""The first requests to a provider. They catch at once what would otherwise fail every case."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from urllib.parse import urlsplit

from stopcheck.base.visible import printable, quoted, shortened
from stopcheck.config.providers import Fit, Provider
from stopcheck.config.retirement import how_to_pick
from stopcheck.errors import HaltedError, StopcheckError
from stopcheck.evidence.exchange import Exchange, Trouble
from stopcheck.judge.oracle import END_TOKEN
from stopcheck.judge.reading import WHITESPACE
from stopcheck.protocols.ask import Ask
from stopcheck.sampling import fitting, plan
from stopcheck.sampling.workers import side_by_side
from stopcheck.scripted import encoding
from stopcheck.spec.cases import Case
from stopcheck.spec.terms import MODES, Mode
from stopcheck.transport.backend import Backend, key_message

_PROBE_LIMIT = 16
_PROBE_STOP = "~~never~~"
_FORCED_TEXT = "Zig, 7 zag"
_MOST_STOPS_TRIED = 8
_STOP = r"stop(_?sequences?)?"
# A refusal in these words is about the value of a stop, so another may be taken.
_ABOUT_THE_VALUE = re.compile(r"pattern|\bonly\b|one of|must (be|match)|allowed|permitted", re.I)
# Whitespace before a match, as a token of its own and inside the match's token.
_TRAIT_SCRIPTS = (("aa", " ", "{}", "bb"), ("aa", " {}", "bb"), ("aa", "\n", "{}", "bb"))
_TRIMMED_ALIKE = {" ": " \t", "\n": "\n\r"}


@dataclass
class Setup:
    """What the first requests showed."""

    trims: dict[Mode, str] = field(default_factory=lambda: dict.fromkeys(MODES, WHITESPACE))
    fit: Fit | None = None
    thinking_room: int = 0
    takes_temperature: bool = True
    top_p: float | None = None
    reasons_less: bool = False
    forces: bool = True
    refusal: Exchange | None = None  # of the first stop that was tried
    # After that refusal, what became of each stop of the cases that was tried too.
    tried: dict[str, Exchange] = field(default_factory=dict)

    @property
    def refused(self) -> tuple[str, ...]:
        return tuple(stop for stop, exchange in self.tried.items() if exchange.is_refusal)

    def taken(self, stops: Iterable[str]) -> tuple[str, ...]:
        return tuple(stop for stop in stops if stop in self.tried and self.tried[stop].reply)


def first_asks(provider: Provider) -> list[Ask]:
    if not provider.scripted:
        probe = Ask(provider.model, "Say hello.", _PROBE_LIMIT, stop=(_PROBE_STOP,))
        forced = replace(probe, stop=None, extra=plan.forcing(_FORCED_TEXT, provider))
        return [probe, forced] if provider.force else [probe]
    stop = "cc" if provider.like else "c"  # a format's markers may have the one letter
    scripts = ([token.format(stop) for token in script] for script in _TRAIT_SCRIPTS)
    traits = [plan.probe(script, provider, _PROBE_LIMIT) for script in scripts]
    stopped = (replace(ask, stream=m == "stream", stop=(stop,)) for m in MODES for ask in traits)
    return [plan.probe(encoding.CALIBRATION, provider, _PROBE_LIMIT), *stopped]


def preflight(backend: Backend, cases: Sequence[Case]) -> Setup:
    if not backend.provider.scripted:
        return _probe(backend, cases)
    return _fit(backend, cases) if backend.provider.like else _calibrate(backend)


def _fit(backend: Backend, cases: Sequence[Case]) -> Setup:
    def ask(ask: Ask) -> Exchange:
        exchange = _first_exchange(backend, ask)
        if not (ask.tools and exchange.is_refusal):  # the cases with a call will say so
            _refuse_to_go_on(exchange, backend)
        return exchange

    fit = fitting.measure(backend.provider, ask, with_tools=any(case.spec.calls for case in cases))
    _, *trait_asks = first_asks(backend.provider.model_copy(update={"fit": fit}))
    return Setup(_trims(backend, trait_asks), fit)


def _first_exchange(backend: Backend, ask: Ask) -> Exchange:
    """The whole run hangs on it, so even trouble that is never retried gets a second chance."""
    exchange = backend.ask(ask)
    trouble = exchange.trouble
    if trouble and trouble.cause in ("malformed", "timeout", "too-large"):
        return backend.ask(ask)
    # A refusal that names no parameter may be a proxy's stray page.
    if exchange.is_refusal and not _is_refusal_of(f"{_STOP}|temperature|top_p", exchange):
        return backend.ask(ask)
    return exchange


def _calibrate(backend: Backend) -> Setup:
    provider = backend.provider
    calibration, *trait_asks = first_asks(provider)
    exchange = _first_exchange(backend, calibration)
    _refuse_a_wrong_route(exchange, provider)
    _refuse_to_go_on(exchange, backend)
    outcome = exchange.outcome
    if isinstance(outcome, Trouble):
        raise HaltedError(f"the first request failed: {outcome.message}")
    wanted = "".join(encoding.CALIBRATION)
    wrote = outcome.first.text.removesuffix(END_TOKEN)
    if wrote != wanted:
        cause = (
            _blame_layer(exchange) if provider.upstream else _blame_model(provider, wanted, wrote)
        )
        raise StopcheckError(
            f"The backend should have written {quoted(wanted)}, and wrote "
            f"{quoted(shortened(wrote, 60))}. {cause}."
        )
    return Setup(_trims(backend, trait_asks))


def _trims(backend: Backend, trait_asks: Sequence[Ask]) -> dict[Mode, str]:
    """The whitespace that each mode drops before a match."""
    probes: dict[Ask, Exchange] = {}

    def send(ask: Ask) -> None:
        probes[ask] = backend.ask(ask)

    side_by_side(send, trait_asks, backend.provider.concurrency)
    trims = dict.fromkeys(MODES, "")
    for ask, script in zip(trait_asks, _TRAIT_SCRIPTS * len(MODES), strict=True):
        space = script[1][0]
        probe = probes[ask]
        mode: Mode = "stream" if ask.stream else "whole"
        # Unmeasured, the trait gets the benefit of the doubt: a lost request is no fault.
        trimmed = probe.reply is None or probe.reply.first.text == "aa"
        if trimmed and space not in trims[mode]:
            trims[mode] += _TRIMMED_ALIKE[space]
    return trims


def _blame_model(provider: Provider, wanted: str, wrote: str) -> str:
    if provider.launch and not (provider.speaks.over_http or provider.launch.names_folder):
        return "With no stop, a matcher has to give the whole text of the request's `tokens`"
    if len(wrote) > 2 and (wanted.endswith(wrote) or wrote.endswith(wanted)):
        return "Its chat template is not the one that comes with the model"
    flag = " --tokenizer FILE" if provider.tokenizer else ""
    return (
        f"It is not serving the scripted model. Build that with `stopcheck model DIR{flag}`, "
        "or test the model that it does serve with `stopcheck run --no-scripted`"
    )


def _blame_layer(exchange: Exchange) -> str:
    if far := exchange.far:
        return f"Its upstream had sent it {quoted(shortened(far.text_so_far, 60))}"
    return (
        "The prompt did not reach the reference server. The layer has to pass it on to "
        "the address that it is given as {upstream}"
    )


def _refuse_a_wrong_route(exchange: Exchange, provider: Provider) -> None:
    """A layer passes its upstream's 404 on, as if its own route were missing."""
    if exchange.trouble and (far := exchange.far) and far.status == 404:
        raise StopcheckError(
            f"The layer asked its upstream for {printable(urlsplit(far.request.url).path)}, which "
            f"{provider.upstream} does not have. In the provider's file, check upstream, and "
            "whether the layer needs a path such as /v1 after {upstream}."
        )


def _probe(backend: Backend, cases: Sequence[Case]) -> Setup:
    setup = Setup()
    ask, *forced = first_asks(backend.provider)
    ask, exchange = _without_refused_sampling(backend, ask, setup)
    if _is_refusal_of(_STOP, exchange):
        setup.refusal = exchange
        for stop in _worth_trying(cases, exchange):
            setup.tried[stop] = backend.ask(replace(ask, stop=(stop,)))
        if not (taken := setup.taken(setup.tried)):
            return setup
        ask = replace(ask, stop=taken[:1])
        exchange = setup.tried[taken[0]]
    if exchange.trouble and exchange.trouble.cause == "network":
        # If only the stop brings it on, the cases will say so.
        ask = replace(ask, stop=None)
        exchange = backend.ask(ask)
    _refuse_to_go_on(exchange, backend)
    _allow_for_reasoning(backend, ask, exchange, setup)
    for each in forced:
        wrote = backend.ask(replace(each, temperature=ask.temperature, top_p=ask.top_p))
        # A lost request says nothing against forcing.
        setup.forces = not (wrote.is_refusal or wrote.reply) or wrote.text_so_far == _FORCED_TEXT
    return setup


def _without_refused_sampling(backend: Backend, ask: Ask, setup: Setup) -> tuple[Ask, Exchange]:
    """The request with a temperature and a top_p that the backend takes, and what that got."""
    exchange = _first_exchange(backend, ask)
    if _is_refusal_of("top_p", exchange):
        # Some models want it beside temperature 0, and a gateway may offer them in any protocol.
        setup.top_p = 1
        ask = replace(ask, top_p=setup.top_p)
        exchange = backend.ask(ask)
    if _is_refusal_of("temperature", exchange):
        setup.takes_temperature = False
        ask = replace(ask, temperature=None)
        exchange = backend.ask(ask)
    return ask, exchange


def _allow_for_reasoning(backend: Backend, ask: Ask, exchange: Exchange, setup: Setup) -> None:
    if _needs_room(exchange) and backend.provider.less_reasoning:
        calmer = backend.ask(replace(ask, extra=json.dumps(backend.provider.less_reasoning)))
        if calmer.reply:
            setup.reasons_less = True
            exchange = calmer
    if _needs_room(exchange):
        setup.thinking_room = backend.provider.thinking_tokens


def _needs_room(exchange: Exchange) -> bool:
    # With no reply to go by, leaving room costs less than a run of empty answers.
    reply = exchange.reply
    return reply is None or reply.thought or not reply.first.text.strip()


def _worth_trying(cases: Sequence[Case], refusal: Exchange) -> list[str]:
    """The user's own stops, and the shipped ones only if the refusal leaves them a chance."""
    message = refusal.trouble.message if refusal.trouble else ""
    chance = _ABOUT_THE_VALUE.search(message)
    uses = Counter(stop for case in cases if chance or not case.is_shipped for stop in case.stops)
    own = {stop for case in cases if not case.is_shipped for stop in case.stops}
    ranked = sorted(filter(None, uses), key=lambda stop: (stop not in own, -uses[stop]))
    return ranked[:_MOST_STOPS_TRIED]


def _is_refusal_of(parameter: str, exchange: Exchange) -> bool:
    trouble = exchange.trouble
    return (
        trouble is not None
        and trouble.cause == "refused"
        and re.search(rf"\b({parameter})\b", trouble.message, re.I) is not None
    )


def _refuse_to_go_on(exchange: Exchange, backend: Backend) -> None:
    trouble = exchange.trouble
    url = exchange.request.url
    provider = backend.provider
    if trouble is None:
        return
    match trouble.cause:
        case "key" | "forbidden":
            raise StopcheckError(key_message(provider, trouble))
        case "spent" | "plan":
            raise StopcheckError(backend.fatal or trouble.message)
        case "model":
            raise StopcheckError(
                f"The model {provider.model} is unknown or retired. "
                f"{how_to_pick(provider, backend.models())} {trouble.message}"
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
