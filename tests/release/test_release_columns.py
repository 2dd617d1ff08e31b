"""Each shipped column still gives the cells, causes, rating and exit code that 0.3.0 gave.

These tests know only the command line and the keys of results.json.
"""

import functools
import gzip
import json

import pytest
from release_tools import causes_of
from support import CHECKOUT, cli, shipped, write
from test_release_shipped import HERE, LATEST, released, released_cells

from stopcheck.results import resultfile

RATINGS = released(LATEST, "ratings")
CAUSES = released(LATEST, "causes")
CELLS = released_cells(LATEST)
KEPT_BASELINES = {
    path.name.removesuffix(".json.gz"): path for path in HERE.glob(f"{LATEST}/shipped/*.json.gz")
}
# The cells in which 0.3.0 overlooked a finding, each with that finding and any variant.
CORRECTED = {
    ("any-llm-mistral", "layers/generation-fails", "whole"): "layer-error",
    ("any-llm-mistral", "layers/generation-fails", "stream"): "layer-error",
    ("dynamo", "structured/in-tool-arguments", "whole"): "cut-call-looks-whole cut",
    ("dynamo", "structured/in-tool-arguments", "stream"): "cut-call-looks-whole cut",
    ("llama-cpp-anthropic", "structured/in-tool-arguments", "whole"): "cut-call-looks-whole cut",
    ("smolagents-own-stops", "upstream/stops-ignored", "stream"): "stop-not-forwarded",
    **{
        (column, "upstream/stops-ignored", mode): "stop-not-forwarded"
        for column in (
            "langchain-cohere-constructor",
            "litellm-anthropic-openai",
            "portkey-mistral",
        )
        for mode in ("whole", "stream")
    },
    **{
        ("sglang-router", case, mode): found
        for case, found in {
            "tokenizers/match-ends-beside-half-a-character": "text-altered",
            "unicode/character-and-stop-in-one-token": "character-broken",
            "unicode/match-then-half-character": "text-altered",
            "unicode/opens-with-half-character": "character-broken",
            "unicode/shared-lead-bytes": "character-broken",
            "unicode/split-character-before-match": "character-broken",
            "unicode/stop-split-in-bytes": "character-broken",
        }.items()
        for mode in ("whole", "stream")
    },
}
# 0.3.0 skipped this case on adapters.
NOW_RUN = {
    key for key, was in CELLS.items() if (key[1], was) == ("nightly/opening-match", ["skipped"])
}


def now_called(column):
    """A column that has moved on may have kept the release's version under a longer name."""
    kept = f"{column}-{RATINGS[column]['version']}"
    return kept if kept in CHECKOUT.recorded_columns else column


@functools.cache
def replayed(column):
    results = json.loads("".join(resultfile.lines(shipped(now_called(column)))))
    if results["columns"][0]["version"] != RATINGS[column]["version"]:
        pytest.skip(f"{column} has been recorded from another version, which may differ")
    return results


def outcome(cell):
    return " ".join(filter(None, [cell["verdict"], *cell["findings"], cell.get("variant")])).split()


@pytest.mark.parametrize("column", RATINGS)
def test_a_column_gives_the_same_cells(column):
    expected = CELLS | {key: ["fail", *marks.split()] for key, marks in CORRECTED.items()}
    then = {key: it for key, it in expected.items() if key[0] == column and key not in NOW_RUN}
    cells = replayed(column)["cells"]
    now = {(column, cell["case"], cell["mode"]): outcome(cell) for cell in cells}
    assert {key: now.get(key) for key in then} == then


@pytest.mark.parametrize("column", RATINGS)
def test_a_column_gives_the_same_causes(column):
    """Cells that came later, or were corrected, may join a cause or add one."""
    unchanged = CELLS.keys() - CORRECTED.keys()
    keys = {f"{case} {mode}" for name, case, mode in unchanged if name == column}
    causes = [
        cause | {"cells": cells}
        for cause in replayed(column)["causes"]
        if (cells := keys.intersection(cause["cells"]))
    ]
    assert causes_of({"causes": causes}, now_called(column)) == CAUSES[column]


@pytest.mark.parametrize("column", RATINGS)
def test_a_column_is_rated_the_same(column):
    assert replayed(column)["columns"][0]["rating"]["status"] == RATINGS[column]["status"]


@pytest.mark.parametrize("column", sorted(KEPT_BASELINES))
def test_the_releases_own_baseline_gives_the_same_exit_code(column):
    replayed(column)
    baseline = write("baseline.json", gzip.decompress(KEPT_BASELINES[column].read_bytes()))
    ran = cli("run", now_called(column), "--baseline", baseline)
    assert ran.code == RATINGS[column]["exit"], ran.output
