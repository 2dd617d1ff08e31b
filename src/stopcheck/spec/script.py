"""The tokens that a case's script is made of."""

from collections.abc import Mapping
from typing import Any, NamedTuple

MOST_PIECES = 47
# Some engines silently drop a longer token.
MOST_PIECE_BYTES = 32


class Piece(NamedTuple):
    """One token of a script."""

    data: bytes
    special: bool = False

    @classmethod
    def of(cls, text: str) -> "Piece":
        return cls(text.encode())


Spelling = Mapping[Piece, tuple[Piece, ...]]

END_OF_TURN = Piece(b"<|endoftext|>", special=True)
# A special token that does not end the turn.
MARK = Piece(b"<|mark|>", special=True)
# A stop that comes with the model, on engines whose model files can carry one.
MODEL_STOP = "<|turn|>"
# The one tool that a case can call.
TOOL: dict[str, Any] = {
    "name": "note",
    "description": "Keep a note.",
    "parameters": {
        "type": "object",
        "properties": {"text": {"type": "string"}},
        "required": ["text"],
    },
}
# The frame of the scripted model's own format.
THINK_OPEN = Piece.of("<think>")
THINK_CLOSE = Piece.of("</think>")
CALL_OPEN = tuple(
    map(Piece.of, ["<tool_call>", "\n", '{"name": "', "note", '", "arguments": ', '{"text": "'])
)
CALL_CLOSE = tuple(map(Piece.of, ['"}', "}", "\n", "</tool_call>"]))
