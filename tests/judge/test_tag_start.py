"""A parser that keeps the start of a tag is another fault than a matcher that keeps a stop's."""

from support import shipped

from stopcheck.results.causes import causes_in


def test_llama_cpps_two_ways_to_lose_held_text_are_two_faults():
    results = shipped("llama-cpp")
    causes = causes_in(results.cells, results.columns[0].known)
    notes = {cell.case: cause.known.get("name") for cause in causes for cell in cause.cells}
    assert notes["split-deltas/held-at-limit"] == "held-at-limit"
    assert notes["endings/tag-start-then-stop"] == "held-tag-start"
    assert notes["endings/tag-start-then-end"] == "held-tag-start"
