"""How often Python looks for garbage."""

import gc


def collect_garbage_seldom() -> None:
    """Nearly all that a run makes stays to its end, so searching it often finds nothing."""
    gc.set_threshold(100_000)
