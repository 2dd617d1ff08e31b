"""A backend gets as many requests at a time as its concurrency allows, and no more."""

import threading
import time

import pytest
from simulated.backend import Simulated
from support import at, cli


@pytest.mark.parametrize("concurrency", [1, 4])
def test_spare_workers_keep_to_the_concurrency(concurrency, serve):
    backend = Simulated()
    lock = threading.Lock()
    under_way = []
    counts = []

    def respond(request):
        with lock:
            under_way.append(request)
            counts.append(len(under_way))
        time.sleep(0.02)
        with lock:
            under_way.pop()
            return backend(request)

    ran = cli("run", *at(serve(respond)), "-k", "excluded-match/", "--concurrency", concurrency)
    assert (ran.code, max(counts)) == (0, concurrency)
