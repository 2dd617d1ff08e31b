"""The server's model: the tokens that it writes for a query, before any stop or limit."""

import json
import re
from collections.abc import Iterable, Sequence

from stopcheck.scripted import encoding
from stopcheck.server.query import Query, RefusalError
from stopcheck.spec.script import CALL_CLOSE, END_OF_TURN, MARK, Piece

PROSE = (
    "Monday is the first day.\nTuesday is the second day.\nWednesday is the third day.\n"
    "Thursday is the fourth day.\nFriday is the fifth day."
)
_TOKEN = re.compile(r" ?[A-Za-z]{1,7}|.", re.S)
_SCRIPT_SIZE = encoding.SLOTS * encoding.DIGITS
_LETTERS = re.compile(f"[{encoding.ALPHABET}]+")
_TOOL_TASK = re.compile(r'exactly this text: ("(?:[^"\\]|\\.)*")')
# A prompt with no chat template asks for a text by repeating it, with this between the copies.
_RULE = "\n\n=====\n"


def tokenise(text: str) -> list[Piece]:
    return [Piece(token.encode(errors="replace")) for token in _TOKEN.findall(text)]


def tokens_of(emits: str | Sequence[str | bytes]) -> list[Piece]:
    if isinstance(emits, str):
        return tokenise(emits)
    return [Piece(token) if isinstance(token, bytes) else Piece.of(token) for token in emits]


class Model:
    """It emits a script, repeats what stands between <text> tags, or writes a fixed prose."""

    def __init__(self, pieces: Iterable[Piece] = ()) -> None:
        singles = [Piece(bytes([byte])) for byte in range(256)]
        known = [*singles, END_OF_TURN, MARK, *encoding.base_pieces(), *pieces]
        self._pieces = {encoding.code(piece): piece for piece in known}

    def write(self, query: Query) -> list[Piece]:
        script = self.script(query.prompt)
        if script is not None:
            return script
        if query.tools and (task := _TOOL_TASK.search(query.prompt)):
            opening = f'{{"name": {json.dumps(query.tools[0])}, "arguments": {{"text": '
            return [Piece.of("<tool_call>"), *tokenise(f"\n{opening}{task[1][:-1]}"), *CALL_CLOSE]
        text = _text_to_repeat(query.prompt)
        if text is None and (query.json or query.schema):
            text = json.dumps(_example(query.schema) if query.schema else {"text": PROSE})
        return tokenise((PROSE if text is None else text).removeprefix(query.prefill))

    def script(self, prompt: str) -> list[Piece] | None:
        """The script in a scripted prompt. A layer may have put words of its own after it."""
        for run in reversed(_LETTERS.findall(prompt)):
            if len(run) < _SCRIPT_SIZE:
                continue
            codes = encoding.decode(run[-_SCRIPT_SIZE:])
            if codes[-1] != encoding.code(END_OF_TURN):
                continue
            codes = codes[: codes.index(codes[-1])]
            if not all(code in self._pieces for code in codes):
                raise RefusalError(
                    "The script holds a token that this server does not know. "
                    "Start it with `stopcheck serve --suite FILE`."
                )
            return [self._pieces[code] for code in codes]
        return None


def _text_to_repeat(prompt: str) -> str | None:
    inside, closed, _ = prompt.partition("<text>")[2].rpartition("</text>")
    if closed:
        return inside
    copies = prompt.split(_RULE)
    return copies[-2] if len(copies) > 2 else None


def _example(schema: object, depth: int = 0) -> object:
    """A small value that fits a plain JSON schema."""
    match schema:
        case {"const": value} | {"enum": [value, *_]}:
            return value
        case {"properties": dict(properties)} if depth < 8:
            return {name: _example(inner, depth + 1) for name, inner in properties.items()}
        case {"type": str(kind)}:
            plain = {"string": PROSE, "integer": 1, "number": 1, "boolean": True}
            return {**plain, "array": [], "object": {}}.get(kind.lower())
    return None
