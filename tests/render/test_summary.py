"""The first screen, the Behaviour table, and what the terminal and Markdown say alike."""

import re
from dataclasses import replace
from typing import get_args

import pytest
from made_up import cell, engine, team_results
from support import ROOT, cli, shipped

from stopcheck.render import plain
from stopcheck.render.markdown import matrix as markdown
from stopcheck.render.markdown.findings import findings_page
from stopcheck.render.report import labels, reply_facts, terms
from stopcheck.render.report.checks import Check
from stopcheck.render.report.faults import TOO_LITTLE
from stopcheck.render.report.whole import Report
from stopcheck.render.terminal.columns import print_check
from stopcheck.render.terminal.matrix import print_report
from stopcheck.render.terminal.screen import Screen
from stopcheck.results.cell import Trial
from stopcheck.results.matrix import summarise
from stopcheck.results.model import Column, Results
from stopcheck.results.rating import Rating
from stopcheck.spec.findings import FINDINGS
from stopcheck.spec.reasons import Why
from stopcheck.spec.terms import Verdict, Way


@pytest.fixture
def printed(capsys):
    def run(results, **options):
        print_report(Screen(), Report(results), **options)
        return capsys.readouterr().out

    return run


def words(text):
    return " ".join(text.replace("\\", "").split())


def row(output, name):
    return words(next(line for line in output.splitlines() if line.startswith(f"{name} ")))


def test_the_first_screen_has_a_row_for_each_product_in_order_of_harm(printed):
    dropped = {"variant": "dropped", "answers": {"stop-in-tool-call": "dropped"}}
    cells = [
        cell("text", "match-returned"),
        cell("finish", "wrong-finish"),
        cell("risky", verdict="observed", **dropped),
        cell("sound", answers={"match-excluded": "yes"}),
        cell("silent", verdict="error"),
    ]
    output = printed(Results(columns=[engine(each.column) for each in cells], cells=cells))
    head, _, *rows = map(words, output.splitlines()[:7])
    assert head == "match space finish stream reasoning tool"
    assert rows == [
        "sound ✓ left out - - - - -",
        "risky - - - - - △ call lost",
        "finish - - ✗ wrong - - -",
        "text ✗ returned - - - - -",
        f"silent {TOO_LITTLE}",
    ]


def test_a_fault_that_only_calls_show_stands_under_tool(printed):
    results = Results(columns=[engine("e")], cells=[cell("e", "server-error")])
    results.cases = {"s/one": {"calls": ["x"]}}
    assert row(printed(results, in_full=False), "e") == "e - - - - - ✗ error"


@pytest.mark.parametrize(("other", "shown"), [("kept", "✓ kept"), ("dropped", "✓ kept*")])
def test_an_answer_that_another_route_contradicts_is_marked(printed, other, shown):
    cells = [
        cell(name, verdict="observed", variant=given, answers={"space-before-match": given})
        for name, given in (("e", "kept"), ("e-twin", other))
    ]
    results = Results(columns=[engine(each.column, family="e") for each in cells], cells=cells)
    assert row(printed(results, in_full=False), "e") == f"e - {shown} - - - -"


def test_no_report_calls_a_hazard_no_fault(printed):
    cut = cell("e", verdict="observed", variant="cut", answers={"stop-in-tool-call": "cut"})
    results = Results(columns=[engine("e", rating=Rating())], cells=[cut])
    report = Report(results)
    for text in (printed(results), markdown.matrix_page(report), findings_page(report)):
        assert "leaves its arguments broken" in words(text) or "△ cut call" in text
        assert "no fault" not in text.lower()
    assert (report.products[0].faults.symbol, results.exit_code) == ("△", 0)


def test_the_first_screen_says_what_a_move_from_cohere_to_mistral_changes(printed):
    output = printed(shipped())
    assert row(output, "cohere").startswith("cohere (left out) (dropped) (own reason)")
    assert "From cohere to mistral, replies keep the space before a stop and" in words(output)
    assert "stopcheck run cohere mistral --record" in output
    assert "…" not in output
    assert not re.search(r"\b(cells?|columns?|control|follow-up|reference server)\b", output)


def test_intended_behaviour_is_shown_apart_and_an_old_version_says_so(printed):
    known = {"by-design": {"findings": ["wrong-finish"], "when": [], "intended": "see the manual"}}
    column = engine("e", version="0.9", newest="0.10", known=known)
    results = Results(columns=[column], cells=[cell("e", "wrong-finish")])
    assert row(printed(results, in_full=False), "e") == "e - - · wrong - - -"
    for report in (
        printed(results),
        markdown.matrix_page(Report(results)),
        findings_page(Report(results)),
    ):
        assert "Intended" in report
        assert "the newer 0.10 was not measured" in words(report)


def cleared_by(name, *codes, case="s/one", **fields):
    trial = Trial(cleared=list(codes), remained=["other-tokens"])
    return cell("e", name, case=case, trials={name: trial}, **fields)


def in_words(*cells, **column):
    results = Results(columns=[engine("e", **column)], cells=list(cells))
    (fault,) = Report(results).products[0].faults.every
    return fault.sentence, fault.workaround


def test_a_fault_with_no_note_gets_what_was_seen_and_no_guess(printed):
    results = Results(columns=[engine("e")], cells=[cleared_by("limit-exceeded", "at-limit")])
    output = words(printed(results))
    assert "More tokens come back than the limit allows: limit-exceeded" in output
    assert "Seen: It went away with no token limit. It stayed with the match in" in output
    assert "Workaround: None known." in output


@pytest.mark.parametrize(
    ("texts", "advice"),
    [
        (["a END", "a END b"], "Pass the text through stopcheck.client.strip_stop."),
        (["a END", "a EN"], "None known."),
    ],
)
def test_a_remedy_is_given_only_if_it_repairs_every_failing_reply(texts, advice):
    cells = [cell("e", "stop-ignored", case=f"s/{text}", text=text) for text in texts]
    assert in_words(*cells)[1] == advice
    note = {"findings": ["stop-ignored"], "when": [], "remedy": "strip-stop", "workaround": "Mine."}
    assert (in_words(*cells, known={"n": note})[1] == "Mine.") == (advice != "None known.")


def test_the_other_mode_is_a_remedy_only_if_it_has_no_fault_of_its_own():
    leak = cell("e", "prefix-leaked", text="a E")
    assert in_words(leak, cell("e", mode="whole"))[1] == "Ask without streaming."
    results = Results(columns=[engine("e")], cells=[leak, cell("e", "text-lost", mode="whole")])
    assert {it.workaround for it in Report(results).products[0].faults.every} == {"None known."}


def test_a_fault_with_and_without_a_stop_gets_a_remedy_for_each_part():
    def failing(case, without_stops, text):
        trials = {"stop-ignored": Trial(without_stops=without_stops)}
        return cell("e", "stop-ignored", case=case, text=text, trials=trials)

    cells = [failing("s/stop", False, "a END"), failing("s/limit", True, "b")]
    first = "Where a stop is the cause, pass the text through stopcheck.client.strip_stop."
    known = {"both": {"findings": ["stop-ignored"], "when": []}}
    assert in_words(*cells, known=known)[1] == f"{first} Otherwise none is known."
    sound = cell("e", case="s/limit", mode="whole")
    assert in_words(*cells, sound, known=known)[1] == f"{first} Otherwise ask without streaming."


@pytest.mark.parametrize(("lacks_vocabulary", "said"), [(False, "Seen"), (True, "Not tried")])
def test_a_twin_with_its_vocabulary_counts_as_a_real_one(lacks_vocabulary, said):
    twin = engine("e", like="some-model", lacks_vocabulary=lacks_vocabulary)
    ((_, fault),) = Report(Results(columns=[twin], cells=[cell("e", "text-lost")])).faults
    assert fault.on_real_vocabulary == f"{said} on a real vocabulary"


def test_a_pass_in_another_format_does_not_clear_a_real_vocabulary():
    columns = [engine("e"), engine("e-twin", family="e", like="some-model")]
    cells = [cell("e", "text-lost"), cell("e-twin")]
    ((_, fault),) = Report(Results(columns=columns, cells=cells)).faults
    assert fault.on_real_vocabulary == "Not tried on a real vocabulary"


def test_a_note_for_the_columns_format_wins_over_a_general_one():
    general = {"findings": ["text-lost"], "when": [], "title": "General."}
    known = {"own": general | {"formats": ["qwen3"], "title": "Own."}, "general": general}
    assert in_words(cell("e", "text-lost"), known=known)[0] == "Own"


def test_a_wrong_finish_reason_is_named_beside_the_right_one():
    wrong = cleared_by("wrong-finish", finish="end_turn", right_finishes=["stop_sequence"])
    assert in_words(wrong)[0] == 'The finish reason is "end_turn" in place of "stop_sequence"'


def test_every_note_on_a_shipped_product_matches_one_of_its_causes():
    # A stack borrows its pieces' notes, and runs only one route of each.
    for product in (each for each in Report(shipped()).products if not each.is_stack):
        notes = {name for route in product.routes for name in route.column.known}
        # An older version that is kept has faults that are gone.
        matched = (fault.cause.known for route in product.routes for fault in route.faults.every)
        assert notes == {note["name"] for note in matched if note}, product.name


def test_a_column_that_was_mostly_not_measured_is_not_called_sound(printed):
    column = engine("e", rating=Rating("unmeasured", "16 of 20 checks were not measured"))
    results = Results(columns=[column], cells=[cell("e")])
    for report in (printed(results, in_full=False), markdown.matrix_page(Report(results))):
        assert (TOO_LITTLE in report, "None found" in report) == (True, False), report


def test_routes_fold_into_one_line_and_another_version_does_not_count(printed):
    columns = [
        engine("e", version="2"),
        engine("e-native", version="2", family="e"),
        engine("e-old", version="1", provider="e"),
    ]
    cells = [
        cell("e", "wrong-finish"),
        cell("e-native", "wrong-finish", "server-error"),
        cell("e-old", "prefix-leaked"),
    ]
    output = printed(Results(columns=columns, cells=cells), in_full=False)
    assert row(output, "e") == "e ✗ error* - ✗ wrong - - -"


def test_a_route_is_not_cleared_of_a_fault_whose_case_it_never_ran(printed):
    columns = [engine(name, family="e") for name in "abc"]
    cells = [cell("a", "text-lost"), cell("b", "text-lost"), cell("c", case="s/other")]
    assert Report(Results(columns=columns, cells=cells)).faults[0][1].spared == []
    cells += [cell("b", "text-lost", case=f"s/{n}") for n in range(2)]
    assert "(worst on b)" in Report(Results(columns=columns, cells=cells)).faults[0][1].placed


def test_the_summary_keeps_to_one_screen_however_much_is_wrong(printed):
    rating = Rating("changed", "9 checks changed " * 9, True, {f"s/{n}": "x" for n in range(9)})
    columns = [engine(f"engine-{n}", rating=rating) for n in range(40)]
    columns += [engine(f"layer-{n}", upstream="mistral", rating=rating) for n in range(40)]
    cells = [cell(column.id, "cut-at-reasoning-mention") for column in columns]
    columns += [Column(f"api-{n}", source="documented") for n in range(40)]
    columns.append(Column("no-key", rating=Rating("broken", "the key was rejected")))
    lines = printed(Results(columns=columns, cells=cells)).splitlines()
    assert (len(lines) < 60, max(map(len, lines)) <= 100) == (True, True)
    assert "no-key  CANNOT RUN: the key was rejected" in lines


def test_a_name_or_a_flag_gives_the_questions_and_the_faults_in_full():
    output = cli("run", "transformers").words
    order = ["Is the match left out? NO", "match-returned (", "wrong-finish (", "lacks [DONE]"]
    assert sorted(order, key=output.index) == order


@pytest.mark.parametrize("name", [*FINDINGS, "from-a-later-release"])
@pytest.mark.parametrize("case", [{}, {"observe": "bare-string"}])
def test_every_kind_of_fault_shows_in_the_behaviour_table(name, case):
    sound = cell("e", mode="whole", verdict="observed", answers={"bare-string": "taken"})
    results = Results(columns=[engine("e")], cells=[sound, cell("e", name)], cases={"s/one": case})
    (summary,) = summarise(results)
    assert any(answer.wrong and name in answer.examples for answer in summary.answers.values())


def test_a_fault_found_by_another_question_still_answers_its_own():
    cells = [cell("e", answers={"stop-found": "yes"}), cell("e", "stop-not-forwarded", case="s/5")]
    cases = {"s/5": {"observe": "most-stops"}}
    (summary,) = summarise(Results(columns=[engine("e")], cells=cells, cases=cases))
    given = {name: answer.measured for name, answer in summary.answers.items()}
    assert given == {"stop-found": "no", "most-stops": "fault"}


def test_a_recorded_answer_is_red_exactly_when_a_fault_stands_behind_it():
    for summary in summarise(shipped()):
        answers = summary.answers.items()
        shown = {name for _, answer in answers if answer.wrong for name in answer.examples}
        assert shown == set(summary.findings), summary.column.id
        sound = [(name, a.evidence) for name, a in answers if a.evidence and not a.wrong]
        assert all(name in evidence.answers for name, evidence in sound)


def test_unmeasured_apis_are_compared_and_nothing_looks_measured():
    ran = cli("run", "cohere", "mistral")
    assert ran.output.startswith("Nothing below was measured")
    assert "A space before the match? (seen: dropped) (seen: kept)" in ran.words
    table = ran.output.split("\n\n")[1].splitlines()[1:]
    assert all(row.partition("?")[2].strip()[0] in "([-" for row in table)
    assert "https://github.com/" in ran.output


def test_a_column_says_how_much_was_judged_and_why_the_rest_was_not():
    unjudged = cell("e", verdict="inconclusive", reason_code=Why.ALL_REASONING)
    cells = [cell("e"), unjudged, unjudged, cell("e", verdict="error")]
    (route,) = Report(Results(columns=[engine("e")], cells=cells)).routes
    assert route.coverage == (
        f"1 of 4 checks judged: 1 pass. Not judged: {Why.ALL_REASONING.gist} (2); error (1)."
    )


def test_every_report_tells_of_nights_acceptances_and_layers(printed):
    results = team_results()
    full, page = printed(results, in_full=True), markdown.matrix_page(Report(results))
    for report in map(words, (full, page, printed(results, in_full=False))):
        for part in (
            "First seen 2026-03-02",
            "last good night was 2026-03-01",
            'served model changed from "m-1" to "m-2"',
            "flapping",
            "Accepted, wrong-finish: our parser ignores it",
            labels.GROUPS["layer"],
            labels.LAYER_CAVEAT,
        ):
            assert part in report
    assert all("a grammar forced" in words(report) for report in (full, page))


def test_a_librarys_cell_shows_both_sides_and_its_snippet(capsys):
    results = team_results()
    print_check(Screen(), Report(results).checks[0], raw=False, with_command=True)
    output = words(capsys.readouterr().out)
    order = ['stop ["END"]', "arrived no stop", 'sent back "a END b"', "got ", "python adapter.py"]
    assert sorted(order, key=output.index) == order
    assert "curl" not in output


def pictured(cell):
    return dict(plain.labelled(Check(cell, engine("e")).rows))


def test_bytes_are_shown_as_bytes_and_text_that_looks_like_them_as_text():
    split = cell("e", tokens=["<61 e6>", "<97 a5>", "<e6>"], byte_tokens=[0, 1], match=[3, 14])
    assert pictured(split)["wrote"] == '<61⟦ e6> <97 a5>⟧ "<e6>"'


def test_a_right_finish_reason_in_a_failing_cell_is_called_right():
    failing = cell("e", "stop-ignored", right_finishes=["stop"], wanted_finish=["stop_sequence"])
    assert pictured(failing)["got"].endswith('finish "stop" (right)')
    assert (
        "(right)"
        not in pictured(replace(failing, got=failing.got._replace(finish="length")))["got"]
    )


def test_a_finish_reason_that_only_a_second_choice_lacks_is_not_blamed_on_the_first():
    two = cell("e", "finish-missing", right_finishes=["stop"])
    assert reply_facts.finish_is_right(two)
    assert reply_facts.one_line(two, "finish-missing").endswith("another has no finish reason")


def test_the_glossary_explains_each_term_as_the_page_does():
    assert ({*terms.WAYS}, {*terms.VERDICTS}) == ({*get_args(Way)}, {*get_args(Verdict)})
    glossary = words((ROOT / "docs/glossary.md").read_text(encoding="utf-8").replace("`", ""))
    meanings = [meaning for group in terms.GLOSSARY.values() for meaning in group.values()]
    assert [meaning for meaning in meanings if meaning not in glossary] == []
