"""The scripted model on real tokenizers. Its forward pass is done here in numpy."""

import json
from pathlib import Path

import numpy as np
import pytest
import tokenizers
from safetensors.numpy import load_file
from support import cli, write

from stopcheck.scripted import tokenizer, weights
from stopcheck.scripted.build import build
from stopcheck.scripted.encoding import TURN_SUFFIX
from stopcheck.scripted.twin import scripted_model
from stopcheck.spec.case_format import Spec
from stopcheck.spec.cases import Case
from stopcheck.spec.reasons import Why
from stopcheck.spec.script import END_OF_TURN, MARK, Piece

pytestmark = pytest.mark.slow

SENTENCEPIECE = "mistral_instruct_tokenizer_240323.model.v3"
SCRIPT = [*map(Piece.of, [" the", "END", "🦩\n"]), MARK, Piece(b"\xe6"), Piece(b"\x97\xa5 a")]


@pytest.fixture(scope="module")
def small_tekken(tmp_path_factory):
    """Mistral's file, cut down to its commonest tokens."""
    document = json.loads(tokenizer.locate("tekken_240718.json").read_bytes())
    document["vocab"] = document["vocab"][:2000]
    document["config"] |= {"default_vocab_size": 3000, "num_vocab_tokens": 2000}
    path = tmp_path_factory.mktemp("tekken") / "any-name.json"
    path.write_text(json.dumps(document))
    return path


def generated(folder, prompt):
    """The ids that the model in a Hugging Face folder writes, up to its end of turn."""
    tensors = {k.split(".")[-2]: v for k, v in load_file(folder / "model.safetensors").items()}
    theirs = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
    ids = (theirs.compile() if hasattr(theirs, "compile") else theirs).encode(prompt).ids
    start, end = len(ids), json.loads((folder / "config.json").read_text())["eos_token_id"]
    head, half = tensors["lm_head"].astype(np.float32), weights.HEAD_SIZE // 2

    def normed(x):
        return x / np.sqrt((x**2).mean(-1, keepdims=True))

    def rotated(x):
        angles = np.arange(len(x))[:, None, None] * weights.ROPE_BASE ** (-np.arange(half) / half)
        return (x[..., :half] + 1j * x[..., half:]) * np.exp(1j * angles)

    while len(ids) < start + 48:
        x = tensors["embed_tokens"][ids].astype(np.float32)
        q, k, v = (
            (normed(x) @ tensors[f"{name}_proj"].T).reshape(len(ids), -1, weights.HEAD_SIZE)
            for name in "qkv"
        )
        scores = (rotated(q)[-1] * rotated(k).conj()).real.sum(-1) / np.sqrt(weights.HEAD_SIZE)
        attention = np.exp(scores - scores.max(0))
        mixed = (v * (attention / attention.sum(0))[..., None]).sum(0).ravel()
        state = normed(x[-1] + tensors["o_proj"] @ mixed).astype(np.float32)
        if (best := int((head @ state).argmax())) == end:
            break
        ids.append(best)
    return ids[start:]


def check_it_follows_a_script(file, folder):
    model = scripted_model(file)
    build(folder, (), model)
    script = [token for piece in SCRIPT for token in model.lexicon.spelled(piece)]
    tokens = tokenizer.load(folder / "hf" / "tokenizer.json").tokens
    ids = generated(folder / "hf", "<|im_start|>user\n" + model.prompt(script) + TURN_SUFFIX)
    wanted = [token.data for token in script]
    assert [tokens[index].data for index in ids] == wanted
    assert b"".join(wanted) == b"".join(piece.data for piece in SCRIPT)
    return tokens


def test_the_model_follows_a_script_on_sentencepiece():
    tokens = check_it_follows_a_script(SENTENCEPIECE, Path("m"))
    kinds = {token.name: token.kind for token in tokens}
    assert [kinds[name] for name in ("▁END", "<0x0A>", "[INST]")] == ["normal", "byte", "control"]


def test_the_model_follows_a_script_on_tekken_and_on_a_tokenizer_json(small_tekken):
    first = check_it_follows_a_script(small_tekken, Path("a"))
    again = check_it_follows_a_script("a/hf/tokenizer.json", Path("b"))
    assert first == again
    assert [token.data for token in again[-2:]] == [END_OF_TURN.data, MARK.data]


def test_a_piece_is_spelled_only_if_the_vocabulary_lacks_it():
    case = Case("s", Spec(id="c", emits=[" END", "ENDEND", "🦩"]))
    spelling = scripted_model(SENTENCEPIECE).spell(case).spelling
    assert {piece.data: [t.data for t in tokens] for piece, tokens in spelling.items()} == {
        b"ENDEND": [b"END", b"END"],
        "🦩".encode(): [b"\xf0", b"\x9f", b"\xa6", b"\xa9"],
    }


def test_a_script_that_grows_too_long_has_no_spelling():
    model = scripted_model(SENTENCEPIECE)
    assert len(model.spell(Case("s", Spec(id="c", emits=["🦩"] * 11))).script) == 44
    assert model.spell(Case("s", Spec(id="c", emits=["🦩"] * 12))) is Why.NOT_IN_VOCABULARY


@pytest.mark.parametrize("content", [b"", b"{}", b"[1]", b"\n\x0e\n\x05<unk", b'{"config": {}}'])
def test_a_file_that_is_no_tokenizer_is_named(content):
    ran = cli("model", "m", "--tokenizer", write("odd.model", content))
    assert (ran.code, "odd.model: is not a SentencePiece model" in ran.words) == (2, True)
    assert not Path("m").exists()


def test_a_vocabulary_with_no_words_is_refused_with_the_cause():
    cli("model", "m")
    ran = cli("model", "again", "--tokenizer", "m/hf/tokenizer.json")
    assert (ran.code, "has no 32 words" in ran.words) == (2, True)
