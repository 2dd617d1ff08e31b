"""Damage that needs no stop is the backend's, unless its model may lack a token."""

import httpx
import pytest
from simulated.backend import Simulated
from support import findings, measure, named, shipped

from stopcheck.spec.case_format import Spec
from stopcheck.spec.cases import Case
from stopcheck.spec.script import Piece


class Swaps(Simulated):
    """It writes something else in place of some tokens."""

    def __init__(self, swaps):
        super().__init__(pieces=[Piece.of("Zoë")])
        self.swaps = swaps

    def write(self, prompt):
        return [self.swaps.get(token, token) for token in super().write(prompt)]


def own(*emits):
    return [Case("own", Spec(id="one", emits=list(emits), stop=["END"]))]


@pytest.mark.parametrize("instead", [b"", b"\xff"])
def test_a_character_that_is_lost_in_the_control_too_is_a_finding(instead):
    backend = Swaps({b"\xe7\xb5": instead, b"\x82": b""})
    results = measure(backend, named("unicode/shared-lead-bytes"), scripted=True)
    assert [cell.findings for cell in results.cells] == [["character-broken"]] * 2
    assert results.cells[0].diagnosis.trial("character-broken").without_stops
    assert results.exit_code == 1


@pytest.mark.parametrize("instead", [b"", b"x", b"\t\t"])
def test_any_damage_to_tokens_that_every_model_has_is_a_finding(instead):
    results = measure(Swaps({b"\t": instead}), own("ab", "\t", "cc"), scripted=True)
    assert findings(results) == {"text-altered"}


@pytest.mark.parametrize("instead", [b"", b"\xff", b"Z", b"other"])
def test_a_token_that_the_model_may_lack_is_blamed_only_where_it_cannot(instead):
    backend = Swaps({"Zoë".encode(): instead})
    cases = own("abc", " ", "Zoë", " ab", "cab")
    served = measure(backend, cases, scripted=True)
    assert {cell.verdict for cell in served.cells} == {"inconclusive"}
    assert findings(measure(backend, cases, scripted=True, token_worker=True))


def test_a_control_that_a_filter_cut_is_no_finding():
    backend = Swaps({b"\t": b""})

    def respond(request):
        body = backend(request).content
        return httpx.Response(200, content=body.replace(b'"stop"', b'"content_filter"'))

    results = measure(respond, own("ab", "\t", "cc"), scripted=True)
    assert {cell.verdict for cell in results.cells} == {"inconclusive"}


def test_the_characters_that_sglangs_router_drops_are_findings():
    cells = shipped("sglang-router").cells
    damaged = [cell for cell in cells if cell.reason_code == "control-damaged"]
    assert len(damaged) == 14
    assert {cell.verdict for cell in damaged} == {"fail"}
