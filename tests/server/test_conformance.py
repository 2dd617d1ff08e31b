"""stopcheck finds nothing wrong with its own server, on any protocol and with either model."""

import pytest
from support import CASES, measure

from stopcheck.protocols import PROTOCOLS
from stopcheck.server.dialects import DIALECTS
from stopcheck.server.service import Service

PIECES = {piece for case in CASES for piece in case.script}
SPOKEN = sorted(PROTOCOLS.keys() - {"stdio"})


def test_the_server_speaks_every_http_protocol():
    assert set(SPOKEN) <= DIALECTS.keys()


@pytest.mark.slow
@pytest.mark.parametrize("scripted", [True, False], ids=["scripted", "ordinary"])
@pytest.mark.parametrize("protocol", SPOKEN)
def test_a_run_against_the_server_has_no_failure(protocol, scripted):
    # The rule is the same in every dialect, so the protocols share out the plain cases.
    share = CASES[SPOKEN.index(protocol) :: len(SPOKEN)]
    for_all = [it for it in CASES if it.features or "core" in it.spec.tags or it.spec.stop is None]
    cases = [case for case in CASES if case in share or case in for_all]
    results = measure(Service(PIECES, protocol), cases, protocol=protocol, scripted=scripted)
    wrong = {c.key: c.reason for c in results.cells if c.verdict in ("fail", "error")}
    assert not wrong
    asked = [cell for cell in results.cells if cell.verdict != "skipped"]
    assert sum(cell.verdict == "pass" for cell in asked) > len(asked) / 2
