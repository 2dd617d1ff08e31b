"""A small model needs examples, and a slip of its own costs only the cell that it spoils."""

import pytest
from simulated.backend import Simulated
from simulated.direct import measure
from support import NIGHTLY, findings, named

from stopcheck.protocols import PROTOCOLS
from stopcheck.results import baseline


class Slipping(Simulated):
    def __init__(self, old, new, *faults):
        super().__init__(*faults, scripted=False)
        self.slip = old, new

    def chat(self, prompt):
        return super().chat(prompt).replace(*self.slip)


def unjudged(results):
    return {cell.case.partition("/")[2] for cell in results.cells if cell.verdict == "inconclusive"}


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        ("said:ha", "said: ha", set()),
        ("open,END", "open, END", set()),
        ("They all laughed", "They laughed", set()),
        ("\n\nmore text", "\n\nmore", set()),
        ("and went home", "and left", set()),
        ("The log says", "A log reads", set()),
        ("is\nIt", "is\n It", set()),
        ("1x5", "15", {"near-misses"}),
        ("the end of it, then", "the close of it, then", {"near-misses"}),
        ("ENENDING", "ENDING", {"near-misses"}),
        ("ha-ha-ha-ho", "ha-ha-ho", {"overlapping-attempts"}),
        ("is null", "is  null", {"markers-then-null"}),
        ("then vivid", "then  vivid", {"space-in-code"}),
        ("[DONE]", "DONE", {"markers-then-null"}),
        ("has  two", "has two", {"odd-spacing"}),
        ("to the EN", "to the EN.", {"attempts-then-end"}),
        ("and\n\nmore", "and\nmore", {"blank-line", "natural-end"}),
        ("Do Not", "Please Do Not", {"opening-match"}),
    ],
)
def test_a_slip_costs_a_cell_only_if_it_touches_what_the_case_is_about(old, new, lost):
    results = measure(Slipping(old, new), NIGHTLY)
    assert (unjudged(results), findings(results)) == (lost, set())


def test_a_fault_shows_in_the_controls_own_text():
    backend = Slipping("said:ha", "said: ha", "no-holdback")
    results = measure(backend, named("nightly/overlapping-attempts"))
    assert results.cells[0].findings == ["prefix-leaked"]
    assert results.cells[0].wanted.texts == ["They all laughed and said: ha-"]


@pytest.mark.parametrize("kept", [slice(1, None), slice(-1)], ids=["first", "last"])
def test_a_backend_that_loses_a_token_of_every_reply_has_made_no_slip(kept):
    class Lossy(Simulated):
        def write(self, prompt):
            return super().write(prompt)[kept]

    known = baseline.accepted(measure(Simulated(scripted=False), NIGHTLY).cells)
    assert measure(Lossy(scripted=False), NIGHTLY, known).exit_code == 3


@pytest.mark.parametrize(
    "protocol", [name for name, it in PROTOCOLS.items() if "turns" in it.features and it.over_http]
)
def test_worked_examples_go_before_the_text_in_each_protocol(protocol):
    backend, bodies = Simulated(scripted=False), []

    def respond(request):
        bodies.append(request.content.decode())
        return backend(request)

    results = measure(respond, named("nightly/small-limit"), protocol=protocol)
    assert {cell.verdict for cell in results.cells} == {"pass"}
    assert (bodies[-1].count("<text>"), bodies[-1].count("Straße")) == (3, 2)
