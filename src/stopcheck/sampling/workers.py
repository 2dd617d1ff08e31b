"""Working through a list in several threads."""

import threading
from collections.abc import Callable, Iterable
from typing import TypeVar

Item = TypeVar("Item")


def side_by_side(work: Callable[[Item], None], items: Iterable[Item], width: int) -> None:
    """`width` workers start together and take the items in order. A failure ends them all."""
    pending, failures = iter(list(items)), list[BaseException]()
    start = threading.Barrier(width)

    def take_items() -> None:
        start.wait()
        for item in pending:
            if failures:
                return
            try:
                work(item)
            except BaseException as failure:
                failures.append(failure)

    # Daemons, so that a request which hangs cannot keep an interrupted run from ending.
    workers = [threading.Thread(target=take_items, daemon=True) for _ in range(width)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    if failures:
        raise failures[0]
