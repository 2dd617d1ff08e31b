"""The formats that are known by name. Each is a file that says where its template is."""

from functools import cache
from pathlib import Path

from stopcheck.base.downloads import text_in_package
from stopcheck.base.yamlfile import Document, Strict
from stopcheck.scripted.formats.format import Ends, Format
from stopcheck.scripted.vocabulary import Token

FILES = {path.stem: path for path in sorted(Path(__file__).with_name("names").glob("*.yaml"))}


class _Shipped(Strict):
    package: str
    template: str  # its path in the package
    sha256: str
    special: list[str]  # markers that the model has as special tokens
    ordinary: list[str] = []
    start: str | None = None
    ends: list[str]
    signs: list[str]  # what the template of any model of the family has


@cache
def _shipped(name: str) -> _Shipped:
    document = Document(FILES[name])
    return document.validate(_Shipped, document.value)


def read_shipped(name: str) -> Format:
    facts = _shipped(name)
    template = text_in_package(facts.package, facts.template, facts.sha256)
    markers = [Token(marker, marker.encode(), "control") for marker in facts.special]
    markers += [Token(marker, marker.encode(), "added") for marker in facts.ordinary]
    ends = tuple(facts.ends)
    return Format(
        FILES[name], {"default": template}, markers, Ends(ends[:1], ends, ends), facts.start
    )


def family_of(format: Format) -> str | None:
    """The name whose settings an engine's users would give it for this format."""
    text = "".join(format.templates.values())
    return next((it for it in FILES if all(sign in text for sign in _shipped(it).signs)), None)
