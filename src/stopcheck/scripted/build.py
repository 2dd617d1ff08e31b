"""The model's files: GGUF, a Hugging Face folder and a Modelfile."""

import hashlib
import json
import shutil
from collections.abc import Iterable
from pathlib import Path

import gguf
from safetensors.numpy import save

from stopcheck import __version__
from stopcheck.base.downloads import cache
from stopcheck.base.storage import locked
from stopcheck.errors import FileError
from stopcheck.scripted import encoding, weights
from stopcheck.scripted.formats.format import Ends, Format
from stopcheck.scripted.model import Blueprint
from stopcheck.scripted.twin import Scripted, scripted_model
from stopcheck.scripted.vocabulary import merges_in
from stopcheck.spec.script import END_OF_TURN, MODEL_STOP, Piece

_HERE = Path(__file__).parent
_TEMPLATE = (_HERE / "chat_template.jinja").read_text(encoding="utf-8")
_PROMPT_FACTS = ("codes", "digit_ids", "suffix_tokens", "end_of_turn", "slots")
_WRITTEN_LAST = "codes.json"
_TOKEN_TYPES = {
    "normal": gguf.TokenType.NORMAL,
    "byte": gguf.TokenType.BYTE,
    "added": gguf.TokenType.USER_DEFINED,
    "control": gguf.TokenType.CONTROL,
    "unknown": gguf.TokenType.UNKNOWN,
    "unused": gguf.TokenType.UNUSED,
}


def build(folder: Path, pieces: Iterable[Piece], model: Scripted | None = None) -> None:
    """On a real vocabulary the model has those tokens, whatever the `pieces`."""
    blueprint = (model or scripted_model()).blueprint(pieces)
    try:
        if blueprint.format and blueprint.is_large:
            shutil.copytree(_cached(blueprint, blueprint.format), folder, dirs_exist_ok=True)
        else:
            _write(folder, blueprint)
    except OSError as error:
        raise FileError(folder, None, f"cannot be written: {error.strerror or error}") from error


def _cached(blueprint: Blueprint, format: Format) -> Path:
    facts = [
        __version__,
        blueprint.vocabulary.document,
        format.templates,
        format.ends,
        format.start,
    ]
    folder = cache() / "twins" / hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]
    folder.parent.mkdir(parents=True, exist_ok=True)
    with locked(folder):
        if not (folder / _WRITTEN_LAST).exists():
            _write(folder, blueprint)
    return folder


def _write(folder: Path, blueprint: Blueprint) -> None:
    tensors = weights.tensors(blueprint)
    (folder / "hf").mkdir(parents=True, exist_ok=True)
    _write_gguf(folder / "scripted.gguf", blueprint, tensors)
    _write_hugging_face(folder / "hf", blueprint, tensors)
    (folder / "Modelfile").write_bytes(_modelfile(blueprint).encode())
    # With these, a worker that runs no weights can read the script from a prompt's ids.
    facts = {key: getattr(blueprint, key) for key in _PROMPT_FACTS}
    (folder / _WRITTEN_LAST).write_text(json.dumps(facts))


def _format_of(blueprint: Blueprint) -> Format:
    end = (END_OF_TURN.data.decode(),)
    return blueprint.format or Format(
        _HERE, {"default": _TEMPLATE}, [], Ends(end, end, end), end[0]
    )


def _ids(blueprint: Blueprint, names: Iterable[str]) -> list[int]:
    every = [token.name for token in blueprint.vocabulary.tokens]
    return [every.index(name) for name in names]


def _templates(format: Format) -> str | list[dict[str, str]]:
    named = [{"name": name, "template": text} for name, text in format.templates.items()]
    return named if named[1:] else format.templates["default"]


def _write_gguf(path: Path, blueprint: Blueprint, tensors: dict[str, weights.Tensor]) -> None:
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_name(f"stopcheck-scripted-{encoding.VERSION}")
    writer.add_file_type(gguf.LlamaFileType.ALL_F32)
    writer.add_block_count(1)
    writer.add_context_length(blueprint.context)
    writer.add_embedding_length(weights.hidden(blueprint))
    writer.add_feed_forward_length(weights.FEED_FORWARD)
    writer.add_head_count(weights.heads(blueprint))
    writer.add_head_count_kv(weights.heads(blueprint))
    writer.add_rope_dimension_count(weights.HEAD_SIZE)
    writer.add_rope_freq_base(weights.ROPE_BASE)
    writer.add_layer_norm_rms_eps(weights.EPSILON)
    _add_vocabulary(writer, blueprint)
    _add_format(writer, blueprint)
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


def _add_format(writer: gguf.GGUFWriter, blueprint: Blueprint) -> None:
    format = _format_of(blueprint)
    ends = _ids(blueprint, format.ends.listed)
    writer.add_bos_token_id(_ids(blueprint, [format.start or format.ends.listed[0]])[0])
    # llama.cpp has a key for each of three end tokens, and Ollama has a list.
    keys = (writer.add_eos_token_id, writer.add_eot_token_id, writer.add_eom_token_id)
    for add, end in zip(keys, ends, strict=False):
        add(end)
    if ends[1:]:
        writer.add_array("tokenizer.ggml.eos_token_ids", ends)
    writer.add_add_bos_token(False)
    writer.add_chat_template(_templates(format))


def _write_hugging_face(
    folder: Path, blueprint: Blueprint, tensors: dict[str, weights.Tensor]
) -> None:
    format = _format_of(blueprint)
    usual_end = format.ends.listed[0]
    documents: dict[str, object] = {
        "config.json": {
            "architectures": ["LlamaForCausalLM"],
            "model_type": "llama",
            "hidden_size": weights.hidden(blueprint),
            "hidden_act": "silu",
            "intermediate_size": weights.FEED_FORWARD,
            "num_hidden_layers": 1,
            "num_attention_heads": weights.heads(blueprint),
            "num_key_value_heads": weights.heads(blueprint),
            "max_position_embeddings": blueprint.context,
            "rope_theta": weights.ROPE_BASE,
            "rms_norm_eps": weights.EPSILON,
            "vocab_size": len(blueprint.codes),
            "tie_word_embeddings": False,
            "bos_token_id": _ids(blueprint, [format.start or usual_end])[0],
            "eos_token_id": _end_ids(blueprint, format.ends.of_config or [usual_end]),
            "torch_dtype": "float32",
        },
        "tokenizer.json": blueprint.vocabulary.document,
        "tokenizer_config.json": {
            "tokenizer_class": "PreTrainedTokenizerFast",
            "bos_token": blueprint.format and format.start,
            "eos_token": usual_end,
            "pad_token": usual_end,
            "model_max_length": blueprint.context,
            "clean_up_tokenization_spaces": False,
            "chat_template": _templates(format),
        },
    }
    if blueprint.format and (ends := format.ends.of_generation):
        documents["generation_config.json"] = {"eos_token_id": _end_ids(blueprint, ends)}
    for name, document in documents.items():
        (folder / name).write_text(json.dumps(document, indent=1), encoding="utf-8")
    (folder / "model.safetensors").write_bytes(save(tensors, metadata={"format": "pt"}))


def _end_ids(blueprint: Blueprint, names: Iterable[str]) -> int | list[int]:
    ids = _ids(blueprint, names)
    return ids if ids[1:] else ids[0]


def _modelfile(blueprint: Blueprint) -> str:
    """For a twin, Ollama chooses the template as it would for the real model's GGUF file."""
    lines = ["FROM ./scripted.gguf"]
    if blueprint.format is None:
        template = (_HERE / "chat_template.gotmpl").read_text(encoding="utf-8")
        lines += [f'TEMPLATE """{template}"""', f'PARAMETER stop "{MODEL_STOP}"']
    lines += [f"PARAMETER num_ctx {blueprint.context}", "PARAMETER num_thread 1"]
    return "".join(f"{line}\n" for line in lines)
