"""A real model's tokenizer, from a SentencePiece model, a tokenizer.json or a tekken.json."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from stopcheck.errors import FileError, StopcheckError
from stopcheck.scripted import vocabulary
from stopcheck.scripted.vocabulary import SPACE, Json, Token, Vocabulary
from stopcheck.spec.script import Piece

_KINDS = "a SentencePiece model, a tokenizer.json or a tekken.json"
_BYTE = re.compile(r"<0x([0-9A-F]{2})>")
# A tokenizer may treat the start of a text specially, so a text to split follows this.
_ANCHOR = "7"


@dataclass(frozen=True)
class Tokenizer:
    tokens: list[Token]  # by id
    encode_text: Callable[[str], list[int]]
    # It takes seconds to make, and only a build needs it. None for a kind that no Llama has.
    vocabulary: Callable[[], Vocabulary] | None

    def encode(self, text: str) -> list[int]:
        """The ids of `text` in the middle of a longer one."""
        anchor = self.encode_text(_ANCHOR)
        joined = self.encode_text(_ANCHOR + text)
        return joined[len(anchor) :] if joined[: len(anchor)] == anchor else self.encode_text(text)

    @property
    def markers(self) -> list[Token]:
        return [token for token in self.tokens if token.kind in ("control", "added")]

    def names_of(self, ids: Sequence[object], file: Path) -> tuple[str, ...]:
        """Of the ids that a file gives."""
        names = []
        for index in ids:
            if not (isinstance(index, int) and 0 <= index < len(self.tokens)):
                raise FileError(file, None, f"names the token {index}, which the vocabulary lacks")
            names.append(self.tokens[index].name)
        return tuple(names)

    def split(self, text: str) -> list[str]:
        return [self.tokens[index].data.decode(errors="replace") for index in self.encode(text)]

    def containing(self, text: str) -> list[str]:
        texts = {token.data.decode(errors="replace") for token in self.tokens}
        return sorted((each for each in texts if text in each), key=lambda t: (len(t), t))


def locate(name: str | Path) -> Path:
    """A file, or by its bare name one of those that the mistral-common package ships."""
    path = Path(name).expanduser()
    package = find_spec("mistral_common")
    places = [path]
    if package and package.origin and path.name == str(name):
        places.append(Path(package.origin).with_name("data") / path)
    if found := next((place for place in places if place.is_file()), None):
        return found
    hint = "" if package else " Mistral's own come with: pip install 'stopcheck[tokenizers]'"
    raise FileError(path, None, f"is not a file. Name {_KINDS}.{hint}")


def load(name: str | Path) -> Tokenizer:
    path = locate(name)
    with _reading(path):
        content = path.read_bytes()
        # A SentencePiece model is a protocol buffer, and its first field's tag is a newline.
        if content.startswith(b"\n") and not content.lstrip().startswith(b"{"):
            return _sentencepiece(content)
        document = json.loads(content)
        return _tekken(document) if "config" in document else _hugging_face(document)


def of_document(document: Json, source: Path) -> Tokenizer:
    """Of a tokenizer.json that was made from another file."""
    with _reading(source):
        return _hugging_face(document)


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise StopcheckError(
            f"A real vocabulary needs the package {error.name}. In the stopcheck repository: "
            "pip install '.[tokenizers]'"
        ) from error
    except Exception as error:  # tokenizers raises nothing narrower
        raise FileError(path, None, f"is not {_KINDS}: {error}") from error


def _sentencepiece(content: bytes) -> Tokenizer:
    from sentencepiece import SentencePieceProcessor

    model = SentencePieceProcessor(model_proto=content)

    def token(index: int) -> Token:
        name = model.id_to_piece(index)
        if model.is_control(index) or model.is_unknown(index):
            return Token(name, name.encode(), "control" if model.is_control(index) else "unknown")
        return _spaced(name, name.replace(SPACE, " "), model.get_score(index))

    tokens = [token(index) for index in range(model.get_piece_size())]
    return Tokenizer(tokens, model.encode, partial(vocabulary.sentencepiece, tokens))


def _spaced(name: str, text: str, score: float) -> Token:
    """A token of a SentencePiece vocabulary, which falls back on bytes for what it lacks."""
    if byte := _BYTE.fullmatch(name):
        return Token(name, bytes.fromhex(byte[1]), "byte")
    return Token(name, text.encode(), "normal", score)


def _tekken(document: Json) -> Tokenizer:
    from mistral_common.tokens.tokenizers.base import TokenizerVersion
    from mistral_common.tokens.tokenizers.tekken import Tekkenizer

    config = document["config"]
    model = Tekkenizer(
        vocab=document["vocab"],
        special_tokens=document.get("special_tokens") or list(Tekkenizer.DEPRECATED_SPECIAL_TOKENS),
        pattern=config["pattern"],
        vocab_size=config["default_vocab_size"],
        num_special_tokens=config["default_num_special_tokens"],
        version=TokenizerVersion.v3,  # it decides only how a conversation is framed
    )
    controls = model.num_special_tokens
    pieces = [Piece(name.encode(), special=True) for name in model.vocab()[:controls]]
    pieces += [Piece(model.id_to_byte_piece(index)) for index in range(controls, model.n_words)]
    tokens = [Token.byte_level(piece) for piece in pieces]

    def for_engines() -> Vocabulary:
        merges = vocabulary.merges_of(tokens)
        return vocabulary.byte_level(tokens, merges, "tekken", config["pattern"])

    return Tokenizer(tokens, partial(model.encode, bos=False, eos=False), for_engines)


def _hugging_face(document: Json) -> Tokenizer:
    import tokenizers

    document = {**document, "padding": None, "truncation": None}
    model = tokenizers.Tokenizer.from_str(json.dumps(document))
    if hasattr(model, "compile"):  # needed from version 1 on
        model = model.compile()

    def encode(text: str) -> list[int]:
        return list(model.encode(text, add_special_tokens=False).ids)

    added = _added_tokens(document)
    names = {index: name for name, index in model.get_vocab(with_added_tokens=False).items()}
    names = {index: name for index, name in names.items() if index not in added}
    splitter = _splitter(document)
    if splitter:
        known = {i: Token(name, vocabulary.byte_level_data(name)) for i, name in names.items()}
    else:
        anchor = encode(_ANCHOR)
        scores = _scores(document["model"])
        size = len(model.decode(anchor))
        texts = [model.decode([*anchor, index]) for index in names]
        known = {
            index: _spaced(name, text[size:], scores.get(name, 0.0))
            for (index, name), text in zip(names.items(), texts, strict=True)
        }
    known |= added
    tokens = [known.get(i) or Token(f"[PAD{i}]", b"", "unused") for i in range(max(known) + 1)]
    is_for_llama = splitter or any(name.startswith(SPACE) for name in names.values())
    for_engines = partial(Vocabulary, tokens, splitter, document)
    return Tokenizer(tokens, encode, for_engines if is_for_llama else None)


def _added_tokens(document: Json) -> dict[int, Token]:
    added = {}
    for entry in document.get("added_tokens") or ():
        name = entry["content"]
        added[int(entry["id"])] = Token(
            name, name.encode(), "control" if entry["special"] else "added"
        )
    return added


def _splitter(document: Json) -> str | None:
    """The nearest of GGUF's ways to split words. They differ in how a prompt is read, no more."""
    steps = json.dumps([document.get("pre_tokenizer"), document.get("decoder")])
    if "ByteLevel" not in steps:
        return None
    if "p{Lu}" in steps:
        return "tekken"
    if "Regex" not in steps:
        return "gpt-2"
    return "llama-bpe" if document["model"].get("ignore_merges") else "qwen2"


def _scores(model: Json) -> dict[str, float]:
    """SentencePiece joins the pair whose result scores highest, and BPE the earliest merge."""
    if isinstance(model["vocab"], list):
        return dict(model["vocab"])
    merges = enumerate(vocabulary.merges_in(model))
    return {merge.replace(" ", ""): -rank for rank, merge in reversed(list(merges))}
