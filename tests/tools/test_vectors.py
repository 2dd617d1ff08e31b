"""`stopcheck list vectors`: their format, their reach, and the guide's runner."""

import functools
import hashlib
import json
import re
import subprocess
from itertools import product

import pytest
from simulated import matchers, mutants
from support import ROOT, cli, on_path, write

# A matcher that shares nothing with stopcheck. It keeps back as much as the longest stop.
MATCHER = """
export function match(tokens, stops, limit, write) {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const longest = Math.max(0, ...stops.map((stop) => stop.length));
  let held = "";
  for (const token of tokens.slice(0, limit)) {
    held += decoder.decode(token, { stream: true });
    const starts = stops.map((stop) => held.indexOf(stop)).filter((at) => at >= 0);
    if (starts.length) {
      write(held.slice(0, Math.min(...starts)));
      return "stop_sequence";
    }
    const safe = Math.max(held.length - longest, 0);
    write(held.slice(0, safe));
    held = held.slice(safe);
  }
  write(held);
  return tokens.length < limit ? "end_of_turn" : "length";
}
"""


@functools.cache
def listed():
    ran = cli("list", "vectors")
    assert ran.code == 0
    return ran.output


@functools.cache
def vectors():
    return [json.loads(line) for line in listed().splitlines()]


def given(vector):
    return [*map(bytes.fromhex, vector["tokens"])], vector["stop"], vector["max_tokens"]


def catches(some, matcher):
    for vector in some:
        try:
            deltas, finish, _ = matcher(*given(vector))
        except Exception:
            return True
        if "".join(deltas) not in vector["texts"] or finish not in vector["finishes"]:
            return True
    return False


def test_a_case_becomes_a_line_unless_it_needs_more_than_a_matcher():
    by_id = {vector["id"]: vector for vector in vectors()}
    assert len(by_id) == len(vectors()) < 5000
    assert listed().isascii()
    assert by_id["unicode/limit-inside-character"] == {
        "id": "unicode/limit-inside-character",
        "tokens": ["48656c6c6f", "e6", "97", "a5", "207461696c"],
        "stop": ["END"],
        "max_tokens": 3,
        "texts": ["Hello", "Hello\ufffd", "Hello\ufffd\ufffd"],
        "finishes": ["length"],
    }
    assert by_id["parameter/bare-string-is-one-stop"]["stop"] == ["END"]
    left_out = {"parameter/empty-string", "parameter/model-stops", "engine-options/min-tokens"}
    left_out |= {"several-stops/two-choices", "several-stops/concurrent-requests"}
    assert not left_out & by_id.keys()


def test_a_named_suite_gives_only_its_own_vectors():
    write("mine.yaml", 'cases: [{id: b, emits: ["::x", "##[y"], stop: y}, {id: a, emits: z}]')
    lines = cli("list", "vectors", "--suite", "mine.yaml").output.splitlines()
    found = [(each["id"], each["texts"]) for each in map(json.loads, lines)]
    assert found == [("mine/a", ["z"]), ("mine/b", ["::x##["])]


def test_the_generated_set_is_complete_up_to_renaming():
    have = {repr(given(vector)) for vector in vectors()}
    swap = bytes.maketrans(b"ab", b"ba")
    words = ["".join(word) for size in (1, 2, 3) for word in product("abé", repeat=size)]
    texts = [word.encode() for word in words if len(word.encode()) <= 4]
    for text, stop in product(texts, [word for word in words if len(word) < 3]):
        for cuts in product((b"", b"|"), repeat=len(text) - 1):
            marked = b"".join(cut + bytes([n]) for cut, n in zip((b"", *cuts), text, strict=True))
            for limit in (*range(1, marked.count(b"|") + 2), 64):
                swapped = marked.translate(swap), stop.encode().translate(swap).decode()
                both = {repr((m.split(b"|"), [s], limit)) for m, s in ((marked, stop), swapped)}
                assert len(both & have) == 1


def test_released_vectors_keep_their_ids_and_order():
    """A later set goes after these, and a later case stands wherever its name sorts."""
    names = [vector["id"] for vector in vectors()]
    first = next(n for n, name in enumerate(names) if name.startswith("generated/"))
    assert names[:first] == sorted(names[:first])
    released = "\n".join(listed().splitlines()[first : first + 4532])
    assert hashlib.sha256(released.encode()).hexdigest()[:16] == "6dc28004e69b7561"


@pytest.mark.parametrize("sound", matchers.SOUND)
def test_a_sound_matcher_passes(sound):
    assert not catches(vectors(), sound)


@pytest.mark.slow
def test_they_catch_every_edit_that_changes_a_reply():
    edits = list(mutants.edits())
    # The cheap tests go first.
    left = [each for each in edits if not catches(vectors()[:300], each.matcher)]
    faulty = [each for each in left if mutants.wrong_replies(each.matcher)]
    assert len(edits) - len(left) > 150
    assert [each.name for each in faulty if not catches(vectors(), each.matcher)] == []


@pytest.mark.parametrize(
    ("old", "new", "failing"),
    [
        ("", "", None),
        ("Math.min(...starts)", "starts[0]", "several-stops/one-token-listed-last"),
        ("  write(held);", "", "split-deltas/held-at-limit"),
    ],
)
def test_the_guides_runner_tells_a_sound_matcher_from_a_faulty_one(old, new, failing):
    guide = (ROOT / "docs/guides/maintainers.md").read_text(encoding="utf-8")
    write("vectors.mjs", re.search(r"```js\n(.*?)```", guide, re.S)[1])
    write("vectors.jsonl", listed())
    write("matcher.mjs", MATCHER.replace(old, new))
    with write("report", "").open("w") as report:
        code = subprocess.run([on_path("node"), "vectors.mjs"], stdout=report).returncode
    with open("report", encoding="utf-8") as report:
        *failures, total = report
    assert total == f"{len(failures)} of {len(vectors())} vectors failed\n"
    assert code == (1 if failing else 0)
    assert not failing or failing in [json.loads(line)["id"] for line in failures]
