"""Recordings of small real models, which repeat a text badly. scripts/ has what made them."""

import shutil

import pytest
from support import ROOT, cli, latest

from stopcheck.spec.terms import JUDGED


@pytest.fixture(autouse=True)
def recorded(isolated):
    shutil.copytree(ROOT / "tests/recorded/cassettes", "cassettes")


@pytest.mark.parametrize(
    ("column", "finding"),
    [("135m-llama-cpp", "held-text-lost"), ("135m-llama-cpp-b6191", "prefix-leaked")],
)
def test_picked_stops_find_the_fault_on_a_weak_model_and_its_echo_fails_nothing(column, finding):
    cli("run", column, "--tag", "core")
    cells = latest()["cells"]
    assert [(c["way"], c["findings"]) for c in cells if c["findings"]] == [("picked", [finding])]
    assert any(cell.get("way") == "echoed" for cell in cells)


def test_a_night_on_a_small_model_judges_nearly_every_cell_and_finds_only_the_engines_fault():
    cli("run", "1.7b-ollama", "--tag", "nightly")
    cells = [cell for cell in latest()["cells"] if cell["verdict"] in JUDGED]
    assert len(cells) >= 22
    assert {name for cell in cells for name in cell["findings"]} == {"list-order-wins"}
