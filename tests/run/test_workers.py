"""Workers that share a list."""

import threading

import pytest

from stopcheck.run.workers import side_by_side


def test_one_worker_does_it_all_while_one_is_enough():
    done = []
    side_by_side(lambda n: done.append((n, threading.get_ident())), range(50), 4, lambda: True)
    assert [n for n, _ in done] == list(range(50))
    assert len({worker for _, worker in done}) == 1


def test_resting_workers_join_in_when_the_first_has_to_wait():
    is_waiting, all_three = threading.Event(), threading.Barrier(3, timeout=30)

    def work(_):
        is_waiting.set()
        all_three.wait()

    side_by_side(work, range(3), 3, lambda: not is_waiting.is_set())
    assert not all_three.broken


def test_a_failure_is_raised_and_nothing_more_is_begun():
    begun = []

    def work(n):
        begun.append(n)
        raise LookupError(n)

    with pytest.raises(LookupError):
        side_by_side(work, range(50), 2)
    assert set(begun) <= {0, 1}
