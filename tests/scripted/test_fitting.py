"""Calibration finds the one padding that is right, however forgiving the backend's parser is."""

import json

import pytest
from made_up_models import ANSWER, folder, template

from stopcheck.config.providers import Provider
from stopcheck.errors import StopcheckError
from stopcheck.evidence.exchange import Exchange, Request
from stopcheck.sampling import fitting
from stopcheck.scripted.twin import twin_of

FRAME = ["<muse>", "</muse>"]
LETTERS = [*"QWJXZKVYGUBM"]


def fitted(error, parse):
    """The backend's template is `error` tokens shorter than the twin's."""
    like = str(folder(template("{% if m.role != 'user' %}<muse></muse>{% endif %}" + ANSWER)))
    provider = Provider(protocol="openai-chat", url="http://127.0.0.1", model="m", like=like)
    twin = twin_of(like)
    right = twin.likely_padding + error
    script_size = len(twin.prompt([]).split())

    def ask(sent):
        shift = len(sent.prompt.split()) - script_size - right
        script = FRAME + LETTERS if sent.max_tokens in (6, 50) else LETTERS
        written = (["?"] * -shift + script[max(shift, 0) :])[: sent.max_tokens]
        body = {"choices": [{"message": {"content": parse("".join(written))}}]}
        request = Request("http://127.0.0.1", {}, "{}")
        return Exchange("openai-chat", False, request, 200, {}, json.dumps(body).encode())

    fit = fitting.measure(provider, ask, with_tools=False)
    return fit.padding - right, fit.is_parsed


def forgiving(text):
    return text.rpartition("</muse>")[2] if "</muse>" in text else text.strip("?<muse>")


@pytest.mark.parametrize("error", [0, 1, -1, -2, 13])
def test_the_padding_is_exact(error):
    assert fitted(error, forgiving) == (0, True)


def test_a_backend_with_no_parser_is_told_apart():
    assert fitted(0, lambda text: text) == (0, False)


def test_a_backend_that_serves_another_model_gets_an_error_and_no_verdict():
    with pytest.raises(StopcheckError, match=r"fails its calibration.*serves another model"):
        fitted(0, lambda text: "Hello")
