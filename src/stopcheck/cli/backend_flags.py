"""The flags that point a command at a backend, declared once for every command."""

import functools
import inspect
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from stopcheck.errors import StopcheckError

if TYPE_CHECKING:
    from stopcheck.run.target import Overrides


def _flag(name: str, metavar: str, about: str) -> Any:
    return Option(name, metavar=metavar, help=about, rich_help_panel="The backend")


def _overrides(
    url: Annotated[str | None, _flag("--url", "BASE", "A backend that is already running.")] = None,
    protocol: Annotated[str | None, _flag("--protocol", "NAME", "Such as openai-chat.")] = None,
    model: Annotated[str | None, _flag("--model", "NAME", "The model to ask for.")] = None,
    scripted: Annotated[
        bool | None, _flag("--scripted/--no-scripted", "", "Whether it serves the scripted model.")
    ] = None,
    key_env: Annotated[
        str | None, _flag("--key-env", "VAR", "The variable that holds the key.")
    ] = None,
    header: Annotated[
        list[str] | None,
        _flag(
            "--header",
            "'NAME: VALUE'",
            "An extra header. ${VAR} reads the environment. Repeatable.",
        ),
    ] = None,
    binary: Annotated[
        str | None, _flag("--binary", "PATH", "The build of the engine to launch.")
    ] = None,
    engine_arg: Annotated[
        list[str] | None,
        _flag(
            "--engine-arg",
            "'ARGS'",
            "More arguments for the launch, split as by a shell. Repeatable.",
        ),
    ] = None,
    engine_env: Annotated[
        list[str] | None,
        _flag("--engine-env", "NAME=VALUE", "A variable for the launch. Repeatable."),
    ] = None,
    tokenizer: Annotated[
        str | None,
        _flag(
            "--tokenizer",
            "FILE",
            "Build the scripted model on this SentencePiece model, tokenizer.json or tekken.json.",
        ),
    ] = None,
    column: Annotated[
        str | None,
        _flag("--as", "COLUMN", "The column's name, with cassettes and a baseline of its own."),
    ] = None,
    timeout: Annotated[
        float | None, _flag("--timeout", "SECONDS", "The deadline of each request.")
    ] = None,
    concurrency: Annotated[int | None, _flag("--concurrency", "N", "Requests at a time.")] = None,
) -> "Overrides":
    from stopcheck.launch.flags import Flags
    from stopcheck.run.target import Overrides

    return Overrides(
        url=url,
        protocol=protocol,
        model=model,
        scripted=True if tokenizer and scripted is None else scripted,
        tokenizer=tokenizer,
        key_env=key_env,
        headers=_parsed_headers(header or []),
        binary=binary,
        flags=Flags.parse(engine_arg or [], engine_env or []),
        column=column,
        timeout=timeout,
        concurrency=concurrency,
    )


def _parsed_headers(headers: list[str]) -> dict[str, str]:
    pairs = [header.partition(":") for header in headers]
    if not all(name.strip() and colon for name, colon, _ in pairs):
        raise StopcheckError("--header takes 'NAME: VALUE'.")
    return {name.strip(): value.strip() for name, _, value in pairs}


def with_backend_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Shows typer the backend's flags in place of the command's `overrides` parameter."""
    flags = inspect.signature(_overrides).parameters
    own = [p for p in inspect.signature(command).parameters.values() if p.name != "overrides"]
    parameters = [p.replace(kind=p.KEYWORD_ONLY) for p in (*own, *flags.values())]

    @functools.wraps(command)
    def with_flags(**given: Any) -> None:
        overrides = _overrides(**{name: given.pop(name) for name in flags})
        command(overrides=overrides, **given)

    with_flags.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    with_flags.__annotations__ = {p.name: p.annotation for p in parameters}
    return with_flags
