"""The format of a Hugging Face folder. Its weights are not read."""

import json
from pathlib import Path
from typing import Any

from stopcheck.base.storage import read_bytes
from stopcheck.errors import FileError
from stopcheck.scripted import tokenizer
from stopcheck.scripted.formats.format import Ends, Format
from stopcheck.scripted.tokenizer import Tokenizer
from stopcheck.scripted.vocabulary import Json

_TOKENIZERS = ("tokenizer.json", "tekken.json", "tokenizer.model")
_MOST_BYTES = 2**25


def read_folder(folder: Path) -> Format:
    found = (folder / name for name in _TOKENIZERS if (folder / name).is_file())
    if (file := next(found, None)) is None:
        raise FileError(folder, None, "lacks tokenizer.json, which has the model's vocabulary")
    settings = _document(folder / "special_tokens_map.json")
    settings |= _document(folder / "tokenizer_config.json")
    source, templates = _templates(folder, settings)
    loaded = tokenizer.load(file)
    ends = Ends(
        _named(folder / "tokenizer_config.json", settings.get("eos_token"), loaded),
        _end_tokens(folder / "config.json", loaded),
        _end_tokens(folder / "generation_config.json", loaded),
    )
    if not ends.listed:
        cause = "names no end token in tokenizer_config.json, config.json or generation_config.json"
        raise FileError(folder, None, cause)
    starts = _named(folder / "tokenizer_config.json", settings.get("bos_token"), loaded)
    return Format(source, templates, loaded.markers, ends, next(iter(starts), None), loaded)


def _text(path: Path) -> str:
    try:
        return read_bytes(path, _MOST_BYTES).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise FileError(path, None, "is not UTF-8 text") from error


def _document(path: Path) -> Json:
    """Empty if there is no such file."""
    if not path.is_file():
        return {}
    try:
        document = json.loads(_text(path))
    except json.JSONDecodeError as error:
        raise FileError(path, error.lineno, f"is not JSON: {error.msg}") from error
    except RecursionError as error:
        raise FileError(path, None, "is nested too deeply") from error
    if not isinstance(document, dict):
        raise FileError(path, None, "should hold a JSON object")
    return document


def _templates(folder: Path, settings: Json) -> tuple[Path, dict[str, str]]:
    """The file that has them, and the templates by name."""
    source = folder / "chat_template.jinja"
    if source.is_file():
        files = {"default": source, "tool_use": folder / "additional_chat_templates/tool_use.jinja"}
        # Jinja reads a file with Windows line endings as one without.
        texts = {name: _text(path) for name, path in files.items() if path.is_file()}
        return source, {name: text.replace("\r\n", "\n") for name, text in texts.items()}
    for name, document in (
        ("chat_template.json", _document(folder / "chat_template.json")),
        ("tokenizer_config.json", settings),
    ):
        if "default" in (templates := _by_name(document.get("chat_template"))):
            return folder / name, templates
    cause = "has no chat template, in chat_template.jinja or in tokenizer_config.json"
    raise FileError(folder, None, f"{cause}. For a vocabulary alone, use --tokenizer")


def _by_name(written: object) -> dict[str, str]:
    if isinstance(written, str) and written:
        return {"default": written}
    entries = written if isinstance(written, list) else []
    named = (each for each in entries if isinstance(each, dict) and each.get("template"))
    return {str(each.get("name")): str(each["template"]) for each in named}


def _named(path: Path, written: Any, loaded: Tokenizer) -> tuple[str, ...]:
    name = written.get("content") if isinstance(written, dict) else written
    if not name:
        return ()
    if not any(token.name == name for token in loaded.tokens):
        raise FileError(path, None, f"names the token {name}, which the vocabulary lacks")
    return (name,)


def _end_tokens(path: Path, loaded: Tokenizer) -> tuple[str, ...]:
    document = _document(path)
    # A model that also reads images keeps its text model's settings apart.
    inner = document.get("text_config")
    settings = (inner if isinstance(inner, dict) else {}) | document
    written = settings.get("eos_token_id")
    ids = written if isinstance(written, list) else [written]
    return loaded.names_of([each for each in ids if each is not None], path)
