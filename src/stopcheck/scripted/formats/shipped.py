"""The formats that are known by name. Each is a file that says where its template is."""

from base64 import b64decode
from dataclasses import replace
from functools import cache
from pathlib import Path

from stopcheck.base.downloads import text_in_package
from stopcheck.base.yamlfile import Document, Strict
from stopcheck.scripted import tokenizer, vocabulary
from stopcheck.scripted.formats.format import Ends, Format
from stopcheck.scripted.vocabulary import Token
from stopcheck.spec.script import Piece


def _files_in(folder: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted(Path(__file__).with_name(folder).glob("*.yaml"))}


FAMILIES = _files_in("names")
_VOCABULARIES = _files_in("vocabularies")
NAMES = [*FAMILIES, *_VOCABULARIES]


class _Shipped(Strict):
    package: str
    template: str  # its path in the package
    sha256: str
    special: list[str]  # markers that the model has as special tokens
    ordinary: list[str] = []
    start: str | None = None
    ends: list[str]
    signs: list[str]  # what the template of any model of the family has


class _Vocabulary(Strict):
    """A family's real vocabulary, which is in tiktoken's format."""

    family: str
    package: str
    file: str
    sha256: str
    words: list[str]  # the patterns by which a text is split
    special: dict[str, int]  # the id of each


@cache
def _shipped(name: str) -> _Shipped:
    document = Document(FAMILIES[name])
    return document.validate(_Shipped, document.value)


@cache
def _vocabulary(name: str) -> _Vocabulary:
    document = Document(_VOCABULARIES[name])
    return document.validate(_Vocabulary, document.value)


def family_named(name: str) -> str:
    return _vocabulary(name).family if name in _VOCABULARIES else name


def read_shipped(name: str) -> Format:
    format = _read_family(family_named(name))
    if name in FAMILIES:
        return format
    loaded = _read_vocabulary(name)
    return replace(format, markers=loaded.markers, tokenizer=loaded)


def _read_vocabulary(name: str) -> tokenizer.Tokenizer:
    facts = _vocabulary(name)
    lines = text_in_package(facts.package, facts.file, facts.sha256).splitlines()
    pieces = [Piece(b64decode(line.split()[0])) for line in lines]
    markers = {index: marker for marker, index in facts.special.items()}
    for index in range(len(pieces), max(markers) + 1):
        marker = markers.get(index, f"<|reserved_{index}|>")
        pieces.append(Piece(marker.encode(), special=True))
    tokens = [*map(Token.byte_level, pieces)]
    merges = vocabulary.merges_of(tokens)
    made = vocabulary.byte_level(tokens, merges, "gpt-4o", "|".join(facts.words))
    return tokenizer.of_document(made.document, _VOCABULARIES[name])


def _read_family(name: str) -> Format:
    facts = _shipped(name)
    template = text_in_package(facts.package, facts.template, facts.sha256)
    markers = [Token(marker, marker.encode(), "control") for marker in facts.special]
    markers += [Token(marker, marker.encode(), "added") for marker in facts.ordinary]
    ends = tuple(facts.ends)
    return Format(
        FAMILIES[name], {"default": template}, markers, Ends(ends[:1], ends, ends), facts.start
    )


def family_of(format: Format) -> str | None:
    """The name whose settings an engine's users would give it for this format."""
    text = "".join(format.templates.values())
    return next((it for it in FAMILIES if all(sign in text for sign in _shipped(it).signs)), None)
