"""Working through a list in several threads."""

import threading
from collections.abc import Callable, Iterable
from typing import TypeVar

Item = TypeVar("Item")


def side_by_side(work: Callable[[Item], None], items: Iterable[Item], width: int) -> None:
    """Up to `width` workers start together and take the items in order. A failure ends them all."""
    listed = list(items)
    if not listed:
        return
    width = min(width, len(listed))
    pending = iter(listed)
    failures: list[BaseException] = []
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
