"""matrix.html in a real browser."""

from pathlib import Path

import pytest
from hostile import HOSTILE, hostile_run
from made_up import team_results
from playwright.sync_api import expect, sync_playwright
from support import on_path, shipped, write

from stopcheck.render.page import html

DARK, LIGHT = "rgb(16, 19, 24)", "rgb(246, 247, 249)"
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    return write(tmp_path_factory.mktemp("page") / "matrix.html", html.page(shipped()))


@pytest.fixture(scope="module")
def tab():
    executable = on_path("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        # No name resolves, so the browser's own background traffic goes nowhere.
        rules = "--host-resolver-rules=MAP * ~NOTFOUND"
        browser = playwright.chromium.launch(executable_path=executable, args=[rules])
        yield browser.new_page(permissions=["clipboard-read", "clipboard-write"])


@pytest.fixture
def visit(tab, published):
    """Fails if the page logs an error, opens an alert or asks for anything but itself."""
    trouble = []
    listeners = {
        "console": lambda message: message.type == "error" and trouble.append(message.text),
        "pageerror": lambda error: trouble.append(str(error)),
        "dialog": lambda dialog: (trouble.append(dialog.message), dialog.dismiss()),
        "request": lambda request: request.url.endswith(".html") or trouble.append(request.url),
    }

    def go(address="", file=published, width=1280):
        tab.set_viewport_size({"width": width, "height": 800})
        tab.goto(f"{Path(file).absolute().as_uri()}#{address}")
        return tab

    for event, listener in listeners.items():
        tab.on(event, listener)
    yield go
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert trouble == []


def cell(case, column, mode="stream"):
    return f"summary&case={case}&column={column}&mode={mode}"


def line(page, label):
    return page.locator(f"dialog dt:text-is('{label}') + dd")


def address(page):
    return page.evaluate("location.hash")


def test_the_summary_names_the_sound_and_the_worst_fault_of_the_others(visit):
    page = visit()
    engines = page.locator(".engine .products li")
    expect(engines.first).to_contain_text("vllm")
    expect(engines.last).to_be_in_viewport()
    expect(page.locator(".layer li", has_text="cohere-sdk")).to_contain_text("No fault found")
    llama = engines.filter(has=page.get_by_role("link", name="llama-cpp", exact=True))
    expect(llama).to_contain_text("routes")
    llama.get_by_role("link", name="Text held back as a possible stop is lost").click()
    expect(page.locator("dialog del")).to_be_visible()


def test_differ_compares_only_the_chosen_columns(visit):
    page = visit("cases&q=finish-reasons/no-stop")
    rows = page.locator("tbody th")
    page.get_by_label("Only rows that differ").check()
    page.get_by_text("Choose columns").click()
    for name in ("vllm", "ollama"):
        page.get_by_label(name, exact=True).check()
    expect(page.get_by_text("No case matches.")).to_be_visible()
    page.get_by_label("transformers", exact=True).check()
    expect(rows).to_have_text(["finish-reasons/no-stop streamed"])
    page.get_by_role("link", name="Behaviour").click()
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
    page.get_by_role("button", name="Link to this cell").click()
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
    in_bytes = [c for c in shipped().cells if c.column == "vllm" and c.byte_tokens and c.match]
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
        assert marked.decode() in each.stops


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


@pytest.mark.parametrize("width", [1280, 1440, 390])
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
    page = visit("nights", write("team.html", html.page(team_results(HOSTILE))))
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
    file = write("team.html", html.page(team_results()))
    page = visit(cell("s/one", "wrapper"), file)
    expect(page.get_by_role("dialog")).to_contain_text("before the reference server (mistral)")
    expect(line(page, "Arrived upstream")).to_contain_text("no stop✗")
    expect(line(page, "Server sent back")).to_contain_text("a␣END␣b")
    expect(page.locator(".command pre")).to_have_text("python adapter.py")
    visit(cell("s/one", "own-weights"), file)
    expect(page.get_by_role("dialog")).to_contain_text("Forced: A grammar made the real model")


def test_hostile_text_stays_text(visit, serve):
    hostile_run(serve)
    page = visit("cases", "reports/latest/matrix.html")
    page.locator("td a").last.click()
    expect(page.get_by_role("dialog")).to_contain_text("</script>␣a|b␣`c`␣[bold]‹U+0000›")
    expect(page.locator("img, a[href^=javascript]")).to_have_count(0)
