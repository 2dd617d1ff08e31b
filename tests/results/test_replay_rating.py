"""How a replay is rated when the recording is smaller than the cases."""

import json

from simulated.backend import Simulated
from support import at, cli, latest


def test_a_replay_has_the_follow_ups_of_the_live_run(serve):
    backend = serve(Simulated("no-holdback", scripted=False))
    live = cli("run", *at(backend, scripted=False), "--record", "-k", "nightly/near-misses")

    def cells():
        return sorted(latest()["cells"], key=json.dumps)

    recorded = cells()
    added = next(cell["case"] for cell in recorded if cell.get("follow_up"))
    assert cli("run", "custom", "-k", "nightly/near-misses").code == live.code == 1
    assert (cells(), added in latest()["cases"]) == (recorded, True)
    cli("run", "custom", "-k", added)
    assert not any(cell.get("follow_up") for cell in cells())


def test_a_case_outside_a_providers_tags_is_no_gap_in_its_recording():
    assert cli("run", "cohere-sdk", "--tag", "core").code == 0
    assert cli("run", "cohere-sdk", "-k", "accounting/match-billed").code == 3
