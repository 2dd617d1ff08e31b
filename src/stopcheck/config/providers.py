"""Providers: where a backend is, how to treat it, and what its documentation promises."""

import os
import re
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, JsonValue, ValidationInfo, field_validator, model_validator
from pydantic.json_schema import SkipJsonSchema

from stopcheck.base.secrets import (
    VARIABLE,
    is_secret,
    secrets_in_command,
    secrets_in_text,
    texts_in,
)
from stopcheck.base.templates import checked_url
from stopcheck.base.wording import suggestion
from stopcheck.base.yamlfile import Document, Strict
from stopcheck.config.launch import Launch, Version
from stopcheck.protocols import PROTOCOLS, over_http
from stopcheck.protocols.base import Protocol
from stopcheck.spec.findings import FINDINGS
from stopcheck.spec.questions import QUESTIONS
from stopcheck.spec.terms import Finish, Mode, RemedyName
from stopcheck.spec.variations import CONDITIONS

_CURLY_QUOTES = "“”‘’„«»"
# A key on the left is not inherited once a key on its right has been changed.
_TRUE_ONLY_OF = {
    "title": {"about"},
    "tokenizer": {"like"},
    "like": {"tokenizer"},
    "ends": {"model"},
    "model_body": {"model"},
    "why_no_model": {"model"},
    "other_key_env": {"key_env", "url"},
    "seen": {"protocol", "url"},
    "hosts": {"protocol", "url"},
}

Kind = Literal["engine", "layer", "hosted"]


def kind_of(*, layer: bool, local: bool) -> Kind:
    if layer:
        return "layer"
    return "engine" if local else "hosted"


class Promise(Strict):
    answer: str
    """A variant's name, yes or no, or for most-stops a number."""
    source: str
    """Where the provider's own documentation says so."""

    @field_validator("answer", mode="before")
    @classmethod
    def _as_written(cls, value: object) -> object:
        if isinstance(value, bool):
            return "yes" if value else "no"
        return str(value) if isinstance(value, int) else value


class Seen(Strict):
    answer: str
    """What the replies show."""
    replies: Annotated[int, Field(ge=1)]
    """How many replies show it."""
    note: str = ""
    """What the answer is read from, and how far that goes."""
    models: list[str] = []
    dates: list[str] = []
    """The first and the last day on which such a reply was recorded."""
    links: list[str] = []
    """The recordings, each at its commit."""


class Known(Strict):
    """What no experiment can show of a fault. The causes that match one note count as one."""

    findings: Annotated[list[str], Field(min_length=1)]
    """It matches a cause that is named by one of these."""
    when: list[str] = []
    """And that has all of these conditions."""
    formats: list[str] = []
    """And only on a twin of one of these formats."""
    title: str = ""
    """What goes wrong and when, in one sentence."""
    nearest: str | None = None
    """A case that just misses the title's condition, and so does not have the fault."""
    workaround: str = ""
    remedy: RemedyName | None = None
    """The workaround as a remedy's name. It is then given only where that remedy works."""
    shown_by: str | None = None
    """Or the recorded column that was measured with the workaround."""
    note: str = ""
    source: str = ""
    """The place in the product's source."""
    intended: str = ""
    """What shows that the makers mean it. Its cells still fail, and it is counted apart."""
    changed_in: str = ""
    """The release that changed this code."""

    @model_validator(mode="after")
    def _has_known_names(self) -> Self:
        for given, names in ((self.findings, FINDINGS), (self.when, CONDITIONS)):
            if wrong := next((name for name in given if name not in names), None):
                raise ValueError(f"unknown name {wrong}. {suggestion(wrong, names)}")
        return self


class Fit(Strict):
    """How a backend treats a twin."""

    # The tokens to add after a script, which depend on what the backend's template adds.
    padding: int
    padding_with_tools: int
    is_parsed: bool  # the backend takes the format's markers out of a plain answer


class Provider(Strict):
    """One backend."""

    extends: str | None = None
    """Another provider, whose keys are the defaults for this one."""
    about: str = ""
    title: str = ""
    """The route in a few words, for lists on the page. The default is about."""
    family: str | None = None
    """The product that this is one route of. Summaries give a family one line."""
    protocol: Annotated[str, Field(json_schema_extra={"enum": list[JsonValue](PROTOCOLS)})]
    url: str = ""
    """The base URL that the protocol's own SDK takes. It may hold ${VARIABLE} and {model}."""
    hosts: list[str] = []
    """Other hosts of the same service, with * for any text. Only `stopcheck audit` reads this."""
    paths: dict[Mode, str] = {}
    """Paths below the URL in place of the protocol's own, by mode. They may hold {model}."""
    why_no_model: str = ""
    """Why the file has no default model. With it, model may be empty, and a run asks for one."""
    model: str
    scripted: bool = False
    """The backend serves the scripted model."""
    tokenizer: str | None = None
    """Build the scripted model on this SentencePiece model, tokenizer.json or tekken.json."""
    like: str | None = None
    """Serve a twin of this model: a Hugging Face folder, a GGUF file, or a format's name."""
    token_worker: bool = False
    """Its tokens come from a worker of stopcheck's, which also ends the model's turn."""
    upstream: str | None = None
    """Makes this a layer: the protocol that the reference server speaks behind it."""
    ends: Annotated[date | None, Field(strict=False)] = None
    """The day on which the provider retires the model."""
    tags: list[str] = []
    """Of the shipped cases, run only those with one of these tags, or in a suite so named."""
    auth: Literal["key", "sigv4"] = "key"
    """sigv4 signs each request with AWS credentials, in place of a key."""
    key_env: str | None = None
    """The name of the environment variable that holds the key."""
    other_key_env: str | None = None
    """A variable that is read in place of key_env, if only this one is set."""
    on_request: bool = False
    """A night with no names takes this shipped provider only if it has a history or a baseline."""
    key_header: str | None = None
    """The header that carries the key, if it is not the protocol's own."""
    headers: dict[str, str] = {}
    body: dict[str, JsonValue] = {}
    """Merged into every request. null removes a field."""
    model_body: dict[str, JsonValue] = {}
    """As body, but only for this file's model: naming another model drops it."""
    force: dict[str, JsonValue] = {}
    """Merged into a request to make an ordinary model write the case's text."""
    less_reasoning: dict[str, JsonValue] = {}
    """Merged into every request once a reply has been all reasoning."""
    rename: dict[str, str] = {}
    """Request fields that this backend calls by another name."""
    finishes: dict[str, Finish] = {}
    """Finish reasons that this backend documents beyond its protocol's."""
    finish_names: str | None = None
    """The protocol whose finish reasons a library promises. Without it, its upstream's will do."""
    list_only: bool = False
    """The backend takes stops only as a list, though its protocol also allows a bare string."""
    options: list[Literal["include_stop_str_in_output", "min_tokens", "stop_token_ids"]] = []
    concurrency: Annotated[int, Field(ge=1, le=64)] = 4
    requests_per_minute: Annotated[float, Field(gt=0)] | None = None
    tokens_per_minute: Annotated[float, Field(gt=0)] | None = None
    timeout: Annotated[float, Field(gt=0, le=3600)] = 60
    """Seconds from sending a request to its last byte."""
    thinking_tokens: Annotated[int, Field(ge=0)] = 2048
    """Added to each token limit if the model turns out to reason."""
    launch: Launch | None = None
    version: Version | None = None
    contract: dict[str, Promise] = {}
    """What the documentation promises, by behaviour question."""
    reported: dict[str, Promise] = {}
    """What others have seen it do. Only `stopcheck lint` reads this."""
    seen: dict[str, Seen] = {}
    """What public recordings show, by behaviour question."""
    known: dict[str, Known] = {}
    """Notes on its faults, each under a name of your choice."""
    newest: str | None = None
    """The newest release that is known. Reports mark an older version as behind."""
    # Of a stack, which has no file: its pieces with their names, from the caller inward.
    stack: SkipJsonSchema[tuple[tuple[str, "Provider"], ...]] = ()
    # Of a twin, once a run has measured it.
    fit: SkipJsonSchema[Fit | None] = None

    @field_validator("protocol", "upstream", "finish_names")
    @classmethod
    def _known_protocol(cls, name: str | None) -> str | None:
        if name is not None and name not in PROTOCOLS:
            raise ValueError(f"unknown protocol {name}. {suggestion(name, PROTOCOLS)}")
        return name

    @field_validator("url")
    @classmethod
    def _is_address(cls, url: str) -> str:
        return url if not url or VARIABLE.search(url) else checked_url(url)

    @field_validator("model")
    @classmethod
    def _is_a_models_name(cls, name: str, info: ValidationInfo) -> str:
        if not (name or info.data.get("why_no_model")):
            raise ValueError("the model's name is empty")
        if name != (bare := name.strip(_CURLY_QUOTES)):
            raise ValueError(f"the model's name is in curly quotes. Write {bare}")
        return name

    @field_validator("key_env", "other_key_env")
    @classmethod
    def _is_a_name(cls, name: str | None) -> str | None:
        # The value is not repeated, in case it is the key itself.
        if name is not None and not re.fullmatch(r"[A-Z_][A-Z0-9_]*|[a-z_]+", name):
            raise ValueError("key_env is a variable's name, such as MY_API_KEY, and not the key")
        return name

    @field_validator("contract", "reported")
    @classmethod
    def _counts_stops(cls, contract: dict[str, Promise]) -> dict[str, Promise]:
        if "most-stops" in contract and not contract["most-stops"].answer.isdecimal():
            raise ValueError("the answer to most-stops is a number")
        return contract

    @model_validator(mode="before")
    @classmethod
    def _with_implied_keys(cls, fields: object) -> object:
        if not isinstance(fields, dict):
            return fields
        protocol = str(fields.get("protocol"))
        if any(fields.get(key) for key in ("upstream", "tokenizer", "like")):
            fields = {"scripted": True, **fields}
        if fields.get("upstream"):
            path = "/v1" if protocol.startswith("openai") else ""
            url = f"http://127.0.0.1:8080{path}" if over_http(protocol) else ""
            fields = {"url": url, **fields}
        # A layer's upstream requests are paired with ours by their order.
        if fields.get("upstream") or (protocol in PROTOCOLS and not PROTOCOLS[protocol].concurrent):
            fields = {**fields, "concurrency": 1}
        return fields

    @model_validator(mode="after")
    def _can_be_reached(self) -> Self:
        if not self.url and self.speaks.over_http:
            raise ValueError("the key url is missing")
        if (name := self.upstream) and not over_http(name):
            raise ValueError(f"upstream names an HTTP protocol, such as mistral, and not {name}")
        if self.like and (self.tokenizer or self.upstream):
            raise ValueError("like goes with an engine, and brings its own tokenizer")
        if not self.launch and self.must_be_launched:
            raise ValueError("the key launch is missing. It says how to start the program")
        return self

    @property
    def speaks(self) -> Protocol:
        return PROTOCOLS[self.protocol]

    @property
    def stand_in(self) -> str | None:
        """The dialect of the reference server behind it, if that is where requests end."""
        return (self.stack[-1][1] if self.stack else self).upstream

    @staticmethod
    def of_stack(pieces: tuple[tuple[str, "Provider"], ...]) -> "Provider":
        """It is called like its first piece, and has the model and the cases of its last."""
        _, first = pieces[0]
        _, last = pieces[-1]
        if len(pieces) == 1:
            return first
        of_last = (
            "scripted",
            "tokenizer",
            "like",
            "token_worker",
            "tags",
            "thinking_tokens",
            "ends",
        )
        fields = {key: getattr(last, key) for key in of_last}
        fields["timeout"] = max(piece.timeout for _, piece in pieces)
        return first.model_copy(update=fields | {"stack": pieces, "family": None, "newest": None})

    @property
    def must_be_launched(self) -> bool:
        """Stopcheck has to give it its upstream's address, or hold its pipes."""
        return bool(self.upstream) or not self.speaks.over_http

    @property
    def ends_turns(self) -> bool:
        """Whether the model's end token reaches it. A layer or a bare matcher never sees one."""
        has_model = self.speaks.over_http or (self.launch and self.launch.names_folder)
        return bool(has_model) and not (self.stand_in or self.token_worker)

    @property
    def kind(self) -> Kind:
        return kind_of(layer=bool(self.upstream), local=self.scripted or bool(self.launch))

    @property
    def takes_bare_string(self) -> bool:
        return self.speaks.takes_bare_string and not self.list_only

    @property
    def body_secrets(self) -> list[str]:
        """Some gateways take a provider's key in the body."""
        fields = [self.body, self.model_body, self.force, self.less_reasoning]
        return [text for name, text in texts_in(fields) if is_secret(name, text)]

    @property
    def secrets(self) -> list[str]:
        """What a backend or its log may repeat."""
        found = [os.environ.get(self.key_env or "", "").strip(), *self.body_secrets]
        found += [inner for text in self.body_secrets for inner in secrets_in_text(text)]
        found += secrets_in_command((), self.headers)
        if self.launch:
            found += self.launch.secrets
        return found

    def with_key_at_hand(self) -> Self:
        is_set = (name for name in (self.key_env, self.other_key_env) if os.getenv(name or ""))
        return self.model_copy(update={"key_env": next(is_set, self.key_env)})

    def with_twin_it_needs(self) -> Self:
        settings = self.launch.formats.get(self.like or "") if self.launch else None
        return self.model_copy(update={"like": (settings and settings.like) or self.like})

    def meanings(self, mode: Mode) -> dict[str, tuple[Finish, ...]]:
        """What each finish reason can mean on this backend."""
        meanings: dict[str, tuple[Finish, ...]] = {}
        for name in self._finish_protocols():
            meanings |= PROTOCOLS[name].finishes
            if mode == "stream":
                meanings |= PROTOCOLS[name].stream_finishes
        return meanings | {reason: (finish,) for reason, finish in self.finishes.items()}

    def _finish_protocols(self) -> list[str]:
        """The protocols whose finish reasons it may give. Where they differ, a later one wins."""
        if self.finish_names:
            return [self.finish_names]
        if not self.speaks.from_library:
            return [self.protocol]
        return [name for name in (self.stand_in, self.upstream, self.protocol) if name]


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """`base` with `changes` laid over it, mapping by mapping. None removes a key."""
    result = dict(base)
    for key, value in changes.items():
        if value is None:
            result.pop(key, None)
        elif isinstance(value, dict) and isinstance(result.get(key), dict):
            result[key] = merged(result[key], value)
        else:
            result[key] = value
    return result


def overlaid(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """A provider's keys with some changed, less what was true only of the old values."""
    changed = {key for key, value in changes.items() if value != base.get(key)}
    outdated = {key for key, about in _TRUE_ONLY_OF.items() if changed & about}
    fields = {key: value for key, value in base.items() if key not in outdated} | dict(changes)
    for key in ("launch", "known"):
        if base.get(key) and isinstance(changes.get(key), dict):
            fields[key] = merged(base[key], changes[key])
    return fields


def load_provider(path: Path, others: Mapping[str, Path]) -> Provider:
    return _loaded(path, others, ())[0]


def _loaded(
    path: Path, others: Mapping[str, Path], children: tuple[Path, ...]
) -> tuple[Provider, Any]:
    """The provider, and its keys as written, which is what a file that extends it inherits."""
    document = Document(path)
    value = document.value
    parent = value.get("extends") if isinstance(value, dict) else None
    if isinstance(parent, str):
        if parent not in others:
            raise document.error(["extends"], f"no provider {parent}. {suggestion(parent, others)}")
        if others[parent] in (*children, path):
            raise document.error(["extends"], f"{parent} extends itself. Use another file name.")
        _, inherited = _loaded(others[parent], others, (*children, path))
        value = overlaid(inherited, value)
    provider = document.validate(Provider, value)
    _check_answers(provider, document)
    return provider, value


def _check_answers(provider: Provider, document: Document) -> None:
    for key, promises in (("contract", provider.contract), ("reported", provider.reported)):
        for question, promise in promises.items():
            if question not in QUESTIONS:
                cause = f"unknown question {question}. {suggestion(question, QUESTIONS)}"
                raise document.error([key, question], cause)
            answers = QUESTIONS[question].answers
            if answers and promise.answer not in answers:
                cause = f"{question} has no such answer. {suggestion(promise.answer, answers)}"
                raise document.error([key, question, "answer"], cause)
