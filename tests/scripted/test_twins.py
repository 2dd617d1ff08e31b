"""Twins: a format is read from a model's files, and an engine treats the twin by it."""

import json
from pathlib import Path

import pytest
from made_up_models import ANSWER, CALL, THOUGHT, folder, template
from support import cli, installed, latest, shipped

from stopcheck.scripted.formats import sandbox
from stopcheck.scripted.formats.frames import PLAIN, Shape
from stopcheck.scripted.twin import twin_of
from stopcheck.spec.case_format import Spec
from stopcheck.spec.cases import Case, text_of
from stopcheck.spec.reasons import Why

REASONED = {"thinks": ["hm"], "emits": ["ok"]}
IN_PARTS = (
    "{% if m.content is string %}{{ m.content }}{% else %}{% for p in m.content %}"
    "{% if p.thinking %}<muse>{{ p.thinking }}</muse>{% else %}{{ p.text }}{% endif %}"
    "{% endfor %}{% endif %}"
)
ONLY_BEFORE_A_CALL = "{% if m.tool_calls %}" + THOUGHT + "{% endif %}" + ANSWER + CALL
AS_A_STRING = "{% for c in m.tool_calls or [] %}{{ '<do>' + c.function.arguments }}{% endfor %}"


def written(model, **keys):
    case = twin_of(str(model)).spell(Case("s", Spec(id="c", **keys)))
    return case if isinstance(case, Why) else text_of(case.script)


@pytest.mark.parametrize(
    ("chat_template", "keys", "wanted"),
    [
        (template(), {"emits": ["ok"]}, "ok"),
        (template(), REASONED, "<muse>\nhm</muse>\n\nok"),
        (template(), {"calls": ["x"]}, '<do>note {"text": "x"}</do>'),
        (template(), {"emits": ["ok"], "after_end": ["z"]}, "ok<|over|>z"),
        (template(), {"emits": ["ok"], "after_end": ["z"], "end_token": 2}, "ok<|quit|>z"),
        (template(), {"emits": ["ok"], "after_end": ["z"], "end_token": 3}, Why.NO_SUCH_END),
        (template(IN_PARTS), REASONED, "<muse>hm</muse>ok"),
        (template(ONLY_BEFORE_A_CALL), REASONED, "<muse>\nhm</muse>ok"),
        (template(ANSWER + AS_A_STRING), {"calls": ["x"]}, '<do>{"text": "x"}'),
        (template(ANSWER, opening="<muse>"), REASONED, "hm</muse>ok"),
        (template(ANSWER, opening="<muse>"), {"emits": ["ok"]}, "</muse>ok"),
        (template("{% generation %}" + ANSWER + "{% endgeneration %}"), {"emits": ["ok"]}, "ok"),
        (template(ANSWER), REASONED, Why.REASONING_UNTOLD),
        (template(ANSWER), {"calls": ["x"]}, Why.CALLS_UNTOLD),
    ],
    ids=lambda it: "" if isinstance(it, str) and "{%" in it else None,
)
def test_a_case_is_spelled_as_the_template_has_it(chat_template, keys, wanted):
    assert written(folder(chat_template), **keys) == wanted


def test_an_end_token_that_the_files_do_not_list_is_not_repaired():
    twin = twin_of(str(folder(end="<|spare|>")))
    assert twin.frames.by_shape[PLAIN].end == "<|over|>"
    assert twin.format.ends.listed == ["<|spare|>", "<|quit|>"]


def test_the_header_of_a_twins_gguf_gives_the_same_format():
    model = folder()
    assert cli("model", "twin", "--like", model).code == 0
    whole = Path("twin/scripted.gguf").read_bytes()
    Path("head.gguf").write_bytes(whole[: whole.index(b"token_embd.weight")])
    again = twin_of("head.gguf")
    assert again.frames == twin_of(str(model)).frames
    assert again.format.ends.listed == ["<|over|>", "<|quit|>"]
    assert Shape(True, False, True) in again.frames.by_shape
    Path("cut.gguf").write_bytes(whole[:2000])
    assert "cut short or damaged" in cli("model", "x", "--like", "cut.gguf").words


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("tokenizer.json", None, "lacks tokenizer.json"),
        ("tokenizer_config.json", None, "has no chat template"),
        ("generation_config.json", '{\n"eos', "generation_config.json:2: is not JSON"),
        ("config.json", '{"eos_token_id": 99999}', "99999, which the vocabulary lacks"),
        ("chat_template.jinja", "{% if %}", "does not render: line 1"),
        ("chat_template.jinja", "{{ ''.__class__.__mro__ }}", "does not render"),
        ("chat_template.jinja", "{{ 'a' * 10**7 }}", "writes over 1,000,000 characters"),
        ("chat_template.jinja", "Hello", "leaves the user's message out"),
    ],
)
def test_a_folder_that_gives_no_twin_is_an_error_with_its_cause(file, content, cause):
    path = folder() / file
    path.unlink() if content is None else path.write_text(content)
    ran = cli("run", "llama-cpp", "--live", "--like", path.parent)
    assert (ran.code, cause in ran.words) == (2, True), ran.output


def test_a_template_that_never_ends_is_stopped(monkeypatch):
    monkeypatch.setattr(sandbox, "MOST_SECONDS", 0.5)
    forever = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
    assert "does not finish" in sandbox.render(forever, [{}])[0].problem


def test_a_name_that_is_not_known_gets_a_suggestion():
    assert "gemma4" in cli("run", "ollama", "--live", "--like", "gemma-4").words


def test_lint_warns_only_of_a_stop_in_the_formats_own_text():
    model = folder()
    warned = {
        stop: "format-text" in cli("lint", "--like", model, "--stop", stop).output
        for stop in (r"\n\n", "muse", "}", "note", "Observation:")
    }
    assert warned == {r"\n\n": True, "muse": True, "}": True, "note": False, "Observation:": False}


def test_a_modelfiles_special_tokens_are_no_problem():
    Path("Modelfile").write_text('FROM x\nPARAMETER stop "<|im_end|>"\n')
    assert cli("lint", "--from", "Modelfile").code == 0


@pytest.mark.parametrize(
    ("column", "has", "lacks"),
    [
        ("ollama-like-gemma4", {"cut-call-looks-whole"}, {"server-error"}),
        ("ollama-like-gpt-oss", {"server-error"}, {"cut-call-looks-whole"}),
        ("ollama-like-mistral", set(), {"server-error", "cut-call-looks-whole"}),
    ],
)
def test_what_ollama_does_with_a_cut_call_depends_on_the_format(column, has, lacks):
    found = {name for cell in shipped(column).cells for name in cell.findings}
    assert found & (has | lacks) == has


def test_a_recorded_twin_replays_with_no_download_and_says_what_it_is():
    ran = cli("run", "ollama", "--like", "mistral")
    assert ran.code == 0
    assert "a twin of mistral without its vocabulary" in ran.words
    assert "△ A stop that occurs in a tool call drops the call" in ran.words
    assert not Path("cache").exists()


@pytest.mark.slow
@pytest.mark.parametrize(("end", "runs_on"), [("<|over|>", False), ("<|spare|>", True)])
def test_an_engine_runs_on_only_where_the_files_list_a_wrong_end_token(end, runs_on):
    binary = installed("llama-cpp", "bin/llama-server")
    chosen = ["-k", "endings/text-after-end", "-k", "split-deltas/two-tokens"]
    ran = cli("run", "llama-cpp", "--live", "--binary", binary, "--like", folder(end=end), *chosen)
    outcomes = {json.dumps([c["case"], c["verdict"], *c["findings"]]) for c in latest()["cells"]}
    ending = ["fail", "end-of-turn-ignored"] if runs_on else ["pass"]
    wanted = [["endings/text-after-end", *ending], ["split-deltas/two-tokens", "pass"]]
    assert outcomes == {*map(json.dumps, wanted)}, ran.output


@pytest.mark.slow
def test_try_sets_aside_a_stop_that_the_format_writes_and_says_what_it_could_not_judge():
    thinks_always = "{% if m.role == 'assistant' %}<muse>\n\n</muse>{% endif %}" + ANSWER
    engine = ["llama-cpp", "--binary", installed("llama-cpp", "bin/llama-server")]
    stops = ["--stop", r"\n\n", "--stop", "#"]
    ran = cli("try", *engine, "--like", folder(template(thinks_always)), *stops)
    assert r'does write ["\n\n"], which could not be judged here. Not tried, since' in ran.words
    of_the_other = [it for it in latest()["cells"] if it["case"].startswith("try/stop-")]
    assert {it["verdict"] for it in of_the_other} == {"pass", "observed"}
    assert {stop for it in of_the_other for stop in it["stops"]} == {"#"}
