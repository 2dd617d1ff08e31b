"""Workers that share a list."""

import threading

import pytest

from stopcheck.sampling.workers import side_by_side


def test_the_workers_run_at_once_and_each_item_is_done_once():
    all_three, done = threading.Barrier(3, timeout=30), []

    def work(n):
        all_three.wait()
        done.append(n)

    side_by_side(work, range(9), 3)
    assert sorted(done) == list(range(9))


def test_a_failure_is_raised_and_nothing_more_is_begun():
    begun = []

    def work(n):
        begun.append(n)
        raise LookupError(n)

    with pytest.raises(LookupError):
        side_by_side(work, range(50), 2)
    assert set(begun) <= {0, 1}
