"""The weights, by formula. docs/scripted-model.md explains why they work."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from stopcheck.scripted.encoding import ALPHABET, DIGITS, SLOTS, TURN_SUFFIX, code
from stopcheck.spec.script import Piece

HEADS = DIGITS
HEAD_SIZE = 64
HIDDEN = HEADS * HEAD_SIZE
FEED_FORWARD = 32
CONTEXT = 2048
ROPE_BASE = 10000.0
EPSILON = 1e-6

# The residual stream: 32 dimensions for the token's own letter, these two, and from
# _COPIED on, 32 for the letter that each head fetched.
_LETTERS = len(ALPHABET)
_CONSTANT, _NOT_A_LETTER, _COPIED = 32, 33, 64
_FREQUENCIES = 16

Tensor = NDArray[np.float32]


def _zeros(*shape: int) -> Tensor:
    return np.zeros(shape, np.float32)


def tensors(vocabulary: Sequence[Piece]) -> dict[str, Tensor]:
    """Every tensor, under its Hugging Face name."""
    layer = "model.layers.0"
    ones = [f"{layer}.input_layernorm", f"{layer}.post_attention_layernorm", "model.norm"]
    named = {
        "model.embed_tokens": _embedding(vocabulary),
        **{f"{layer}.self_attn.{name}_proj": value for name, value in _attention().items()},
        f"{layer}.mlp.gate_proj": _zeros(FEED_FORWARD, HIDDEN),
        f"{layer}.mlp.up_proj": _zeros(FEED_FORWARD, HIDDEN),
        f"{layer}.mlp.down_proj": _zeros(HIDDEN, FEED_FORWARD),
        **{name: np.ones(HIDDEN, np.float32) for name in ones},
        "lm_head": _output_head(vocabulary),
    }
    return {f"{name}.weight": value for name, value in named.items()}


def _embedding(vocabulary: Sequence[Piece]) -> Tensor:
    letters = {Piece.of(letter): index for index, letter in enumerate(ALPHABET)}
    table = _zeros(len(vocabulary), HIDDEN)
    table[:, _CONSTANT] = 1
    for row, piece in enumerate(vocabulary):
        table[row, letters.get(piece, _NOT_A_LETTER)] = 1
    return table


def _attention() -> dict[str, Tensor]:
    query, key, value, output = (_zeros(HIDDEN, HIDDEN) for _ in range(4))
    norm_gain = math.sqrt(HIDDEN / 2)
    sharpness = math.sqrt(40 * math.sqrt(HEAD_SIZE)) / norm_gain
    pairs, letters = np.arange(_FREQUENCIES), np.arange(_LETTERS)
    frequencies = ROPE_BASE ** (-2 * pairs / HEAD_SIZE)
    for head in range(HEADS):
        first = head * HEAD_SIZE
        # The query is the key turned back by this distance, so RoPE lines them up only there.
        distance = (HEADS - head) * SLOTS - 1 + len(TURN_SUFFIX)
        angles = -distance * frequencies
        key[first + pairs, _CONSTANT] = sharpness
        query[first + pairs, _CONSTANT] = sharpness * np.cos(angles)
        query[first + HEAD_SIZE // 2 + pairs, _CONSTANT] = sharpness * np.sin(angles)
        value[first + letters, letters] = 1 / norm_gain
        output[_COPIED + head * _LETTERS + letters, first + letters] = 1
    return {"q": query, "k": key, "v": value, "o": output}


def _output_head(vocabulary: Sequence[Piece]) -> Tensor:
    scale = 30 / math.sqrt(HIDDEN / (HEADS + 2))
    table = _zeros(len(vocabulary), HIDDEN)
    # Only a token with all six digits right comes out above zero.
    table[:, _CONSTANT] = -(DIGITS - 0.5) * scale
    for row, piece in enumerate(vocabulary):
        for head, digit in enumerate(code(piece)):
            table[row, _COPIED + head * _LETTERS + digit] = scale
    return table
