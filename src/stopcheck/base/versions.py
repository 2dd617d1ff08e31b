"""The order of version numbers, whichever registry they come from."""

import re


def order(version: str) -> list[tuple[int, str]]:
    parts = re.findall(r"\d+|[a-z]+", version)
    # The last part puts 1.0 after 1.0rc1, and before 1.0.1.
    return [(int(p), "") if p.isdecimal() else (-1, p) for p in parts] + [(-1, "post")]
