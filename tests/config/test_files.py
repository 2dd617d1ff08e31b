"""Case and provider files, as people save and mistype them."""

import json
import os
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from simulated.backend import Simulated
from support import ROOT, at, cli, latest, process, write

from stopcheck.config.workspace import Workspace
from stopcheck.errors import FileError, StopcheckError
from stopcheck.nightly import night
from stopcheck.run.target import Overrides, resolve
from stopcheck.scripted import encoding
from stopcheck.scripted.model import own_pieces
from stopcheck.spec.script import END_OF_TURN, Piece
from stopcheck.spec.suite_file import dump_suite, load_suite

CLEAN = """\
cases:
  - id: café
    about: Ends at 終.
    emits: ["Hello", "\\n", "終", " tail"]
    stop: ["終"]
    expect: {text: "Hello\\n", finish: stop_sequence}
"""
SAVED_AS = {
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "comments": f"# mine\n---\n{CLEAN}".replace("]\n", "]  # note\n\n").encode(),
    "no-final-newline": CLEAN.rstrip().encode(),
    "json": json.dumps(yaml.safe_load(CLEAN)).encode(),
    "merge-keys": CLEAN.replace("cases:", 'anchors: [&a {stop: ["終"]}]\ncases:')
    .replace('    stop: ["終"]', "    <<: *a")
    .encode(),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_file_as_people_save_it_reads_like_a_clean_one(form):
    (clean,), (saved,) = (
        load_suite(write("a/s.yaml", CLEAN)),
        load_suite(write("s.yml", SAVED_AS[form])),
    )
    assert (saved.name, saved.definition) == (clean.name, clean.definition)
    assert saved.stops == ("終",)


def test_any_locale_and_folder_name_gives_the_same_result(serve):
    (case,) = load_suite(write("données 日本/suites/mine.YML", CLEAN))
    server = serve(Simulated(pieces=case.script))
    env = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for args in ([*at(server), "--record"], ["custom"]):
        ran = process("run", *args, "-k", "mine", "--grid", cwd="données 日本", env=env)
        assert (ran.code, "mine/café" in ran.output) == (0, True)
        assert [c["text"] for c in latest("données 日本/reports/latest")["cells"]] == [
            "Hello\n"
        ] * 2


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("stop: ###", 'write "###"'),
        ("stop: NO", 'Write "NO"'),
        ("stop: [END, 42]", 'Write "42"'),
        ("stop: [Human:]", '"Human:"'),
        ("stop: ['\\n']", 'Write "\\n" for the escape, or "\\\\n"'),
        ("stop: “END”", "curly quotes"),
        ('stop: ["a",\xa0"b"]', "no-break space"),
        ("stop: END, STOP", "for one stop"),
        ("stop:", "stop is empty"),
        ("stop: Human: hi", "double quotes"),
        ("stop: *END", "double quotes"),
        ("stop: [{pick: across}]", "across-deltas"),
        ("stop: [[a]]", "should be text"),
        ("stops: [END]", "Did you mean stop?"),
        ("emits: [b]", "already on line 3"),
        ("max_tokens: 0", "greater than or equal to 1"),
        ("max_tokens: many", "valid integer"),
        ("modes: [streamed]", "'whole' or 'stream'"),
        ('expect: {text: "b"}', 'the reference rule gives text: "a"'),
        ("expect: {finsh: length}", "Did you mean finish?"),
        ('stop: [""]', "name variants"),
        ('variants: {x: {text: "b"}}', "one variant has to be the sound reply"),
        ("observe: billing", "needs variants"),
        ("\tstop: [a]", "spaces, not tabs"),
    ],
)
def test_a_doubtful_line_is_named_with_its_fix(line, message):
    indent = "" if line[0] == "\t" else "    "
    write("s.yaml", f"cases:\n  - id: one\n    emits: [a]\n{indent}{line}\n")
    ran = cli("run", "--suite", "s.yaml")
    assert ran.code == 2
    assert "s.yaml:4: " in ran.output
    assert message in ran.output


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", ":1: the file is empty"),
        (b"```yaml\ncases: []\n```\n", ":1: .*Remove the ```"),
        ("about:\xa0x\ncases: []\n".encode(), "Line 1 has a no-break space"),
        (b"about:\ncases: []\n", ":1: about is empty"),
        (b"- a\n", ":1: the file should be a mapping"),
        (b"cases:\n  - emits: [a]\n", ":2: the key id is missing"),
        (
            b"cases:\n  - {id: a, emits: [a]}\n  - {id: a, emits: [b]}\n",
            ":3: the id a is already used on line 2",
        ),
        (b"cases: []\n---\ncases: []\n", ":2: a second document"),
        ("cases:\n  - about: café\n".encode("cp1252"), ":2: .*UTF-8"),
        (b"cases: [{id: a, emits: [%b]}]" % (b"a" * 33), "1 to 32 bytes"),
        (b"cases: [{id: a, emits: [%b]}]" % (b"a," * 48), "at most 47 tokens"),
        (b"cases: !!python/object/apply:os.getcwd []", ":1: not valid YAML"),
        (b"cases: " + b"[" * 40 + b"]" * 40, "nested deeper"),
        (b"cases: " + b"[" * 200_000, "nested deeper|nesting depth"),
        (b"cases: &a [*a]", "inside itself"),
        (b"#" * (5 << 20), "larger than the limit of 4 MB"),
        (
            b"a0: &a0 [x, x]\n"
            + b"".join(b"a%d: &a%d [*a%d, *a%d]\n" % (n + 1, n + 1, n, n) for n in range(60)),
            "expands to more than",
        ),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(content, message):
    with pytest.raises(FileError, match=message):
        load_suite(write("s.yaml", content))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("key_env: sk-abc123SECRET", "not the key"),
        ("keyenv: X", "Did you mean key_env?"),
        ("headers: {x-version: 2}", 'Write "2"'),
        ("contract: {most-stop: {answer: 5, source: x}}", "Did you mean most-stops?"),
        ("contract: {bare-string: {answer: fine, source: x}}", "refused, taken"),
        ("contract: {most-stops: {answer: 5}}", "source is missing"),
        ("extends: mine", "extends itself"),
        ("body: {reasoning_effort: “low”}", "curly quotes"),
        ("<<<<<<< HEAD", "merge conflict"),
        ("ends: 01/02/2027", "year-month-day"),
        ("tokens_per_minute: 6,000", 'not "6,000"'),
        ("concurrency: 0", "greater than"),
    ],
)
def test_a_bad_provider_is_named_with_its_line(line, message):
    write("providers/mine.yaml", f"protocol: mistral\nurl: http://127.0.0.1:9\nmodel: m\n{line}\n")
    ran = cli("run", "mine")
    assert (ran.code, "mine.yaml:4: " in ran.output, message in ran.output) == (2, True, True)
    assert "SECRET" not in ran.output


@pytest.mark.parametrize(
    "url",
    [
        "localhost:8080",
        "http://u:SECRET@127.0.0.1",
        "http://127.0.0.1?key=SECRET",
        "http://[",
        "http://127.0.0.1:x",
    ],
)
def test_a_bad_url_is_explained_without_repeating_it(url):
    ran = cli("run", "--url", url, "--protocol", "mistral", "--model", "m")
    assert (ran.code, "--url: " in ran.output, "SECRET" in ran.output) == (2, True, False)


def test_a_users_providers_may_be_sorted_into_folders_as_the_shipped_ones_are():
    write("providers/layers/mine.yaml", "extends: cohere\n")
    write("providers/gateway/config.yaml", "model_list: []\n")
    workspace = Workspace()
    assert "mine" in night.watchable(workspace)
    assert "config" not in workspace.provider_files
    (mine,) = resolve(workspace, ["mine"], Overrides())
    assert mine.folders[:2] == [Path(), Path("providers/layers")]
    write("providers/mine.yaml", "extends: cohere\n")
    with pytest.raises(FileError, match="has the same name as"):
        Workspace().provider("mine")


def test_each_shipped_provider_is_in_the_folder_of_its_kind_and_names_the_schema():
    workspace = Workspace()
    for name, path in workspace.provider_files.items():
        assert path.parent.name.removesuffix("s") == workspace.provider(name).kind
        schema = path.read_text("utf-8").partition("\n")[0].partition("$schema=")[2]
        assert (path.parent / schema).samefile(ROOT / "schemas" / "provider.json")


def test_a_users_files_add_to_the_shipped_ones_and_win_by_name():
    write("suites/unicode.yml", CLEAN)
    write("providers/cohere.yaml", "protocol: cohere-v2\nurl: http://127.0.0.1:9\nmodel: mine\n")
    names = [case.name for case in Workspace().cases()]
    assert [name for name in names if name.startswith("unicode/")] == ["unicode/café"]
    assert "split-deltas/two-tokens" in names
    assert Workspace().provider("cohere").model == "mine"


def test_an_emoji_pasted_from_json_is_that_emoji():
    suite = 'cases:\n  - id: one\n    emits: [a, "%s"]\n    stop: ["%s"]\n'
    (case,) = load_suite(write("s.yaml", suite % (("\\ud83c\\udf0a",) * 2)))
    assert case.stops == ("🌊",)
    with pytest.raises(FileError, match=r":4: .*half of a character"):
        load_suite(write("s.yaml", suite % ("b", "\\ud83c")))


def test_a_number_in_quotes_is_a_number_only_where_no_text_is_allowed():
    lines = 'model: "7"\nconcurrency: "2"\nrequests_per_minute: "1.5"\nscripted: "true"'
    write("providers/mine.yaml", f"protocol: mistral\nurl: http://127.0.0.1:9\n{lines}")
    read = Workspace().provider("mine")
    assert (read.model, read.concurrency, read.requests_per_minute) == ("7", 2, 1.5)
    assert read.scripted is True


def test_a_providers_body_is_not_read_as_case_text():
    body = "body: {text: {format: {type: text}}, stop: null, prompt: 1}"
    write("providers/mine.yaml", f"protocol: mistral\nurl: http://127.0.0.1:9\nmodel: m\n{body}")
    assert Workspace().provider("mine").body == yaml.safe_load(body)["body"]


# The default alphabet, which Hypothesis takes seconds to work out from the codec.
CHARACTERS = st.characters(exclude_categories=["Cs"])


@given(st.lists(st.text(CHARACTERS, min_size=1, max_size=6), min_size=1, max_size=3))
def test_a_written_suite_reads_back_the_same(texts):
    definition = {"id": "a", "emits": texts, "stop": texts}
    assert yaml.load(dump_suite([definition]), yaml.CSafeLoader) == {"cases": [definition]}


@pytest.mark.parametrize(("folder", "name"), [("suites", "suite"), ("providers", "provider")])
def test_the_schemas_take_the_shipped_files_and_refuse_a_misspelling(folder, name):
    schema = json.loads((ROOT / "schemas" / f"{name}.json").read_bytes())
    documents = [yaml.safe_load(path.read_bytes()) for path in (ROOT / folder).rglob("*.yaml")]
    # Editors read YAML 1.2, in which a date is a string.
    documents = json.loads(json.dumps(documents, default=str))
    validator = jsonschema.Draft202012Validator(schema)
    assert [error.message for each in documents for error in validator.iter_errors(each)] == []
    assert not validator.is_valid(documents[0] | {"abuot": "x"})


def test_the_model_command_writes_every_form():
    assert cli("model", "m").code == 0
    assert Path("m/scripted.gguf").read_bytes().startswith(b"GGUF")
    assert "FROM ./scripted.gguf" in Path("m/Modelfile").read_text()
    assert json.loads(Path("m/hf/tokenizer.json").read_bytes())["model"]["vocab"]["#"] == ord("#")


def test_the_encoding_that_cassettes_depend_on_is_fixed():
    # SHA-256 of the empty string begins e3b0c442.
    assert encoding.code(END_OF_TURN) == (2, 2, 17, 1, 27, 17)
    assert encoding.encode([]) == "".join(letter * 48 for letter in "ccrb3r")


def test_two_pieces_with_one_code_are_refused():
    seen = {}
    pieces = (Piece(b"piece%d" % n) for n in range(1_000_000))
    code = encoding.code.__wrapped__
    second = next(piece for piece in pieces if seen.setdefault(code(piece), piece) != piece)
    with pytest.raises(StopcheckError, match="same code"):
        own_pieces([seen[code(second)], second])
