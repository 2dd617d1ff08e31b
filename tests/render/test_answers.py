"""Decisions of the report model that need no browser."""

import shlex

import pytest
from support import CHECKOUT, shipped

from stopcheck.render.report.changes import what_a_text_does
from stopcheck.render.report.whole import Report
from stopcheck.results.text_changes import difference
from stopcheck.run import target


@pytest.mark.parametrize(
    ("stops", "said"),
    [
        (["END", "STOP"], 'keeps the start of "END"'),
        (["DO", "END"], 'gains text where "END" and "DO" can overlap'),
    ],
)
def test_a_cut_at_the_later_of_two_overlapping_stops_is_not_called_a_leak(stops, said):
    assert what_a_text_does(difference("a ", "a EN", stops)) == said


def test_the_command_for_a_stack_names_pieces_that_a_run_takes():
    longest = [stack for stack in Report(shipped()).stacks if len(stack.pieces) == 3]
    assert longest
    for stack in longest[::10]:
        _, _, name, _ = shlex.split(stack.command)
        (resolved,) = target.resolve(CHECKOUT, [name], target.Overrides())
        assert [piece.name for piece in resolved.pieces] == [route.id for route in stack.chain]
