"""stopcheck try and stopcheck lint."""

import re
from importlib.resources import files
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from simulated.backend import Simulated
from support import at, cli, latest, mock_target, shipped, write

from stopcheck.run.runner import Run
from stopcheck.sampling.cost import cost
from stopcheck.spec.own_stops import read_stop, stop_cases
from stopcheck.spec.suite_file import load_suite
from stopcheck.tools.lint_faults import tokens_ending_two

STOPS = ["--stop", r"\nCustomer:", "--stop", r"\n\n"]
PIECES = [
    piece for stop_case in stop_cases(["\nCustomer:", "\n\n"]) for piece in stop_case.case.script
]


@pytest.mark.parametrize(
    ("argument", "stop"),
    [
        (r"\n\t", "\n\t"),
        (r"\\n", "\\n"),
        ('"}', '"}'),
        (r"\"", '"'),
        (r"\ud83c\udf0a", "🌊"),
        ("\n", "\n"),
    ],
)
def test_escapes_are_read_as_in_json(argument, stop):
    assert read_stop(argument) == stop


@pytest.mark.parametrize("argument", [r"\x41", "a\\", r"\ud83c"])
def test_a_bad_escape_is_explained(argument):
    ran = cli("lint", "--stop", argument)
    assert (ran.code, "for a backslash" in ran.words) == (2, True)


@given(
    st.lists(
        st.text("a \né🌊", min_size=1, max_size=12) | st.just("<|im_end|>"), min_size=1, max_size=3
    )
)
def test_any_list_gives_valid_cases_with_every_split(stops):
    made = stop_cases(stops)
    splits = [stop_case for stop_case in made if stop_case.situation == "split across tokens"]
    assert len(splits) == sum(len(stop) - 1 for stop in set(stops))
    assert len({stop_case.case.name for stop_case in made}) == len(made)


def test_try_says_what_the_parser_receives_and_saves_the_cases(serve):
    ran = cli(
        "try",
        *at(serve(Simulated("no-holdback", pieces=PIECES))),
        *STOPS,
        "--save",
        "suites/mine.yaml",
    )
    assert ran.code == 1
    assert (
        r'--stop \nCustomer: is read as "\nCustomer:": 10 characters, with 1 newline' in ran.words
    )
    assert r'✗ "Hello\nCustomer" (streamed, prefix-leaked, wanted "Hello")' in ran.words
    assert "Workaround: Ask without streaming." in ran.words
    saved = Path("suites/mine.yaml").read_bytes()
    cases = load_suite(Path("suites/mine.yaml"))
    hosted = mock_target().provider
    assert cost(cases, hosted).requests - cost([], hosted).requests == 6
    for faults in (["no-holdback"], []):
        server = serve(Simulated(*faults, scripted=False))
        again = cli("run", *at(server, scripted=False), "--suite", "suites/mine.yaml")
        assert (again.code, "prefix-leaked" in again.words) == (len(faults), bool(faults))
    assert cli("try", "--stop", "x", "--save", "suites/mine.yaml").code == 2
    assert Path("suites/mine.yaml").read_bytes() == saved


@pytest.mark.parametrize("scripted", [True, False])
def test_try_finds_nothing_on_a_right_backend(scripted, serve):
    server = serve(Simulated(scripted=scripted, pieces=PIECES))
    assert cli("try", *at(server, scripted=scripted), *STOPS).code == 0
    verdicts = {cell["verdict"] for cell in latest()["cells"]}
    assert verdicts - {"skipped"} == {"pass", "observed"}


@pytest.fixture
def shared_replay(monkeypatch):
    """lint replays the shipped columns, which other tests have done already."""
    monkeypatch.setattr(Run, "replay", lambda run: shipped(*(each.column for each in run.targets)))


def rules(*stops, provider=None):
    args = [word for stop in stops for word in ("--stop", stop)]
    ran = cli("lint", *args, *(["--provider", provider] if provider else []))
    found = re.findall(r"^([a-z][a-z-]+)  ", ran.output, re.M)
    assert ran.output.count("→") == len(found)
    assert ran.code == bool(found)
    return set(found)


ANY_STOP = {"stop-ignored", "marker-leaked"}  # on llama.cpp


@pytest.mark.parametrize(
    ("stops", "provider", "expected"),
    [
        (["</answer>"], None, set()),
        (["<a>", "<a>"], None, {"duplicate"}),
        (["<a>!", "<a>"], None, {"unreachable"}),
        (["!<a>", "<a>"], None, {"overlap"}),
        ([""], None, {"empty"}),
        (['"}'], None, {"cuts-json"}),
        (["is"], None, {"inside-words"}),
        (["END"], None, {"inside-words", "markdown"}),
        ([r"\nCustomer:"], None, {"markdown"}),
        ([f"<{n}>" for n in range(5)], "cohere", set()),
        ([f"<{n}>" for n in range(6)], "cohere", {"too-many"}),
        ([f"<{n}>" for n in range(5)], "vllm", {"too-many"}),
        ([r"\n\n"], "anthropic", {"refused", "crlf"}),
        ([r"\n\n", r"\r\n\r\n"], "mistral", set()),
        ([r"\\nQ:"], None, {"literal-escape"}),
        (["```"], None, {"code-fence"}),
        (["<|im_end|>"], None, {"special-token"}),
        (["<|im_end|>"], "ollama", set()),
        (["<|im_end|>"], "llama-cpp-b6191", {"special-token", "prefix-leaked", *ANY_STOP}),
        (["</a>,</b>"], None, {"comma"}),
        (["Well, then", "1,000"], None, set()),
        ([""], "vllm", {"empty", "refused"}),
        (["<a>"], "ollama", set()),
        (["<a>", "<b>"], "ollama", {"list-order-wins"}),
        (["<a>"], "llama-cpp-b6191", {"prefix-leaked", *ANY_STOP}),
        (["#"], "llama-cpp-b6191", ANY_STOP),
    ],
)
def test_lint_warns_of_exactly_what_applies(stops, provider, expected, shared_replay):
    assert rules(*stops, provider=provider) == expected


def test_a_products_name_means_all_its_routes():
    ran = cli("lint", "--stop", "<a>", "--provider", "portkey", "--provider", "mistral")
    assert "stop-not-forwarded On portkey-mistral" in ran.words
    assert "mistral keeps the space before a stop (seen in public recordings" in ran.words


MODELFILE = """FROM ./m.gguf
TEMPLATE \"""
PARAMETER stop "in the template"
\"""
# PARAMETER stop "a comment"
parameter stop <a>
PARAMETER stop "\\n"
PARAMETER stop "
<b>"
"""


@pytest.mark.parametrize(
    ("name", "content", "stops", "line"),
    [
        ("Modelfile", MODELFILE, r'["<a>", "\\n", "\n<b>"]', 7),
        ("Modelfile", "\ufeff" + MODELFILE.replace("\n", "\r\n"), r'["<a>", "\\n", "\n<b>"]', 7),
        (
            "t.yaml",
            "f: !function a.b\nkwargs:\n  until:\n  - \"\\n<a>\"\n  - '\\n'",
            r'["\n<a>", "\\n"]',
            5,
        ),
        (
            "c.json",
            '{\n\t"stopSequences": [\n"\\ud83c\\udf0a",\n"\\\\n"], "stop": true}',
            r'["🌊", "\\n"]',
            4,
        ),
        ("r.jsonl", '{"stop": null}\n{"body": {"stop": "\\\\n"}}\n', r'["\\n"]', 2),
    ],
)
def test_lint_reads_a_file_as_its_own_tool_does(name, content, stops, line):
    ran = cli("lint", "--from", write(name, content))
    assert (ran.code, ran.words.count("has the stops"), f"has the stops {stops}" in ran.words) == (
        1,
        1,
        True,
    )
    assert rf'literal-escape {name}:{line}: "\\n" holds a backslash' in ran.words


def test_a_file_without_stops_is_no_pass():
    assert cli("lint", "--from", write("c.json", '{"temperature": 0}')).code == 2


def test_lint_shows_where_a_stop_cuts_a_good_answer():
    write("good/a.py", "import x\n\ndef f():\n    pass\n")
    write("good/b.py", "x = 1\n")
    ran = cli("lint", "--stop", r"\ndef", "--text", "good")
    assert (
        r'cuts 1 of the 2 texts. In good/a.py it keeps "import x\n" and loses "\ndef f()'
        in ran.words
    )


@pytest.mark.parametrize(("count", "warned"), [(3, False), (5, True)])
def test_lint_warns_of_a_cap_only_if_the_list_is_that_long(count, warned, shared_replay):
    stops = [word for n in range(count) for word in ("--stop", f"<{n}>")]
    assert ("stop-not-forwarded" in cli("lint", *stops, "litellm-mistral").output) == warned


@pytest.mark.parametrize(
    ("stops", "tokens"),
    [(["<a>", "<b>"], []), (["\n", "."], [".\n"]), (["so.", "\n"], [".\n"]), (["so.", "no."], [])],
)
def test_list_order_needs_a_token_that_can_end_two_stops(stops, tokens):
    assert sorted({*tokens_ending_two(stops, ["<", ">", ".", ".\n", "\n", "a"])}) == tokens


def test_lint_shows_a_tokenizer_json():
    cli("model", "m")
    ran = cli("lint", "--stop", "DIN", "--tokenizer", "m/hf/tokenizer.json")
    assert 'as it is "D" "I" "N" after a space " " "D" "I" "N"' in ran.words
    assert '" ENDING"' in ran.words
    assert cli("lint", "--stop", "a", "--tokenizer", "m/Modelfile").code == 2


def test_lint_shows_a_mistral_tokenizer():
    tekken = files("mistral_common") / "data" / "tekken_240911.json"
    ran = cli("lint", "--stop", "END", "--tokenizer", tekken)
    assert 'as it is "END" after a space " END"' in ran.words
