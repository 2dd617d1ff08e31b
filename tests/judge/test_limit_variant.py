"""A limit that gives one token fewer is a variant, so its change is news."""

import pytest
from simulated.backend import TOKENIZERS, Simulated
from simulated.direct import measure
from support import NIGHTLY, findings

from stopcheck.results import baseline


@pytest.mark.parametrize(
    ("scripted", "tokens"), [(True, "words"), *((False, name) for name in TOKENIZERS)]
)
def test_one_token_fewer_is_sound_and_is_a_change(scripted, tokens):
    def night(*faults, known=None):
        backend = Simulated(*faults, scripted=scripted, tokens=tokens)
        return measure(backend, NIGHTLY, known, scripted=scripted)

    fewer = night("one-token-under", known=baseline.accepted(night().cells))
    assert not findings(fewer)
    # Unstreamed, only a token that is a word can be counted.
    unstreamed = ["nightly/tokens-unstreamed whole"] if tokens == "words" else []
    assert fewer.columns[0].rating.changes == dict.fromkeys(
        ["nightly/tokens-at-limit stream", *unstreamed], "observed (all) → observed (one-fewer)"
    )
