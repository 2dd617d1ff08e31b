"""Working through a list on several cores."""

import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import get_context, parent_process
from typing import TypeVar

from stopcheck.base.memory import collect_garbage_seldom

Item = TypeVar("Item")
Result = TypeVar("Result")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_processes(work: Callable[[Item], Result], items: Sequence[Item], width: int) -> list[Result]:
    """The result of each item, in order. `work` must pickle, and have no side effect.

    What fails in a worker is done again here, so an error is raised just as without workers.
    """
    futures: list[Future[Result]] = []
    with ExitStack() as stack:
        # Some sandboxes have no semaphores, or allow no more processes.
        with suppress(OSError, NotImplementedError, BrokenExecutor):
            if width > 1:
                # Spawning works on every system, and unlike a fork it is safe beside threads.
                with _signals_held_back():
                    pool = ProcessPoolExecutor(width, get_context("spawn"), _start_worker)
                stack.callback(pool.shutdown, cancel_futures=True)
                with _signals_held_back():  # again, since making a pool unblocks SIGINT
                    futures = [pool.submit(work, item) for item in items]
        if not futures:
            return [work(item) for item in items]
        done = zip(items, futures, strict=True)
        return [work(item) if future.exception() else future.result() for item, future in done]


@contextmanager
def _signals_held_back() -> Iterator[None]:
    """New processes inherit this, or Ctrl-C and a hang-up would make them print tracebacks."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT, signal.SIGHUP])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    """The parent handles Ctrl-C. If it is killed, its workers must not wait for ever."""

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    collect_garbage_seldom()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
