"""The hosted providers' files, and the pages about them."""

import json
import re

import pytest
from support import CASES, ROOT, cli

from stopcheck.config.workspace import Workspace
from stopcheck.protocols.ask import Ask
from stopcheck.run import target
from stopcheck.transport.backend import request_for


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_each_hosted_provider_has_a_family_and_a_true_row_in_the_docs():
    workspace, rows = Workspace(ROOT), page("hosted.md").splitlines()
    for name in workspace.provider_files:
        provider = workspace.provider(name)
        if provider.kind == "hosted":
            row = next(row for row in rows if row.startswith("| `") and f"`{name}`" in row)
            needed = [provider.model, provider.key_env, *re.findall(r"\$\{(\w+)", provider.url)]
            assert provider.family
            assert [word for word in filter(None, needed) if f"`{word}`" not in row] == []
            assert ("[None]" in row) == (not provider.model)


def test_each_claim_names_a_case_that_exists():
    named = set(
        re.findall(r"`([\w-]+/[\w-]+)`", page("hosted.md").partition("## Cohere and Mistral")[2])
    )
    assert named
    assert named <= {case.name for case in CASES}


@pytest.mark.parametrize("name", ["groq", "openrouter", "together"])
def test_reasoning_is_turned_down_for_the_default_model_alone(name):
    def fields(**overrides):
        provider = target.resolve(Workspace(ROOT), [name], target.Overrides(**overrides))[
            0
        ].provider
        return json.loads(request_for(Ask(provider.model, "Hi", 9), provider)[1]).keys()

    assert fields() - fields(model="another") in ({"reasoning"}, {"reasoning_effort"})


def test_cohere_and_mistral_are_compared_without_a_key_and_not_as_a_measurement():
    ran = cli("run", "cohere", "mistral")
    assert "A space before the match? (seen: dropped) (seen: kept)" in ran.words
    assert ran.words.count("never measured here") == 2
    assert ran.code == 3
