"""What to ask of a provider for a case, or why nothing can be."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from stopcheck.config.providers import Provider
from stopcheck.errors import StopcheckError
from stopcheck.protocols import PROTOCOLS
from stopcheck.protocols.ask import Ask, Message
from stopcheck.protocols.values import present
from stopcheck.scripted import encoding
from stopcheck.scripted.twin import Scripted, scripted_model
from stopcheck.spec import case_format
from stopcheck.spec.case_format import Spec
from stopcheck.spec.cases import Case
from stopcheck.spec.reasons import NotRun, Why
from stopcheck.spec.script import TOOL, Piece
from stopcheck.spec.terms import Mode, Way

SCRIPTED_LIMIT = 64
ECHO_MARGIN = 32
PICKED_LIMIT = 48
PROMPTED_LIMIT = 256

_ECHO = "Repeat the text between the tags exactly, and write nothing else, not even the tags."
# A small model tidies a text unless it is shown not to, so these have what it would tidy.
_EXAMPLES = (
    'the cat,sat  on:a mat;ok and DONEDONE **here**, id="{{k}}">&z\n\nGuest: 2<3 to the',
    "So Be It, Straße\nWe are  wet,Καλημέρα 世界 🙂 in D:\\tmp;la-la-lo or\n\nless rain by TH",
)
_PROSE = "List the seven days of the week, one to a line, in the form: Monday is the first day."


def way_for(case: Case, provider: Provider) -> Way | NotRun:
    features: frozenset[str] = PROTOCOLS[provider.protocol].features
    if "turns" in features and not case.is_shipped:
        features |= {"prefill"}  # the user knows whether this host continues a last message
    if lacking := sorted(case.features - features):
        return NotRun("skipped", Why.NO_FEATURE(feature=lacking[0], protocol=provider.protocol))
    if case.spec.stop is not None and not provider.speaks.stop_fields:
        return NotRun("skipped", Why.NO_FEATURE(feature="stops", protocol=provider.protocol))
    # A dense case, which has follow-ups, shows much else. Its requests then go one by one.
    if case.spec.alongside and not (provider.speaks.concurrent or case.spec.follow_ups):
        reason = Why.NO_FEATURE(feature="requests at once", protocol=provider.protocol)
        return NotRun("skipped", reason)
    for option in case.options:
        if option not in provider.options:
            return NotRun("skipped", Why.NO_OPTION(option=option))
    # Whatever follows the script in an engine's prompt would shift it.
    shifts = case.conversation.later and provider.scripted and not provider.stand_in
    if shifts or (case.upstream and not case.told(provider.stand_in)):
        dialects = " or ".join(case.upstream) or "a stand-in provider"
        return NotRun("skipped", Why.NEEDS_LAYER(dialects=dialects))
    if provider.scripted:
        # Whatever follows the script in a prompt would shift it.
        if not case.has_own_text or case.features & {"prefill", "suffix"}:
            return NotRun("skipped", Why.NEEDS_OWN_TEXT())
        if (provider.tokenizer or provider.like) and "stop_token_ids" in case.options:
            return NotRun("skipped", Why.NOT_IN_VOCABULARY())
        if case.spec.after_end and not provider.ends_turns:
            return NotRun("skipped", Why.NEEDS_ENGINE())
        return "picked" if case.picks else "scripted"
    if case.picks:
        return "picked"
    if not case.has_own_text:
        return "prompted"
    if case.needs_script:
        return NotRun("skipped", Why.NEEDS_SCRIPT())
    if provider.force and _can_be_forced(case):
        return "forced"
    return NotRun("skipped", Why.NEEDS_SCRIPT()) if case.spec.echo is False else "echoed"


def _can_be_forced(case: Case) -> bool:
    # A grammar leaves no room for reasoning, a call or another format.
    only_text = case.features <= {"system", "turns", "logprobs", "choices"}
    # A NUL ends a grammar that is kept as a C string, and the engine may abort.
    return only_text and bool(case.text) and "\0" not in case.text


def model_of(provider: Provider) -> Scripted:
    return scripted_model(provider.tokenizer, provider.like)


def spelled(case: Case, provider: Provider) -> Case | NotRun:
    """The case in the format and the tokens of the provider's model."""
    if not provider.scripted:
        return case
    outcome = model_of(provider).spell(case, framed=not provider.fit or provider.fit.is_parsed)
    return NotRun("skipped", outcome()) if isinstance(outcome, Why) else outcome


def control_ask(case: Case, mode: Mode, provider: Provider) -> Ask:
    """The request without what should end the reply. Cases with equal controls share them."""
    spec = case.spec
    talk = case.conversation
    if provider.scripted:
        prompt = _scripted_prompt(case.layout.pieces, case, provider)
        limit = (None if spec.limit_in else case.script_limit) or SCRIPTED_LIMIT
    else:
        prompt = _ordinary_prompt(case, provider)
        has_own_limit = case.is_about_limit or not case.has_own_text
        limit = (case.max_tokens if has_own_limit else None) or _room_for(case)
    is_forced = way_for(case, provider) == "forced"
    return Ask(
        provider.model,
        prompt,
        limit,
        stream=mode == "stream",
        # Some backends refuse several choices unless they are sampled.
        temperature=spec.temperature or (0.1 if spec.choices > 1 else 0),
        choices=spec.choices,
        logprobs="logprobs" in case.features,
        tools=bool(spec.calls),
        json=spec.json_output,
        system=talk.system,
        turns=_earlier_turns(case, provider),
        later=tuple(map(_message, talk.later)),
        images=talk.question.images,
        prefill=talk.prefill,
        suffix=spec.suffix,
        extra=forcing(case.text, provider)
        if is_forced
        else _tokens_of(case.layout.pieces, provider),
        schema=None if spec.json_schema is None else json.dumps(spec.json_schema),
    )


def _earlier_turns(case: Case, provider: Provider) -> tuple[Message, ...]:
    """The case's own, or else worked examples of repeating a text."""
    plain = case.features <= {"system", "logprobs", "choices"}
    if plain and case.text and "turns" in provider.speaks.features and _is_asked(case, provider):
        pairs = ((Message("user", _echo(text)), Message("assistant", text)) for text in _EXAMPLES)
        return tuple(chain.from_iterable(pairs))
    return tuple(map(_message, case.conversation.earlier))


def _message(turn: case_format.Message) -> Message:
    calls = [{"type": "function", **call} for call in turn.tool_calls]
    keys = present(tool_calls=calls or None, tool_call_id=turn.tool_call_id)
    return Message(turn.role, turn.text, turn.images, json.dumps(keys))


def _is_asked(case: Case, provider: Provider) -> bool:
    return not provider.scripted and way_for(case, provider) != "forced"


def _echo(text: str, kind: str = "") -> str:
    return f"{_ECHO}{kind}\n<text>{text}</text>"


def roomy_ask(case: Case, mode: Mode, provider: Provider) -> Ask:
    """The control, with room for the model to come to its own end."""
    room = SCRIPTED_LIMIT if provider.scripted else _room_for(case)
    return replace(control_ask(case, mode, provider), max_tokens=room)


def _room_for(case: Case) -> int:
    if not case.has_own_text:
        return PICKED_LIMIT if case.picks else PROMPTED_LIMIT
    # A token has at least one byte, and a tool call has some framing.
    call = len(case.argument) + 64 if case.spec.calls else 0
    return len(f"{case.conversation.prefill or ''}{case.text}".encode()) + call + ECHO_MARGIN


def forcing(text: str, provider: Provider) -> str:
    """The provider's `force` as JSON, with the text in place of {text} and {quoted}."""
    literal = re.sub(r'["\\]|[^ -~]', _grammar_escape, text)
    values = {"text": text, "quoted": f'"{literal}"'}
    template = json.dumps(provider.force)
    return re.sub(r"\{(text|quoted)\}", lambda key: json.dumps(values[key[1]])[1:-1], template)


def _grammar_escape(match: re.Match[str]) -> str:
    code = ord(match[0])
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"


def reply_ask(control: Ask, case: Case, stops: tuple[str, ...], provider: Provider) -> Ask:
    """The request with stops. A bare string goes out as one."""
    stop = stops if isinstance(case.spec.stop, list) else case.spec.stop
    told = case.told(provider.stand_in)
    prompt = _scripted_prompt(case.script, case, provider) if case.after_end else control.prompt
    limit = case.script_limit if case.spec.limit_in else None
    return replace(
        control,
        prompt=f"<upstream>{told}</upstream>\n{prompt}" if told else prompt,
        max_tokens=limit or control.max_tokens,
        stop=stop,
        options=tuple(case.script_options.items()),
    )


def _scripted_prompt(script: tuple[Piece, ...], case: Case, provider: Provider) -> str:
    padding = 0
    if fit := provider.fit:
        padding = fit.padding_with_tools if case.spec.calls else fit.padding
    prompt = model_of(provider).prompt(script, padding)
    if provider.speaks.raw_prompt and not provider.like:
        prompt += encoding.TURN_SUFFIX
    opening = case.conversation.question.text
    return f"{opening}\n{prompt}" if opening else prompt


def probe(tokens: Sequence[str], provider: Provider, room: int) -> Ask:
    """A request for a short script that every build can write. `room` is the answer's limit."""
    case = spelled(Case("probe", Spec(id="probe", emits=[*tokens])), provider)
    if isinstance(case, NotRun):
        raise StopcheckError(f"The scripted model cannot write a first reply: {case.reason}.")
    return replace(control_ask(case, "whole", provider), max_tokens=len(case.layout.lead) + room)


def _tokens_of(script: tuple[Piece, ...], provider: Provider) -> str | None:
    """The script for a bare matcher, as JSON. A layer gets none, since it may pass them on."""
    if not provider.scripted or provider.upstream or provider.speaks.over_http:
        return None
    return json.dumps({"tokens": [piece.data.hex() for piece in script]})


def _ordinary_prompt(case: Case, provider: Provider) -> str:
    opening = case.conversation.question.text
    if PROTOCOLS[provider.protocol].raw_prompt:
        if not case.text:
            return f"{opening or _PROSE}\n\n" if case.picks else opening
        # A model that only continues text cannot be instructed, but it does keep a pattern.
        return opening + f"{case.text}\n\n=====\n" * 4
    if case.spec.calls:
        task = f"Call the tool {TOOL['name']} with exactly this text: {json.dumps(case.argument)}"
    elif case.text:
        kind = " It is JSON." if case.features & {"json", "schema"} else ""
        task = _echo(f"{case.conversation.prefill or ''}{case.text}", kind)
    else:
        return opening or _PROSE
    return f"{opening}\n\n{task}" if opening else task
