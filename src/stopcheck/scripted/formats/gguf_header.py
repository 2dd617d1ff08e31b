"""The format of a GGUF file. Only its header is read, so the rest may be missing."""

import struct
from pathlib import Path
from typing import IO, Any

from stopcheck.errors import FileError
from stopcheck.scripted import tokenizer, vocabulary
from stopcheck.scripted.formats.format import Ends, Format
from stopcheck.scripted.tokenizer import Tokenizer
from stopcheck.scripted.vocabulary import Kind, Token

# By GGUF's number for the type.
_NUMBERS = dict(zip((0, 1, 2, 3, 4, 5, 6, 7, 10, 11, 12), "BbHhIif?Qqd", strict=True))
_STRING = 8
_ARRAY = 9
_KINDS: dict[int, Kind] = {2: "unknown", 3: "control", 4: "added", 5: "unused", 6: "byte"}
_MOST_ITEMS = 2**24  # of an array, and bytes of a string
_END_KEYS = ("eos_token_id", "eot_token_id", "eom_token_id")


def read_gguf(path: Path) -> Format:
    try:
        with path.open("rb") as file:
            if file.read(4) != b"GGUF":
                cause = "is not a GGUF file. Name one, or a Hugging Face folder"
                raise FileError(path, None, cause)
            fields = _fields(file)
        loaded = _tokenizer(fields, path)
    except OSError as error:
        raise FileError(path, None, f"cannot be read: {error.strerror}") from error
    except (struct.error, ValueError, LookupError, TypeError) as error:
        raise FileError(path, None, "has a header that is cut short or damaged") from error
    keys = {"default": "tokenizer.chat_template", "tool_use": "tokenizer.chat_template.tool_use"}
    templates = {name: str(fields[key]) for name, key in keys.items() if fields.get(key)}
    if "default" not in templates:
        raise FileError(path, None, "has no chat template")

    def named(*keys: str) -> tuple[str, ...]:
        return loaded.names_of([fields[key] for key in keys if key in fields], path)

    ends = named(*_END_KEYS) + loaded.names_of(fields.get("eos_token_ids", ()), path)
    if not ends:
        raise FileError(path, None, "names no end token")
    start = next(iter(named("bos_token_id")), None)
    return Format(path, templates, loaded.markers, Ends(ends[:1], ends, ends), start, loaded)


def _fields(file: IO[bytes]) -> dict[str, Any]:
    """The gguf package reads every tensor's place too, and takes a minute over a vocabulary."""
    _version, _tensors, count = struct.unpack("<IQQ", file.read(20))
    fields = {}
    for _ in range(count):
        key = _value(file, _STRING).removeprefix("tokenizer.ggml.")
        fields[key] = _value(file, _number(file, "I"))
    return fields


def _number(file: IO[bytes], code: str) -> Any:
    return struct.unpack(f"<{code}", file.read(struct.calcsize(code)))[0]


def _size(file: IO[bytes]) -> int:
    if (size := int(_number(file, "Q"))) > _MOST_ITEMS:
        raise ValueError("too long")
    return size


def _value(file: IO[bytes], kind: int) -> Any:
    if kind == _STRING:
        return _number(file, f"{_size(file)}s").decode(errors="replace")
    if kind != _ARRAY:
        return _number(file, _NUMBERS[kind])
    if (inner := _number(file, "I")) == _ARRAY:
        raise ValueError("nested")
    return [_value(file, inner) for _ in range(_size(file))]


def _tokenizer(fields: dict[str, Any], path: Path) -> Tokenizer:
    if "tokens" not in fields:
        raise FileError(path, None, "has no vocabulary")
    names = fields["tokens"]
    kinds = [_KINDS.get(each, "normal") for each in fields.get("token_type") or [1] * len(names)]
    scores = fields.get("scores") or [0.0] * len(names)
    tokens = [
        Token(name, b"", kind, score)
        for name, kind, score in zip(names, kinds, scores, strict=True)
    ]
    if fields.get("model") == "gpt2":
        made = vocabulary.byte_level(tokens, fields["merges"], fields.get("pre", "gpt-2"))
    else:
        made = vocabulary.sentencepiece(tokens)
    return tokenizer.of_document(made.document, path)
