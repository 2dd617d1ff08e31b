"""The order of versions, as PyPI, npm and conda-forge spell them."""

from itertools import pairwise

import pytest

from stopcheck.base.versions import order


@pytest.mark.parametrize(
    "oldest_first",
    [
        "0.9 1.0.dev1 1.0a1 1.0b2 1.0rc1 1.0rc10 1.0 1.0.post1 1.0.1 1.10",
        "0.9.9 1.0.0-alpha.1 1.0.0-beta.2 1.0.0-rc.1 1.0.0-rc.2 1.0.0 1.0.1",
        "0.9.9 1.0.0-next.9 1.0.0-next.10 1.0.0 1.0.1-canary.1 1.0.1",
        "1.0_rc1 1.0 1.0_1 1.0_2 1.1 1!0.1",
        "0.9.1rc1+cpu 0.9.1 0.9.1+cpu 0.9.2",
        "0.24.0 0.24.0-5-gabc123 0.24.1",
        "b999 6191 b9222 b11583",
        "v0.3 0.4 v0.10",
        "main nightly 0.0.1",
    ],
)
def test_versions_are_in_order(oldest_first):
    for older, newer in pairwise(oldest_first.split()):
        assert order(older) < order(newer), (older, newer)


@pytest.mark.parametrize(("one", "other"), [("1.0", "1.0.0"), ("b9222", "9222"), ("v0.3", "0.3")])
def test_spellings_of_one_version_are_equal(one, other):
    assert order(one) == order(other)


@pytest.mark.parametrize("text", ["", "b", "?", "unknown", "²", "..1"])
def test_what_is_no_version_comes_before_every_version(text):
    assert order(text) < order("0.0.0.dev0")
