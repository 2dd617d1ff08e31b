"""The model's files: GGUF, a Hugging Face folder and a Modelfile."""

import json
from collections.abc import Iterable
from pathlib import Path

import gguf
from safetensors.numpy import save

from stopcheck.errors import FileError
from stopcheck.scripted import encoding, weights
from stopcheck.scripted.model import Blueprint, scripted_model
from stopcheck.scripted.vocabulary import merges_in
from stopcheck.spec.script import END_OF_TURN, MODEL_STOP, Piece

_HERE = Path(__file__).parent
_TEMPLATE = (_HERE / "chat_template.jinja").read_text(encoding="utf-8")
_PROMPT_FACTS = ("codes", "digit_ids", "suffix_tokens", "end_of_turn")
_TOKEN_TYPES = {
    "normal": gguf.TokenType.NORMAL,
    "byte": gguf.TokenType.BYTE,
    "added": gguf.TokenType.USER_DEFINED,
    "control": gguf.TokenType.CONTROL,
    "unknown": gguf.TokenType.UNKNOWN,
    "unused": gguf.TokenType.UNUSED,
}


def build(folder: Path, pieces: Iterable[Piece], tokenizer: str | Path | None = None) -> None:
    """On a real tokenizer the model has that vocabulary, whatever the `pieces`."""
    blueprint = scripted_model(tokenizer).blueprint(pieces)
    tensors = weights.tensors(blueprint)
    try:
        (folder / "hf").mkdir(parents=True, exist_ok=True)
        _write_gguf(folder / "scripted.gguf", blueprint, tensors)
        _write_hugging_face(folder / "hf", blueprint, tensors)
        (folder / "Modelfile").write_bytes(_modelfile().encode())
        # With these, a worker that runs no weights can read the script from a prompt's ids.
        facts = {key: getattr(blueprint, key) for key in _PROMPT_FACTS}
        (folder / "codes.json").write_text(json.dumps({**facts, "slots": encoding.SLOTS}))
    except OSError as error:
        raise FileError(folder, None, f"cannot be written: {error.strerror}") from error


def _write_gguf(path: Path, blueprint: Blueprint, tensors: dict[str, weights.Tensor]) -> None:
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_name(f"stopcheck-scripted-{encoding.VERSION}")
    writer.add_file_type(gguf.LlamaFileType.ALL_F32)
    writer.add_block_count(1)
    writer.add_context_length(weights.CONTEXT)
    writer.add_embedding_length(weights.hidden(blueprint))
    writer.add_feed_forward_length(weights.FEED_FORWARD)
    writer.add_head_count(weights.heads(blueprint))
    writer.add_head_count_kv(weights.heads(blueprint))
    writer.add_rope_dimension_count(weights.HEAD_SIZE)
    writer.add_rope_freq_base(weights.ROPE_BASE)
    writer.add_layer_norm_rms_eps(weights.EPSILON)
    _add_vocabulary(writer, blueprint)
    writer.add_chat_template(_TEMPLATE)
    _add_tensors(writer, blueprint, tensors)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_tensors(
    writer: gguf.GGUFWriter, blueprint: Blueprint, tensors: dict[str, weights.Tensor]
) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, 1)
    for name, tensor in tensors.items():
        if "q_proj" in name or "k_proj" in name:
            # GGUF rotates neighbouring rows, where Hugging Face pairs a head's two halves.
            halves = tensor.reshape(weights.heads(blueprint), 2, -1, weights.hidden(blueprint))
            tensor = halves.swapaxes(1, 2).reshape(tensor.shape)
        # Every token is multiplied by this table, and 8 bits are enough for its values.
        kind = gguf.GGMLQuantizationType.Q8_0 if blueprint.is_large and "lm_head" in name else None
        data = gguf.quantize(tensor, kind) if kind else tensor
        writer.add_tensor(str(names.get_name(name, try_suffixes=[".weight"])), data, raw_dtype=kind)


def _add_vocabulary(writer: gguf.GGUFWriter, blueprint: Blueprint) -> None:
    tokens = blueprint.vocabulary.tokens
    splitter = blueprint.vocabulary.splitter
    writer.add_vocab_size(len(tokens))
    writer.add_tokenizer_model("gpt2" if splitter else "llama")
    writer.add_tokenizer_pre(splitter or "default")
    writer.add_token_list([token.name for token in tokens])
    writer.add_token_types([_TOKEN_TYPES[token.kind] for token in tokens])
    if splitter:
        writer.add_token_merges(merges_in(blueprint.vocabulary.document["model"]))
    else:
        writer.add_token_scores([float(token.score) for token in tokens])
    writer.add_bos_token_id(blueprint.end_of_turn)
    writer.add_eos_token_id(blueprint.end_of_turn)
    writer.add_add_bos_token(False)


def _write_hugging_face(
    folder: Path, blueprint: Blueprint, tensors: dict[str, weights.Tensor]
) -> None:
    documents = {
        "config.json": {
            "architectures": ["LlamaForCausalLM"],
            "model_type": "llama",
            "hidden_size": weights.hidden(blueprint),
            "hidden_act": "silu",
            "intermediate_size": weights.FEED_FORWARD,
            "num_hidden_layers": 1,
            "num_attention_heads": weights.heads(blueprint),
            "num_key_value_heads": weights.heads(blueprint),
            "max_position_embeddings": weights.CONTEXT,
            "rope_theta": weights.ROPE_BASE,
            "rms_norm_eps": weights.EPSILON,
            "vocab_size": len(blueprint.codes),
            "tie_word_embeddings": False,
            "bos_token_id": blueprint.end_of_turn,
            "eos_token_id": blueprint.end_of_turn,
            "torch_dtype": "float32",
        },
        "tokenizer.json": blueprint.vocabulary.document,
        "tokenizer_config.json": {
            "tokenizer_class": "PreTrainedTokenizerFast",
            "eos_token": END_OF_TURN.data.decode(),
            "pad_token": END_OF_TURN.data.decode(),
            "model_max_length": weights.CONTEXT,
            "clean_up_tokenization_spaces": False,
            "chat_template": _TEMPLATE,
        },
    }
    for name, document in documents.items():
        (folder / name).write_text(json.dumps(document, indent=1), encoding="utf-8")
    (folder / "model.safetensors").write_bytes(save(tensors, metadata={"format": "pt"}))


def _modelfile() -> str:
    template = (_HERE / "chat_template.gotmpl").read_text(encoding="utf-8")
    return (
        "FROM ./scripted.gguf\n"
        f'TEMPLATE """{template}"""\n'
        f'PARAMETER stop "{MODEL_STOP}"\n'
        f"PARAMETER num_ctx {weights.CONTEXT}\n"
        "PARAMETER num_thread 1\n"
    )
