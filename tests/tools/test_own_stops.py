"""stopcheck try and stopcheck lint."""

import re
from importlib.resources import files
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from simulated.backend import Simulated
from support import at, cli, latest, mock_target

from stopcheck.sampling.cost import cost
from stopcheck.spec.own_stops import read_stop, stop_cases
from stopcheck.spec.suite_file import load_suite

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
    assert "Send no stop" in ran.words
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


def rules(*stops, provider=None):
    args = [word for stop in stops for word in ("--stop", stop)]
    ran = cli("lint", *args, *(["--provider", provider] if provider else []))
    found = re.findall(r"^([a-z][a-z-]+)  ", ran.output, re.M)
    assert ran.output.count("→") == len(found)
    assert ran.code == bool(found)
    return set(found)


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
        ([r"\n\n"], "anthropic", {"refused"}),
        ([r"\n\n"], "mistral", set()),
        ([""], "vllm", {"empty", "refused"}),
        (["<a>"], "ollama", set()),
        (["<a>", "<b>"], "ollama", {"list-order-wins"}),
        (["<a>"], "llama-cpp-b6191", {"prefix-leaked", "stop-ignored"}),
        (["#"], "llama-cpp-b6191", {"stop-ignored"}),
    ],
)
def test_lint_warns_of_exactly_what_applies(stops, provider, expected):
    assert rules(*stops, provider=provider) == expected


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
