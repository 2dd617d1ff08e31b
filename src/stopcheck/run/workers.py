"""Working through a list in several threads."""

import threading
from collections import deque
from collections.abc import Callable, Iterable
from typing import TypeVar

Item = TypeVar("Item")
_LOOK_AGAIN = 0.05


def side_by_side(
    work: Callable[[Item], None],
    items: Iterable[Item],
    width: int,
    one_is_enough: Callable[[], bool] = lambda: False,
) -> None:
    """`width` workers start together and take the items in order. A failure ends them all."""
    pending, failures = deque(items), list[BaseException]()
    start, ended = threading.Barrier(width), threading.Event()

    def take_items(is_spare: bool) -> None:
        start.wait()
        while not (failures or ended.is_set()):
            if is_spare and one_is_enough():
                ended.wait(_LOOK_AGAIN)
                continue
            try:
                item = pending.popleft()
            except IndexError:
                break
            try:
                work(item)
            except BaseException as failure:
                failures.append(failure)
        ended.set()

    # Daemons, so that a request which hangs cannot keep an interrupted run from ending.
    workers = [threading.Thread(target=take_items, args=[n > 0], daemon=True) for n in range(width)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    if failures:
        raise failures[0]
