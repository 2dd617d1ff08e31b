"""The flags that point a command at a backend, declared once for every command."""

import functools
from collections.abc import Callable
from inspect import Parameter, Signature, signature
from typing import Annotated, Any

from typer import Option

from stopcheck.errors import StopcheckError
from stopcheck.launch.program import Flags
from stopcheck.run.target import Overrides
from stopcheck.scripted.formats.shipped import NAMES

LIKE_HELP = (
    "Give the scripted model the format of this Hugging Face folder or GGUF file, or one of these: "
    f"{', '.join(NAMES)}."
)


def _flag(kind: Any, name: str, metavar: str, about: str) -> Any:
    return Annotated[
        kind | None, Option(name, metavar=metavar, help=about, rich_help_panel="The backend")
    ]


_FLAGS = {
    "url": _flag(
        list[str], "--url", "BASE", "A backend that is already running. Repeat it to compare."
    ),
    "protocol": _flag(list[str], "--protocol", "NAME", "Such as openai-chat."),
    "model": _flag(list[str], "--model", "NAME", "The model to ask for."),
    "scripted": _flag(
        bool, "--scripted/--no-scripted", "", "Whether it serves the scripted model."
    ),
    "key_env": _flag(list[str], "--key-env", "VAR", "The variable that holds the key."),
    "header": _flag(
        list[str],
        "--header",
        "'NAME: VALUE'",
        "An extra header. ${VAR} reads the environment. Repeatable.",
    ),
    "binary": _flag(str, "--binary", "PATH", "The build of the engine to launch."),
    "engine_arg": _flag(
        list[str],
        "--engine-arg",
        "'ARGS'",
        "More arguments for the launch, split as by a shell. Repeatable.",
    ),
    "engine_env": _flag(
        list[str], "--engine-env", "NAME=VALUE", "A variable for the launch. Repeatable."
    ),
    "tokenizer": _flag(
        str,
        "--tokenizer",
        "FILE",
        "Build the scripted model on this SentencePiece model, tokenizer.json or tekken.json.",
    ),
    "like": _flag(str, "--like", "PATH|NAME", LIKE_HELP),
    "column": _flag(
        list[str], "--as", "COLUMN", "The column's name, with cassettes and a baseline of its own."
    ),
    "timeout": _flag(float, "--timeout", "SECONDS", "The deadline of each request."),
    "concurrency": _flag(int, "--concurrency", "N", "Requests at a time."),
}
_PER_URL = {
    "url": "--url",
    "protocol": "--protocol",
    "model": "--model",
    "key_env": "--key-env",
    "column": "--as",
}


def _overrides(given: dict[str, Any]) -> Overrides:
    headers = _parsed_headers(given.pop("header") or [])
    flags = Flags.parse(given.pop("engine_arg") or [], given.pop("engine_env") or [])
    if (given["tokenizer"] or given["like"]) and given["scripted"] is None:
        given["scripted"] = True
    first, *others = per_url = _per_url({name: given.pop(name) or [] for name in _PER_URL})
    return Overrides(
        headers=headers, flags=flags, per_url=tuple(per_url) if others else (), **first, **given
    )


def _per_url(given: dict[str, list[str]]) -> list[dict[str, Any]]:
    """A flag that is given once is for every URL. Otherwise each has its own, in order."""
    count = len(given["url"])
    if count < 2:
        return [{name: values[-1] for name, values in given.items() if values}]
    given["column"] = given["column"] or [f"url-{number + 1}" for number in range(count)]
    for name, values in given.items():
        if len(values) not in (0, 1, count):
            raise StopcheckError(f"Give {_PER_URL[name]} once, or once for each --url.")
    if len({*given["column"]}) < count:
        raise StopcheckError("Each --url needs a name of its own after --as.")
    return [
        {name: values[number % len(values)] for name, values in given.items() if values}
        for number in range(count)
    ]


def _parsed_headers(headers: list[str]) -> dict[str, str]:
    pairs = [header.partition(":") for header in headers]
    if not all(name.strip() and colon for name, colon, _ in pairs):
        raise StopcheckError("--header takes 'NAME: VALUE'.")
    return {name.strip(): value.strip() for name, _, value in pairs}


def with_backend_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Shows typer the backend's flags in place of the command's `overrides` parameter."""
    own = [p for p in signature(command).parameters.values() if p.name != "overrides"]
    flags = [
        Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=flag)
        for name, flag in _FLAGS.items()
    ]
    parameters = [*own, *flags]

    @functools.wraps(command)
    def with_flags(**given: Any) -> None:
        command(_overrides({name: given.pop(name) for name in _FLAGS}), **given)

    with_flags.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    with_flags.__annotations__ = {p.name: p.annotation for p in parameters}
    return with_flags
