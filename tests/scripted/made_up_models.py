"""Model folders of families that do not exist, so that no code can know them."""

import functools
import json
from pathlib import Path

from stopcheck.scripted import tokenizer, vocabulary
from stopcheck.scripted.vocabulary import Token

SPECIAL = ["<|say|>", "<|over|>", "<|quit|>", "<|spare|>"]
ORDINARY = ["<muse>", "</muse>", "<do>", "</do>"]
ANSWER = "{{ m.content }}"
THOUGHT = "{% if m.reasoning_content %}<muse>\n{{ m.reasoning_content }}</muse>\n\n{% endif %}"
CALL = (
    "{% for c in m.tool_calls or [] %}"
    "<do>{{ c.function.name }} {{ c.function.arguments | tojson }}</do>{% endfor %}"
)


def template(turn=THOUGHT + ANSWER + CALL, opening=""):
    return (
        "{% for m in messages %}<|say|>{{ m.role }}:" + turn + "<|over|>{% endfor %}"
        "{% if add_generation_prompt %}<|say|>assistant:" + opening + "{% endif %}"
    )


@functools.cache
def _tokenizer_json():
    """The commonest tokens of Mistral's Tekken, and the markers."""
    tokens = tokenizer.load("tekken_240718.json").tokens[1000:3000]
    tokens += [Token(name, name.encode(), "control") for name in SPECIAL]
    tokens += [Token(name, name.encode(), "added") for name in ORDINARY]
    made = vocabulary.byte_level(tokens, vocabulary.merges_of(tokens), "gpt-2")
    return json.dumps(made.document)


def folder(chat_template=None, end="<|over|>", name="model"):
    ids = [2000 + SPECIAL.index(each) for each in (end, "<|quit|>")]
    settings = {"eos_token": {"content": end}, "chat_template": chat_template or template()}
    path = Path(name).absolute()
    path.mkdir()
    (path / "tokenizer.json").write_text(_tokenizer_json())
    (path / "tokenizer_config.json").write_text(json.dumps(settings))
    (path / "generation_config.json").write_text(json.dumps({"eos_token_id": ids}))
    return path
