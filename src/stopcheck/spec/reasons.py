"""Why a cell has its verdict: a code for programs, and the values that its sentence needs."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Self

from stopcheck.spec.terms import Verdict


class Why(StrEnum):
    """Each member is its code, a gist for tallies, and a sentence if that says more."""

    gist: str
    template: str

    def __new__(cls, code: str, gist: str = "", template: str = "") -> Self:
        member = str.__new__(cls, code)
        member._value_ = code
        member.gist = gist
        member.template = template or gist
        return member

    def __call__(self, **values: object) -> "Reason":
        return Reason(self, values)

    @property
    def lost(self) -> bool:
        """Whether a measurement is missing that a recording should have held."""
        return self in (Why.UNRECORDED, Why.STALE, Why.OTHER_MODEL, Why.REPLY_MISSING)

    # The case was not run.
    NO_FEATURE = (
        "no-feature",
        "the protocol lacks what the case needs",
        "stopcheck does not test {feature} on {protocol}",
    )
    NO_OPTION = (
        "no-option",
        "the provider lacks an option",
        "the provider does not declare the option {option}",
    )
    NEEDS_SCRIPT = (
        "needs-script",
        "only the scripted model can run the case",
        "only a scripted model gives these tokens and this context",
    )
    OTHER_SPLIT = ("other-split", "no limit falls where the case needs it in this model's tokens")
    NOT_IN_VOCABULARY = ("not-in-vocabulary", "this tokenizer cannot write the case's tokens")
    REASONING_UNTOLD = ("reasoning-untold", "the chat template does not show such reasoning")
    CALLS_UNTOLD = ("calls-untold", "the chat template does not show such a tool call")
    NO_SUCH_END = ("no-such-end", "the model has no further end token")
    NO_SUCH_PART = ("no-such-part", "the model's format has no marker where the limit should fall")
    STOP_NOT_IN_FORMAT = ("stop-not-in-format", "the model's format does not write the stop")
    FORMAT_NOT_PARSED = (
        "format-not-parsed",
        "the model's format writes the stop, and the backend has no parser for it",
    )
    FORMAT_HAS_STOP = ("format-has-stop", "the model's format writes the stop before the case does")
    NEEDS_ENGINE = ("needs-engine", "the case is for a backend that ends the model's turn itself")
    NEEDS_OWN_TEXT = ("needs-own-text", "the case needs a model that writes text of its own")
    NEEDS_LAYER = (
        "needs-layer",
        "the case is for a layer with a certain upstream",
        "the case needs a layer in front of {dialects}",
    )
    UNRECORDED = ("unrecorded", "not recorded", "not recorded. Record it: {command}")
    STALE = (
        "stale",
        "the recording is stale",
        "not recorded as it is now (the recording is stale). Record it: {command}",
    )
    OTHER_MODEL = (
        "other-model",
        "the recording is of another model",
        "not recorded for this model (the recording is of {model}). Record it: {command}",
    )

    # Nothing came that could be judged.
    HALTED = ("halted", "the run ended early", "{message}")
    CRASHED = (
        "crashed",
        "stopcheck itself failed",
        "stopcheck itself failed, which says nothing of the backend: {error}",
    )
    REQUEST_FAILED = ("request-failed", "the request failed", "{message}")
    CONTROL_FAILED = (
        "control-failed",
        "it failed without stops too",
        "it failed without stops too: {message}",
    )
    SCRIPT_FAILED = (
        "script-failed",
        "it failed without stops too",
        "it failed without stops too: {message} (if the served model lacks these tokens, rebuild "
        "the model)",
    )
    ALONGSIDE_FAILED = (
        "alongside-failed",
        "a request alongside failed",
        "a request alongside failed: {message}",
    )
    REPLY_MISSING = ("reply-missing", "the recording lacks a reply")

    # The backend refuses or lacks what the case needs.
    TAKES_NO_STOP = (
        "takes-no-stop",
        "the model takes no stop",
        "the model takes no stop at all: {message}",
    )
    STOPS_REFUSED = (
        "stops-refused",
        "the stops are refused",
        "the backend refuses {stops}: {message}",
    )
    CONTROL_REFUSED = (
        "control-refused",
        "the request is refused even without stops",
        "refused even without stops: {message}",
    )
    LACKS = ("lacks", "the backend lacks what the case needs", "{what}")

    # The model did not write what the case is about.
    CONTROL_LOST_TEXT = (
        "control-lost-text",
        "text is lost even without stops",
        "text is lost even without stops, in the engine or on the way from it: it gave {wrote}",
    )
    OTHER_TOKENS = (
        "other-tokens",
        "the served model lacks the case's tokens",
        "the backend does not follow the script: without stops it wrote {wrote}. If it serves a "
        "model built for other suites, rebuild the model with `stopcheck model`.",
    )
    UNMET = (
        "unmet",
        "the model did not write what the case needs",
        "the model {what}: without stops it wrote {wrote}",
    )
    STRIPPED_START = (
        "stripped-start",
        "the backend strips the whitespace that opens a reply, and the match begins there",
    )
    INTERRUPTED = ("interrupted", "a reply was interrupted", "the {role} was interrupted: {finish}")
    ALL_REASONING = (
        "all-reasoning",
        "generation ended while the model was reasoning",
        "there is no answer: generation ended while reasoning",
    )
    UNCONFIRMED = (
        "unconfirmed",
        "a deviation was not confirmed",
        "not confirmed: {outcome} in {count} of {samples} samples",
    )
    UNSETTLED = (
        "unsettled",
        "a deviation was seen and not settled",
        "{outcome} was seen in {count} of {samples} samples, and not settled{details}",
    )
    NO_STOP_HEEDED = (
        "no-stop-heeded",
        "no stop ended any reply",
        "no stop ended any reply of this run, so leaving this text alone shows nothing",
    )

    # The cell was judged, and there is more to say.
    DETAIL = ("detail", "judged", "{text}")
    CONTROL_DAMAGED = (
        "control-damaged",
        "the text is damaged even without stops",
        "without stops the model writes {script}, and the reply is {wrote}",
    )
    EVERY_TIME = (
        "every-time",
        "the request fails every time",
        "{trouble} (every time, while {other} succeeds)",
    )
    INTERMITTENT = (
        "intermittent",
        "only some replies are wrong",
        "intermittent: in {wrong} of {replies} replies of this backend, and {controls} of those "
        "without stops",
    )
    REWORDED = (
        "reworded",
        "the model words each reply anew",
        "the model words each reply anew. It writes a stop if none is set, and each "
        "reply ends without one and meets expect",
    )
    SENT_AS_LIST = (
        "sent-as-list",
        "a bare string went out as a list",
        "the backend takes no bare string, so the stop was sent as a list of one",
    )


@dataclass(frozen=True)
class Reason:
    code: Why
    values: Mapping[str, object]

    def __str__(self) -> str:
        return self.code.template.format_map(self.values)


class NotRun(NamedTuple):
    """The verdict of a cell that has no reply to judge."""

    verdict: Verdict
    reason: Reason
