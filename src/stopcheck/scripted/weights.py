"""The weights, by formula. docs/scripted-model.md explains why they work."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stopcheck.scripted.encoding import ALPHABET
from stopcheck.scripted.model import Blueprint

HEAD_SIZE = 64
FEED_FORWARD = 32
ROPE_BASE = 10000.0
EPSILON = 1e-6

# The dimensions of the residual stream.
_LETTERS = len(ALPHABET)  # the first 32 hold the token's own letter
_CONSTANT = 32
_NOT_A_LETTER = 33
_COPIED = 64  # from here on, 32 for the letter that each head fetched
_FREQUENCIES = 16

Tensor = NDArray[np.floating[Any]]


def heads(blueprint: Blueprint) -> int:
    """One for each digit of a code."""
    return len(blueprint.codes[0])


def hidden(blueprint: Blueprint) -> int:
    return heads(blueprint) * HEAD_SIZE


def _zeros(*shape: int) -> Tensor:
    return np.zeros(shape, np.float32)


def tensors(blueprint: Blueprint) -> dict[str, Tensor]:
    """Every tensor, under its Hugging Face name."""
    layer = "model.layers.0"
    size = hidden(blueprint)
    ones = [f"{layer}.input_layernorm", f"{layer}.post_attention_layernorm", "model.norm"]
    named = {
        "model.embed_tokens": _embedding(blueprint),
        **{f"{layer}.self_attn.{k}_proj": value for k, value in _attention(blueprint).items()},
        f"{layer}.mlp.gate_proj": _zeros(FEED_FORWARD, size),
        f"{layer}.mlp.up_proj": _zeros(FEED_FORWARD, size),
        f"{layer}.mlp.down_proj": _zeros(size, FEED_FORWARD),
        **{name: np.ones(size, np.float32) for name in ones},
        "lm_head": _output_head(blueprint),
    }
    return {f"{name}.weight": value for name, value in named.items()}


def _embedding(blueprint: Blueprint) -> Tensor:
    shape = (len(blueprint.codes), hidden(blueprint))
    table = np.zeros(shape, np.float16 if blueprint.is_large else np.float32)
    table[:, [_CONSTANT, _NOT_A_LETTER]] = 1
    table[blueprint.digit_ids, _NOT_A_LETTER] = 0
    table[blueprint.digit_ids, np.arange(_LETTERS)] = 1
    return table


def _attention(blueprint: Blueprint) -> dict[str, Tensor]:
    size = hidden(blueprint)
    query, key, value, output = (_zeros(size, size) for _ in range(4))
    norm_gain = math.sqrt(size / 2)
    sharpness = math.sqrt(40 * math.sqrt(HEAD_SIZE)) / norm_gain
    pairs = np.arange(_FREQUENCIES)
    letters = np.arange(_LETTERS)
    frequencies = ROPE_BASE ** (-2 * pairs / HEAD_SIZE)
    for head in range(heads(blueprint)):
        first = head * HEAD_SIZE
        # The query is the key turned back by this distance, so RoPE lines them up only there.
        distance = (heads(blueprint) - head) * blueprint.slots - 1 + blueprint.suffix_tokens
        angles = -distance * frequencies
        key[first + pairs, _CONSTANT] = sharpness
        query[first + pairs, _CONSTANT] = sharpness * np.cos(angles)
        query[first + HEAD_SIZE // 2 + pairs, _CONSTANT] = sharpness * np.sin(angles)
        value[first + letters, letters] = 1 / norm_gain
        output[_COPIED + head * _LETTERS + letters, first + letters] = 1
    return {"q": query, "k": key, "v": value, "o": output}


def _output_head(blueprint: Blueprint) -> Tensor:
    digits = heads(blueprint)
    scale = 30 / math.sqrt(hidden(blueprint) / (digits + 2))
    # In 16 bits, an engine may convert the whole table again for every token that it writes.
    table = _zeros(len(blueprint.codes), hidden(blueprint))
    # Only a token with all its digits right comes out above zero.
    table[:, _CONSTANT] = -(digits - 0.5) * scale
    columns = _COPIED + _LETTERS * np.arange(digits) + np.array(blueprint.codes)
    np.put_along_axis(table, columns, scale, axis=1)
    return table
