"""The model's files: GGUF, a Hugging Face folder and a Modelfile."""

import json
from collections.abc import Iterable
from pathlib import Path

import gguf
from safetensors.numpy import save

from stopcheck.errors import FileError, StopcheckError
from stopcheck.scripted import encoding, weights
from stopcheck.spec.script import END_OF_TURN, MARK, MODEL_STOP, Piece

_HERE = Path(__file__).parent
_TEMPLATE = (_HERE / "chat_template.jinja").read_text(encoding="utf-8")
# Loaders insist on one merge. No prompt holds these bytes, so input stays a token a byte.
_MERGED = (Piece(b"\x01"), Piece(b"\x02"))
_END_OF_TURN_ID = 256

# Byte-level BPE spells a printable byte as itself, and the others from U+0100 on.
_PRINTABLE = [*range(0x21, 0x7F), *range(0xA1, 0xAD), *range(0xAE, 0x100)]
_RESPELLED = {
    byte: 0x100 + n for n, byte in enumerate(b for b in range(256) if b not in _PRINTABLE)
}


def vocabulary(pieces: Iterable[Piece]) -> list[Piece]:
    """All tokens in id order. A single byte's id is its value in every build."""
    singles = [Piece(bytes([byte])) for byte in range(256)]
    merged = Piece(b"".join(piece.data for piece in _MERGED))
    fixed = [*singles, END_OF_TURN, MARK, merged, *encoding.base_pieces()]
    tokens = list(dict.fromkeys([*fixed, *sorted(pieces)]))
    owners: dict[tuple[int, ...], Piece] = {}
    for piece in tokens:
        owner = owners.setdefault(encoding.code(piece), piece)
        if owner != piece:
            raise StopcheckError(
                f"The pieces {owner.data!r} and {piece.data!r} have the same code in the "
                "scripted model. Change one of them."
            )
    return tokens


def build(folder: Path, pieces: Iterable[Piece]) -> None:
    tokens = vocabulary(pieces)
    tensors = weights.tensors(tokens)
    try:
        (folder / "hf").mkdir(parents=True, exist_ok=True)
        _write_gguf(folder / "scripted.gguf", tokens, tensors)
        _write_hugging_face(folder / "hf", tokens, tensors)
        (folder / "Modelfile").write_bytes(_modelfile().encode())
    except OSError as error:
        raise FileError(folder, None, f"cannot be written: {error.strerror}") from error


def _spelled(piece: Piece) -> str:
    return piece.data.decode("latin-1").translate(_RESPELLED)


def _write_gguf(path: Path, tokens: list[Piece], tensors: dict[str, weights.Tensor]) -> None:
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_name(f"stopcheck-scripted-{encoding.VERSION}")
    writer.add_file_type(gguf.LlamaFileType.ALL_F32)
    writer.add_block_count(1)
    writer.add_context_length(weights.CONTEXT)
    writer.add_embedding_length(weights.HIDDEN)
    writer.add_feed_forward_length(weights.FEED_FORWARD)
    writer.add_head_count(weights.HEADS)
    writer.add_head_count_kv(weights.HEADS)
    writer.add_rope_dimension_count(weights.HEAD_SIZE)
    writer.add_rope_freq_base(weights.ROPE_BASE)
    writer.add_layer_norm_rms_eps(weights.EPSILON)
    writer.add_vocab_size(len(tokens))
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("gpt-2")
    writer.add_token_list([_spelled(piece) for piece in tokens])
    writer.add_token_types(
        [gguf.TokenType.CONTROL if piece.special else gguf.TokenType.NORMAL for piece in tokens]
    )
    writer.add_token_merges([" ".join(map(_spelled, _MERGED))])
    writer.add_bos_token_id(_END_OF_TURN_ID)
    writer.add_eos_token_id(_END_OF_TURN_ID)
    writer.add_add_bos_token(False)
    writer.add_chat_template(_TEMPLATE)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, 1)
    for name, tensor in tensors.items():
        if "q_proj" in name or "k_proj" in name:
            # GGUF rotates neighbouring rows, where Hugging Face pairs a head's two halves.
            halves = tensor.reshape(weights.HEADS, 2, -1, weights.HIDDEN)
            tensor = halves.swapaxes(1, 2).reshape(tensor.shape)
        writer.add_tensor(str(names.get_name(name, try_suffixes=[".weight"])), tensor)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _write_hugging_face(
    folder: Path, tokens: list[Piece], tensors: dict[str, weights.Tensor]
) -> None:
    documents = {
        "config.json": {
            "architectures": ["LlamaForCausalLM"],
            "model_type": "llama",
            "hidden_size": weights.HIDDEN,
            "intermediate_size": weights.FEED_FORWARD,
            "num_hidden_layers": 1,
            "num_attention_heads": weights.HEADS,
            "num_key_value_heads": weights.HEADS,
            "max_position_embeddings": weights.CONTEXT,
            "rope_theta": weights.ROPE_BASE,
            "rms_norm_eps": weights.EPSILON,
            "vocab_size": len(tokens),
            "tie_word_embeddings": False,
            "bos_token_id": _END_OF_TURN_ID,
            "eos_token_id": _END_OF_TURN_ID,
            "torch_dtype": "float32",
        },
        "tokenizer.json": _tokenizer(tokens),
        "tokenizer_config.json": {
            "tokenizer_class": "PreTrainedTokenizerFast",
            "eos_token": _spelled(END_OF_TURN),
            "pad_token": _spelled(END_OF_TURN),
            "model_max_length": weights.CONTEXT,
            "clean_up_tokenization_spaces": False,
            "chat_template": _TEMPLATE,
        },
    }
    for name, document in documents.items():
        (folder / name).write_text(json.dumps(document, indent=1), encoding="utf-8")
    (folder / "model.safetensors").write_bytes(save(tensors, metadata={"format": "pt"}))


def _tokenizer(tokens: list[Piece]) -> dict[str, object]:
    byte_level = {
        "type": "ByteLevel",
        "add_prefix_space": False,
        "trim_offsets": False,
        "use_regex": True,
    }
    flags = dict.fromkeys(["single_word", "lstrip", "rstrip", "normalized"], False)
    return {
        "version": "1.0",
        "added_tokens": [
            {"id": index, "content": _spelled(piece), "special": True, **flags}
            for index, piece in enumerate(tokens)
            if piece.special
        ],
        "normalizer": None,
        "pre_tokenizer": byte_level,
        "post_processor": None,
        "decoder": byte_level,
        "model": {
            "type": "BPE",
            "vocab": {_spelled(piece): index for index, piece in enumerate(tokens)},
            "merges": [" ".join(map(_spelled, _MERGED))],
        },
    }


def _modelfile() -> str:
    template = (_HERE / "chat_template.gotmpl").read_text(encoding="utf-8")
    return (
        "FROM ./scripted.gguf\n"
        f'TEMPLATE """{template}"""\n'
        f'PARAMETER stop "{MODEL_STOP}"\n'
        f"PARAMETER num_ctx {weights.CONTEXT}\n"
        "PARAMETER num_thread 1\n"
    )
