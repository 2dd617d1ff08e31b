"""A baseline file with one column serves a column of any name, in `accept` as in `run`."""

import json
from pathlib import Path

from support import cli


def test_accepting_one_finding_keeps_the_rest_of_the_other_columns_baseline():
    selection = ["-k", "split-deltas", "--baseline", "b.json"]
    cli("run", "llama-cpp-b6191", "-k", "split-deltas")
    cli("accept", "--baseline", "b.json")
    assert cli("run", "llama-cpp", *selection).code == 1
    assert cli("accept", "--baseline", "b.json", "--finding", "held-text-lost").code == 0
    columns = json.loads(Path("b.json").read_text())["baselines"]
    assert columns["llama-cpp"].keys() == columns["llama-cpp-b6191"].keys()
    ran = cli("run", "llama-cpp", *selection)
    assert (ran.code, "fail (prefix-leaked) → pass" in ran.words) == (1, True)
