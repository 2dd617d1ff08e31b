"""matrix.html in a real browser."""

import functools
import itertools
import re
from dataclasses import replace
from pathlib import Path

import made_up
import pytest
from hostile import HOSTILE, hostile_run
from made_up import team_results
from made_up_products import TITLE, WORKAROUND, layers, stack_of_three, surveyed
from playwright.sync_api import expect, sync_playwright
from support import on_path, shipped, write

from stopcheck.render.page import html
from stopcheck.render.report import overview
from stopcheck.render.report.stacks import PLACES
from stopcheck.render.report.whole import Report
from stopcheck.results.history import Tracked
from stopcheck.results.model import Results

pytestmark = pytest.mark.slow

DARK, LIGHT = "rgb(16, 19, 24)", "rgb(246, 247, 249)"
expect.set_options(timeout=20_000)


@functools.cache
def report():
    return Report(shipped())


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    return write(tmp_path_factory.mktemp("page") / "matrix.html", html.page(report()))


@pytest.fixture(scope="module")
def tabs():
    """The published page is slow to load, so it keeps a tab of its own."""
    executable = on_path("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        # No name resolves, so the browser's own background traffic goes nowhere.
        rules = "--host-resolver-rules=MAP * ~NOTFOUND"
        browser = playwright.chromium.launch(executable_path=executable, args=[rules])
        yield [
            browser.new_page(permissions=["clipboard-read", "clipboard-write"]) for _ in range(2)
        ]


@pytest.fixture
def visit(tabs, published):
    """Fails if the page logs an error, opens an alert or asks for anything but itself."""
    trouble = []
    listeners = {
        "console": lambda message: message.type == "error" and trouble.append(message.text),
        "pageerror": lambda error: trouble.append(str(error)),
        "dialog": lambda dialog: (trouble.append(dialog.message), dialog.dismiss()),
        "request": lambda request: request.url.endswith(".html") or trouble.append(request.url),
    }

    def go(address="", file=published, width=1280):
        tab = tabs[0] if file == published else tabs[1]
        tab.set_viewport_size({"width": width, "height": 800})
        tab.goto(f"{Path(file).absolute().as_uri()}#{address}")
        return tab

    for tab, (event, listener) in itertools.product(tabs, listeners.items()):
        tab.on(event, listener)
    yield go
    for tab, (event, listener) in itertools.product(tabs, listeners.items()):
        tab.remove_listener(event, listener)
    assert trouble == []


def cell(case, column, mode="stream"):
    return f"summary&case={case}&column={column}&mode={mode}"


def line(page, label):
    return page.locator(f"dialog dt:text-is('{label}') + dd")


def address(page):
    return page.evaluate("location.hash")


def drawn(results):
    return write("made-up.html", html.page(Report(results)))


def product(name):
    return next(it for it in report().products if it.name == name)


def test_the_page_opens_on_the_matrix_with_a_choice_of_format(visit):
    page = visit()
    expect(page.locator(".overview thead th")).to_contain_text([*overview.TOPICS])
    expect(page.locator(".overview tbody tr").nth(3)).to_be_in_viewport()
    ollama = page.locator(".overview tr", has=page.get_by_role("link", name="ollama", exact=True))
    shown = set()
    for name, twin in product("ollama").by_format.items():
        entries = report().row(twin).entries
        page.get_by_label("Model format").select_option(name)
        expect(ollama.locator("td:not(.tally)")).to_have_text([it.text for it in entries])
        expect(ollama.locator("td.hazard")).to_have_count(
            sum(it.tone == "hazard" for it in entries)
        )
        shown.add(ollama.inner_text())
    assert len(shown) > 1
    expect(page.locator(".overview")).not_to_contain_text("litellm")


def test_an_entry_of_the_matrix_opens_its_fault_and_workaround(visit):
    page = visit(file=drawn(layers()))
    page.locator(".overview tr", has_text="door").locator("td.fault a").click()
    expect(page.locator("dialog .verdict")).to_contain_text(f"{TITLE}Text is lost or wrong")
    expect(page.locator("dialog .verdict")).to_contain_text(f"Workaround: {WORKAROUND}")


def test_differ_compares_only_the_chosen_columns(visit):
    page = visit("cases&q=finish-reasons/no-stop")
    rows = page.locator("tbody th")
    page.get_by_label("Only rows that differ").check()
    page.get_by_text("Choose backends").click()
    for name in ("vllm", "ollama"):
        page.get_by_label(name, exact=True).check()
    expect(page.get_by_text("No differences")).to_be_visible()
    page.get_by_label("transformers", exact=True).check()
    expect(rows).to_have_text(["finish-reasons/no-stop streamed"])
    page.get_by_role("link", name="Behaviour").click()
    page.get_by_role("searchbox").fill("")
    page.get_by_label("transformers", exact=True).dispatch_event("click")
    page.get_by_label("Only rows that differ").check()
    expect(rows.filter(has_text="Does the earliest stop win?")).to_have_count(1)
    expect(rows.filter(has_text="Is the match left out?")).to_have_count(0)


def test_filters_live_in_the_address_and_follow_back(visit):
    page = visit("cases&columns=llama-cpp")
    rows = page.locator("tbody tr")
    page.get_by_label("Suite").select_option("split-deltas")
    page.get_by_label("Verdict").select_option("fail")
    page.get_by_role("searchbox").press_sequentially("held-at")
    page.reload()
    expect(rows).to_have_count(1)
    expect(page.get_by_role("searchbox")).to_have_value("held-at")
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("")
    expect(rows).to_have_count(2)
    page.go_back()
    expect(page.get_by_label("Verdict")).to_have_value("")
    expect(page.get_by_label("Suite")).to_have_value("split-deltas")


def test_a_dialog_is_one_step_of_history_and_has_a_link(visit):
    page = visit("terms")
    page = visit("cases&q=split-deltas/held-at-limit&columns=llama-cpp&verdict=fail")
    dialog, view = page.get_by_role("dialog"), address(page)
    page.locator("td a").first.click()
    expect(dialog.locator("del")).to_have_text("EN")
    page.get_by_role("button", name="Link to this check").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == page.url
    page.get_by_role("link", name="See it unstreamed").click()
    page.keyboard.press("Escape")
    page.wait_for_url(lambda url: url.endswith(view))
    page.go_back()
    expect(page.get_by_role("heading", name="Terms")).to_be_visible()

    page.goto(link)
    for text in ("split-deltas/held-at-limit", "b9222", "held-text-lost", "Hello␣", "curl "):
        expect(dialog).to_contain_text(text)
    page.get_by_role("button", name="Close").click()
    page.wait_for_url(lambda url: "mode=" not in url)
    expect(page.get_by_label("Verdict")).to_have_value("fail")


def test_a_link_from_the_first_release_still_opens_its_cell(visit):
    page = visit("case=split-deltas/held-at-limit&column=llama-cpp&mode=stream")
    expect(page.get_by_role("dialog")).to_contain_text("held-text-lost")


def test_arrow_keys_move_in_a_table_and_alt_left_is_the_browsers(visit):
    page = visit("behaviour&columns=vllm,ollama")
    page.get_by_role("link", name="Reset").focus()
    for key in ("Tab", "ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("dialog").locator("mark").first).to_be_visible()
    page.keyboard.press("Escape")
    second = page.locator("tbody:first-of-type tr:nth-child(3) td:nth-child(3) a")
    expect(second).to_be_focused()
    unhandled = """link => link.dispatchEvent(new KeyboardEvent(
        "keydown", {key: "ArrowLeft", altKey: true, bubbles: true, cancelable: true}))"""
    assert second.evaluate(unhandled)


def test_faults_on_logprobs_and_a_bare_string_are_red_even_when_routes_are_folded(visit):
    page = visit("behaviour")
    for question, column in (("logprobs", "llama-cpp"), ("bare-string", "ollama")):
        link = page.locator(f"td.fail a[href*='column={column}'][href$='question={question}']")
        expect(link).to_contain_text("✗ fault")


def test_an_answer_that_is_not_red_opens_its_own_evidence(visit):
    page = visit("summary&column=transformers&question=match-billed")
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("heading").first).to_have_text("Is the match billed?")
    expect(dialog).to_contain_text("output tokens are billed")
    expect(dialog.locator(".fail, .badge, ins, del")).to_have_count(0)


def test_evidence_shows_what_the_text_cannot(visit):
    page = visit(cell("finish-reasons/no-stop", "transformers"))
    expect(line(page, "Ending")).to_have_text("✗ the stream lacks [DONE]")
    visit(cell("accounting/logprobs", "llama-cpp", "whole"))
    expect(line(page, "Logprobs")).to_contain_text("✗ given for 1 token; wanted one for each")
    visit(cell("split-deltas/two-tokens", "mlx-lm", "whole"))
    expect(line(page, "Finish reason")).to_have_text("stop✓ right")
    visit(cell("excluded-match/whole-token", "ollama-anthropic"))
    expect(line(page, "Finish reason")).to_have_text("end_turn✗ wrong, wanted stop_sequence")


def test_a_match_in_byte_tokens_is_underlined_byte_for_byte(visit):
    in_bytes = [
        c
        for c in shipped().cells
        if c.column == "vllm" and c.written.byte_tokens and c.written.match
    ]
    assert len(in_bytes) > 2
    for each in in_bytes[::2]:
        page = visit(cell(each.case, "vllm", each.mode))
        expect(page.get_by_role("dialog")).to_contain_text(each.case)
        marks = page.locator("dialog mark").evaluate_all(
            "marks => marks.map(mark => [mark.textContent, Boolean(mark.closest('.bytes'))])"
        )
        marked = b"".join(
            bytes.fromhex(text) if is_hex else text.replace("␣", " ").encode()
            for text, is_hex in marks
        )
        assert marked.decode() in each.asked.stops


def test_cohere_and_mistral_are_in_the_navigation_and_the_search(visit):
    page = visit()
    page.get_by_role("navigation").get_by_role("link", name="Cohere").click()
    expect(page.locator(".lead")).to_contain_text("Hosted API. It was not measured.")
    expect(page.locator("td .seen", has_text="dropped").first).to_be_visible()
    expect(page.locator(".tiles li", has_text="vllm-cohere")).to_contain_text("An engine's")
    page.get_by_role("searchbox").fill("mistral")
    page.get_by_role("link", name="mistral (hosted API)").click()
    page.locator("td a", has_text="seen: kept").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("stopcheck did not measure it")
    expect(page.get_by_role("dialog")).not_to_contain_text("Measured:")


@pytest.mark.parametrize("width", [1280, 390])
def test_headings_stay_nothing_overflows_and_focus_is_never_covered(visit, width):
    on_top = """element => {
        const { x, y, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + 3, y + height / 2));
    }"""
    for view in ("summary", "backend&name=llama-cpp", "backend&name=cohere", "behaviour", "cases"):
        page = visit(view, width=width)
        assert page.evaluate("document.documentElement.scrollWidth") <= width, view
    page.locator("td a").first.focus()
    page.keyboard.press("ArrowRight")
    page.evaluate("scrollTo(0, 9999); document.querySelector('.frame').scrollTo(900, 900)")
    assert page.locator(".corner").evaluate(on_top)
    page.keyboard.press("ArrowLeft")
    assert page.locator(":focus").evaluate(on_top)


def test_the_theme_survives_a_reload(visit):
    page = visit("terms")
    expect(page.locator("body")).to_have_css("background-color", LIGHT)
    page.get_by_role("button", name="Switch theme").click()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", DARK)


def test_a_past_change_opens_its_evidence_from_the_timeline(visit):
    page = visit("nights", write("team.html", html.page(Report(team_results(HOSTILE)))))
    for words in ("First seen 2026-03-02", "last good night was 2026-03-01", "our parser ignores"):
        expect(page.get_by_role("main")).to_contain_text(words)
    nights = page.locator(".strip a")
    expect(nights).to_have_text(["", "✗", "", "?", "✗"])
    nights.nth(1).click()
    expect(page.get_by_role("dialog")).to_contain_text("The served model is now m-2. It was m-1.")
    expect(line(page, "Got")).to_contain_text("</script>")
    page.keyboard.press("Escape")
    nights.last.click()
    page.get_by_role("link", name="s/one, streamed").click()
    expect(page.get_by_role("dialog")).to_contain_text("curl ")


def test_a_layers_cell_shows_both_sides_and_a_forced_cell_says_so(visit):
    file = write("team.html", html.page(Report(team_results())))
    page = visit(cell("s/one", "wrapper"), file)
    expect(page.get_by_role("dialog")).to_contain_text("in front of a stand-in for mistral")
    expect(line(page, "Sent on by wrapper")).to_contain_text("no stop✗")
    expect(line(page, "Sent back by the stand-in provider")).to_contain_text("a␣END␣b")
    expect(page.locator(".command pre")).to_have_text("python adapter.py")
    visit(cell("s/one", "own-weights"), file)
    expect(page.get_by_role("dialog")).to_contain_text("Forced: A grammar made the real model")


def test_hostile_text_stays_text(visit, serve):
    hostile_run(serve)
    page = visit("cases", "reports/latest/matrix.html")
    page.locator("td a").last.click()
    expect(page.get_by_role("dialog")).to_contain_text("</script>␣a|b␣`c`␣[bold]‹U+0000›")
    expect(page.locator("img, a[href^=javascript]")).to_have_count(0)


def test_a_bare_string_is_shown_as_one_and_its_routes_have_the_fault(visit):
    page = visit("backend&name=ollama")
    card = page.locator(".faults > li", has=page.locator("pre", has_text="bare-string"))
    expect(card.locator("pre")).to_contain_text('stop "END"')
    card.get_by_role("heading").get_by_role("link").click()
    expect(line(page, "Stops")).to_contain_text("sent as one string")
    visit("behaviour&columns=llama-cpp,llama-cpp-completions,llama-cpp-raw&differ=on")
    row = page.locator("tr", has_text="A string in place of a list?")
    expect(row.locator("td")).to_have_text(["taken", "✗ fault", "✗ fault"])


def test_a_gateways_request_names_the_server_that_its_start_up_lines_start(visit):
    page = visit(cell("excluded-match/whole-token", "portkey"))
    start, repeat = page.locator("dialog .command").all()
    expect(start).to_contain_text("--port 8765")
    expect(start.get_by_role("button", name="Copy")).to_be_visible()
    expect(repeat).to_contain_text("x-portkey-custom-host: http://127.0.0.1:8765")


def test_a_layers_wrong_finish_shows_the_reason_that_the_server_sent(visit):
    told = next(c for c in shipped("portkey").cells if c.findings and "ERROR" in c.upstream[0].raw)
    page = visit(cell(told.case, "portkey", told.mode))
    expect(line(page, "Sent back by the stand-in provider")).to_contain_text("ERROR")
    expect(line(page, "Finish reason")).to_contain_text("✗ wrong, wanted an error")


def test_a_range_of_versions_says_where_the_route_began(visit):
    page = visit("backend&name=ollama&route=ollama-anthropic")
    expect(page.get_by_role("main")).to_contain_text("(0.13.5 has no such route)")


def test_each_night_states_its_own_facts(visit):
    results = team_results()
    nights = results.columns[2].history
    going_on = replace(nights[1].changes[0], news=None, example=None)
    nights.append(replace(nights[4], at="2026-03-06T03:00:00Z", changes=[going_on]))
    page = visit("nights", write("team.html", html.page(Report(results))))
    dialog = page.get_by_role("dialog")
    expect(page.locator(".news")).to_contain_text("2026-03-04Not measured for 1 night")
    expect(page.locator(".news")).to_contain_text("(prefix-leaked), 1 check")
    page.locator(".strip a").last.focus()
    page.keyboard.press("Enter")
    expect(dialog).to_contain_text("Still: the start of a stop leaks")
    expect(dialog).to_contain_text("An older example, from the night of 2026-03-02")
    expect(line(page, "Got")).to_have_text("a␣EN")
    for key in ("Escape", "Home", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
        page.wait_for_function("() => location.hash.includes('night=') === evidence.open")
    expect(dialog).to_contain_text("Fixed:")
    expect(line(page, "Got")).to_be_hidden()


def test_a_route_has_one_line_and_its_own_examples(visit):
    page = visit("backend&name=door", drawn(layers()))
    lines = page.locator(".routes p")
    expect(lines).to_contain_text(["with 1 fault", "most requests with a stop go wrong", "nothing"])
    lines.nth(1).get_by_role("link").click()
    expect(page.locator(".faults h3 a")).to_have_count(1)
    expect(page.locator(".faults h3 a[href*='column=door-crashing']")).to_be_visible()


def test_a_stack_gets_one_answer_and_each_fault_its_piece_and_workaround(visit):
    page = visit()
    choice = {"library": "langchain", "gateway": "litellm", "provider": "mistral"}
    for place, name in choice.items():
        page.get_by_label(PLACES[place], exact=True).select_option(name)
    stack = next(it for it in report().stacks if it.choice == choice)
    card = page.locator(".stack")
    expect(card.locator(".answer")).to_contain_text("What mistral itself does was not measured")
    expect(card).to_contain_text("with a stand-in in the place of mistral")
    assert {point.piece for point in stack.points} >= {"litellm"}
    expect(card.locator("li")).to_contain_text(
        [f"{it.piece}: {it.sentence}" for it in stack.points]
    )
    expect(card.locator("li")).to_contain_text([it.workaround for it in stack.points])


def test_the_choice_of_a_stack_outlives_filters_and_views_and_is_in_the_link(visit):
    page = visit("summary&library=kit&gateway=door&provider=far", drawn(layers()))
    answer = page.locator(".stack .standing").inner_text()
    page.locator(".overview").get_by_role("link", name="door", exact=True).click()
    page.get_by_role("link", name="See every case").click()
    page.get_by_label("Verdict").select_option("fail")
    page.get_by_role("link", name="Reset").click()
    page.get_by_role("link", name="Summary").click()
    page.reload()
    expect(page.locator(".stack .standing")).to_have_text(answer, use_inner_text=True)
    assert "was not measured as a stack" in answer
    assert f"door: {TITLE}." in answer


@pytest.mark.parametrize(
    ("choice", "answer"),
    [
        ("library=kit", "Yes, in every case that was run on kit."),
        ("gateway=door", "Not on every route. Most requests with a stop go wrong here: door-crash"),
        ("gateway=door&provider=far", "Mostly."),
        ("gateway=door&provider=other", "No. Most requests with a stop go wrong in door."),
        ("provider=far", "Not known. What far itself does was not measured."),
        ("library=kit&provider=far", "This report has no route through these pieces."),
    ],
)
def test_a_stacks_answer_follows_the_routes_that_connect(visit, choice, answer):
    page = visit(f"summary&{choice}", drawn(layers()))
    expect(page.locator(".stack .standing")).to_contain_text(answer)


def test_no_choice_that_is_offered_is_a_dead_end(visit):
    page = visit()
    dead_ends = page.evaluate(
        """() => data.stacks.flatMap(({ choice }) => PLACES.flatMap((place) =>
            [...piecePicker(place, choice).querySelectorAll("option")]
                .map(({ value }) => ({ ...choice, [place]: value || undefined }))
                .filter((next) => Object.values(next).some(Boolean) && !stackOf(next))))"""
    )
    assert dead_ends == []
    page.get_by_label("Library", exact=True).select_option("cohere-sdk")
    expect(page.locator("#pick-provider [value=mistral]")).to_have_count(0)
    page.get_by_label("Engine or API").select_option("cohere")
    expect(page.locator(".stack li")).to_contain_text(["Seen in public recordings"])


@pytest.mark.parametrize(
    ("case", "marked"),
    [
        ("s/first-drops", "Sent on by kit"),
        ("s/second-drops", "Sent on by door"),
        ("s/second-garbles", "Sent back by door"),
    ],
)
def test_only_the_piece_at_fault_is_marked(visit, case, marked):
    page = visit(cell(case, "kit%2Bdoor"), drawn(stack_of_three()))
    hops = page.locator("dialog dt", has_text="Sent ")
    inward = ["Sent on by kit", "Sent on by door"]
    expect(hops).to_have_text([*inward, "Sent back by the stand-in provider", "Sent back by door"])
    expect(page.locator("dialog dt:has(+ dd .fail)")).to_have_text([marked])


def test_what_the_makers_intend_is_no_all_clear(visit):
    page = visit(file=drawn(layers()))
    expect(page.locator(".lead a")).to_have_text(["kit"])
    page.locator(".overview tr", has_text="meant").get_by_role("link", name="1 intended").click()
    expect(page.get_by_role("main")).to_contain_text("A reply that broke off looks finished")
    for words in ("no fault", "none found", "nothing went wrong"):
        expect(page.locator(".halves > :first-child")).not_to_contain_text(words, ignore_case=True)


def test_a_route_is_cleared_of_a_fault_only_by_a_check_that_could_show_it(visit):
    page = visit("backend&name=door", drawn(layers()))
    card = page.locator(".faults > li", has_text=TITLE)
    cleared = card.locator("p", has_text="did not show it")
    expect(cleared.get_by_role("link")).to_have_text(["door-sound"])


def test_a_winner_by_list_order_is_not_called_the_stop_that_starts_first(visit):
    page = visit("summary&column=ollama&question=overlapping-stops")
    expect(page.locator("dialog .answer")).to_have_text("Measured: list order")
    visit("summary&column=llama-cpp&question=overlapping-stops")
    expect(page.get_by_role("dialog")).to_contain_text("the one that starts first wins")


def test_a_green_night_with_a_fix_says_so(visit):
    results = team_results()
    nights = results.columns[2].history
    nights[4] = replace(
        nights[2], at=nights[4].at, changes=[Tracked("fix", "text-lost", news="new")]
    )
    page = visit("nights", drawn(results))
    for at, headline in (
        (0, "Nothing changed"),
        (2, "A fault was fixed"),
        (4, "A fault was fixed"),
    ):
        page.locator(".strip a").nth(at).click()
        expect(page.locator("dialog .answer")).to_have_text(headline)
        page.keyboard.press("Escape")
        page.wait_for_url(lambda url: "night=" not in url)


def test_the_filter_for_failures_shows_only_failures_and_each_row_has_one_in_sight(visit):
    page = visit("cases&verdict=fail")
    expect(page.locator("tbody td:not(.fail)")).to_have_count(0)
    expect(page.locator("tbody tr:not(:has(td.fail))")).to_have_count(0)
    expect(page.locator("td.fail").first).to_be_in_viewport()


@pytest.mark.parametrize("view", ["cases", "cases&verdict=fail"])
def test_arrow_down_reaches_a_row_that_is_not_built_yet(visit, view):
    cells = [made_up.cell("e", "text-lost", case=f"s/{n:03}") for n in range(100)]
    cells += [made_up.cell("rare", "text-lost", case=case) for case in ("s/000", "s/099")]
    page = visit(view, drawn(Results(columns=[*map(made_up.engine, ("e", "rare"))], cells=cells)))
    page.locator("td a[href*='column=rare']").first.focus()
    for _ in range(1 if view == "cases" else 99):
        page.keyboard.press("ArrowDown")
    expect(page.locator("tr:has(:focus) th")).to_contain_text("s/099")


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("ollama 0.12", ["Choose yours: 0.12.11", "Faults seen in 0.12.11", "Workaround: "]),
        ("llama.cpp b7000", ["It was not measured. The nearest that were: b6999 · b7126"]),
        ("streaming", ["Questions: ", "Faults: ", "Cases: "]),
        ("utf-8", ["Faults: ", "Cases: "]),
    ],
)
def test_the_search_knows_versions_and_the_forms_of_a_word(visit, typed, found):
    page = visit("terms")
    page.get_by_role("searchbox").fill(typed)
    for text in found:
        expect(page.locator("#matches")).to_contain_text(text)


def test_a_reader_on_an_old_version_sees_its_faults_and_their_workarounds(visit):
    page = visit(file=drawn(surveyed()))
    page.get_by_role("searchbox").fill("aged 1.0")
    page.locator("#matches").get_by_role("link", name="1.0", exact=True).click()
    faults = page.locator(".faults > li")
    expect(faults).to_have_count(1)
    expect(faults).to_contain_text("The start of a stop leaks")
    expect(faults).to_contain_text("Workaround: Upgrade to 2.0")
    expect(page.locator(".points li")).to_contain_text(["lacks its protocol's terminator"])
    page.get_by_label("The version that you run").select_option("2.0")
    expect(faults.get_by_role("heading")).to_have_text([TITLE])
    expect(faults).to_contain_text(f"Workaround: {WORKAROUND}")


def test_the_page_does_not_speak_of_cells_columns_or_controls(visit):
    private = re.compile(r"\b(cell|column|control|follow-up|reference server)s?\b", re.IGNORECASE)
    file = drawn(team_results())
    views = ("summary", "behaviour", "cases", "nights", "terms", "backend&name=wrapper")
    for view in (*views, cell("s/one", "wrapper"), cell("gone/long-ago", "api")):
        assert private.findall(visit(view, file).locator("body").inner_text()) == [], view


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("whitespace", ["A space before the match?"]),
        ("trailing space", ["A space before the match?"]),
        ("llama.cpp", ["llama-cpp (engine)"]),
        ("mistral.rs", ["mistral-rs (engine)"]),
        ("cohere mistral", ["cohere (hosted API)", "mistral (hosted API)"]),
        ("held-text-lost", ["Faults: ", "Cases: "]),
    ],
)
def test_one_search_serves_every_view(visit, typed, found):
    for view in ("summary", "terms"):
        page = visit(view)
        page.get_by_role("searchbox").fill(typed)
        for text in found:
            expect(page.locator("#matches")).to_contain_text(text)


def test_what_is_empty_or_stale_says_why_and_every_answer_is_explained(visit):
    page = visit("cases&columns=cohere")
    expect(page.locator(".empty")).to_have_text("Not measured: cohere.")
    visit("behaviour&columns=vllm,vllm-completions&differ=on&q=left+out")
    expect(page.locator(".empty")).to_contain_text("No differences")
    visit(cell("gone/long-ago", "vllm"))
    expect(page.get_by_role("dialog")).to_contain_text("That check is not in this report")
    visit("behaviour&apart=on")
    expect(page.locator(".prose")).to_contain_text("window: A stream always holds back")
    expect(page.locator("td a[title='']")).to_have_count(0)


def test_the_reader_keeps_their_place(visit):
    page = visit("cases&differ=on&q=stop")
    page.get_by_role("navigation").get_by_role("link", name="Behaviour").click()
    expect(page.get_by_role("searchbox")).to_have_value("stop")
    expect(page.get_by_label("Only rows that differ")).to_be_checked()
    page.go_back()
    frame = page.locator(".frame")
    frame.evaluate("frame => (frame.reach(2000), frame.scrollTo(300, 2000))")
    page.get_by_role("navigation").get_by_role("link", name="Terms").click()
    page.go_back()
    expect(frame).to_have_js_property("scrollTop", 2000)
    page.get_by_text("Choose backends").click()
    page.get_by_label("Only rows that differ").focus()
    expect(page.locator("#choices")).to_be_hidden()

    visit(cell("split-deltas/held-at-limit", "llama-cpp"))
    page.locator("dialog h2").hover()
    page.mouse.down()
    page.mouse.move(2, 400)
    page.mouse.up()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.mouse.click(2, 400)
    expect(page.get_by_role("dialog")).to_be_hidden()
