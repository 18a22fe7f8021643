"""The picture page in a real Chromium, served by the real command."""

import psutil
import pytest
from axe_playwright_python.sync_playwright import Axe
from page_table import DESKTOP, PHONE, PageChat, answered, chromium, click, served, take_time
from playwright.sync_api import expect
from running_game import SEED, computers_secret, of_type
from simulated_game import SimulatedGame

from voicegame.games import GAMES
from voicegame.games.color_it.sheet import SHEETS
from voicegame.language.wording import Wording
from voicegame.speech.recognisers import load_recogniser
from voicegame.ui.inbox import Inbox
from voicegame.ui.screen import Activity
from voicegame.ui.web.page import Page

WHAT_AM_I = ("play", "what-am-i", "--seed", str(SEED))
ZOOMED = {"width": 320, "height": 256}  # 1280 by 1024 at 400%
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    """Fails the test on a script error, a breach of the content policy, or a request to anywhere else."""
    page, faults, hosts = browser.new_page(viewport=DESKTOP, reduced_motion="reduce"), [], set()
    page.on("pageerror", faults.append)
    page.on("console", lambda note: "Content Security Policy" in note.text and faults.append(note.text))
    page.on("request", lambda request: hosts.add(request.url.split("/")[2]))
    yield page
    ours = page.url.split("/")[2]
    page.close()
    assert (faults, hosts) == ([], {ours})


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).first


def assert_accessible(page):
    """Each theme at one size: wide, and then zoomed."""
    for size in (DESKTOP, ZOOMED):
        page.set_viewport_size(size)
        page.evaluate("document.body.style.background = 'var(--hill)'")  # axe cannot judge text on a gradient
        options = {"runOnly": WCAG, "preload": False, "resultTypes": ["violations"]}
        results = Axe().run(page, options=options)
        assert not results.violations_count, results.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
        assert page.evaluate("document.documentElement.classList.contains('contrast')") == (size is ZOOMED)
        turn = page.locator("body").get_attribute("data-turn")
        page.locator("#contrast").dispatch_event("click")
        if turn:  # the game keeps the choice, and asks its question again
            page.wait_for_selector(f"html[data-contrast={'usual' if size is ZOOMED else 'high'}]", state="attached")
    page.set_viewport_size(DESKTOP)


def test_what_am_i_is_played_to_the_end_by_clicking(page):
    with served(*WHAT_AM_I) as (game, url):
        game.process.stdin.close()  # the keyboard is not the only input
        page.goto(url)
        click(page, button(page, "yes"))
        click(page, button(page, "Does it have legs?"))
        closed = page.locator(".near .closed .name")
        expect(closed).to_have_text(["snowman", "mermaid", "banana", "bicycle", "helicopter"])
        assert_accessible(page)

        click(page, button(page, "robot"))
        expect(page.locator(".story")).to_contain_text("hard, smooth metal")
        click(page, button(page, "no"))
        expect(page.locator(".far .closed")).not_to_have_count(0)
        before = page.locator("main").inner_text()
        page.reload()
        assert page.locator("main").inner_text() == before

        page.get_by_label("Or type your own words").fill("can it fly")
        click(page, button(page, "Send"))
        expect(page.locator(".story")).to_contain_text("Can mine fly? No")
        click(page, button(page, "undo"))
        expect(closed).to_have_count(5)

        click(page, button(page, computers_secret()))
        click(page, button(page, "yes"))
        expect(page.locator(".near").get_by_role("img", name="Rounds won: 1")).to_be_visible()
        assert of_type(game.until("end"), "end", "winners") == [["player"]]
        assert set(of_type(game.events, "heard", "source")) == {"page"}
        for motion, moving in (("no-preference", True), ("reduce", False)):
            page.emulate_media(reduced_motion=motion)
            assert (
                page.evaluate("getComputedStyle(document.querySelector('#confetti i')).animationName != 'none'")
                == moving
            )

        click(page, button(page, "goodbye"))
        page.click(".ending summary")
        click(page, button(page, "yes"))
        game.ends_cleanly()
        expect(page.locator("#activity")).to_contain_text("See you soon")
        expect(page.locator("#offline")).to_be_hidden()


def test_color_it_is_set_up_and_played_to_the_end_by_clicking(page):
    with served("--seed", "2", "--quick") as (game, url):
        page.goto(url)
        assert_accessible(page)
        for words in ("Color It", "with you", "house"):
            click(page, button(page, words))
        while not page.locator(".fits").count():
            click(page, ".choices button")
        assert_accessible(page)

        space = page.locator(".near .fits").last
        name = space.get_attribute("aria-label").split(",")[0]
        click(page, space.locator(".pips"))
        color = page.locator(".choices button").first.get_attribute("data-say")
        click(page, ".choices button")
        expect(page.locator(f".near .space.{color}[aria-label^='{name},'][aria-label$='{color}']")).to_be_visible()

        while not page.locator(".won").count():
            click(page, ".choices button")
        assert len(game.until("end")[-1]["winners"]) == page.locator(".won").count()
        expect(page.locator(".board:has(.won) .space.white")).to_have_count(0)


def test_four_seats_and_a_long_list_of_choices_are_accessible_and_work_by_keyboard(page):
    with served("play", "color-it", "--variant", "2", "--full", "--players", "Ana,Ben,computer,computer") as (_, url):
        page.goto(url)
        expect(page.locator(".choices > .buttons .words")).to_have_text(["red", "yellow", "green", "blue", "purple"])
        assert_accessible(page)
        answered(page, lambda: page.locator(".near .fits").first.press("Enter"))
        answered(page, lambda: button(page, "blue").press("Space"))
        expect(page.locator(".near .seat")).to_contain_text("Ben")
        expect(page.locator(".far", has_text="Ana").locator(".blue")).to_have_count(1)
        expect(page.locator(".choices button").first).to_be_focused()


def test_a_double_click_answers_once_and_a_lost_game_is_owned_up_to(page):
    with served(*WHAT_AM_I, "--guesser", "computer") as (game, url):
        page.goto(url)
        click(page, button(page, "yes"))
        button(page, "no").hover()
        answered(page, lambda: (page.mouse.down(), page.mouse.up()))
        button(page, "no").hover()
        take_time(page)
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)
        click(page, button(page, "help"))
        assert [game.until("heard")[-1]["text"] for _ in range(3)] == ["yes", "no", "help"]
        game.process.kill()
        expect(page.get_by_role("alert")).to_be_visible()


def test_a_touch_marks_the_secret_or_reads_a_button_out_and_chooses_nothing(browser):
    with PageChat("what-am-i --seed 3") as chat, browser.new_page(viewport=PHONE, has_touch=True) as page:
        posted = []
        page.on("request", lambda request: request.method == "POST" and posted.append(request))
        chat.page.note(Activity.WAITING, has_voice=True)
        page.goto(chat.url)
        for figure in ("penguin", "banana"):
            button(page, figure).tap()
        expect(page.locator(".near [aria-pressed=true]")).to_have_accessible_name("banana")
        with page.expect_response("**/hear"):
            page.locator(".kind-yes .hear").tap()
        assert [(sent.url, sent.post_data_json["words"]) for sent in posted] == [(chat.url + "hear", "yes")]

        reminder = page.locator(".question .secret > :visible")
        chat.type("yes", "does it have legs")
        for _ in ("updated", "reloaded"):
            expect(page.locator(".kind-unsure")).to_be_visible()
            expect(reminder).to_have_text("🍌")
            page.reload()
        chat.type("I forgot")
        expect(reminder).to_have_text("❓")


def test_the_gallery_opens_a_players_own_pictures_and_blank_sheets(page):
    with served("play", "color-it", "--variant", "2", "--seed", "1", "--players", "<b>Ana</b>") as (game, url):
        page.goto(url)
        answered(page, lambda: page.locator(".near .fits").first.press("Enter"))
        click(page, button(page, "blue"))
        page.get_by_role("link", name="My pictures").click()
        expect(page.locator(".exhibit bdi").first).to_have_text("rainbow, by <b>Ana</b>")
        page.locator(".exhibit").first.click()
        expect(page.locator(".opened [fill='url(#blue)']")).to_have_count(1)
        with page.expect_download() as download:
            page.get_by_role("link", name="Print").click()
        assert download.value.path().read_bytes().startswith(b"%PDF")

        page.get_by_role("link", name="Back to the game").click()
        click(page, button(page, "new game"))
        game.type(b"yes\nI am Ben")
        expect(page.locator(".story")).to_contain_text("Hello, Ben")
        page.get_by_role("link", name="My pictures").click()
        expect(page.locator(".exhibit bdi")).to_have_text([f"{sheet}, blank" for sheet in SHEETS])


def test_markup_in_names_decks_and_typed_words_stays_text(page, tmp_path):
    deck = tmp_path / "deck.csv"
    deck.write_text(
        "name,description,picture,Does it <b>bark</b>?,Does it purr?\n"
        '"Dog ""<b>{{ 7 }}",<script>alert(1)</script>,<1>,yes,no\n'
        "Cat,,,no,yes\nSnail,,🐌,no,no\nToy,,,yes,yes\n",
        encoding="utf-8",
    )
    with served(
        "play", "what-am-i", "--deck", str(deck), "--players", "<b>Ana</b>,computer", "--guesser", "people"
    ) as (_, url):
        page.goto(url)
        click(page, ".near .window button")
        expect(page.locator(".story")).to_contain_text("<script>alert(1)</script>")
        click(page, button(page, "yes"))
        page.fill("#words", "</p><b>hello")
        click(page, button(page, "Send"))
        for _ in ("updated", "as first sent"):
            for text in ("<b>Ana</b>", 'Dog "<b>{{ 7 }}', "Does it <b>bark</b>?", "</p><b>hello", "<1>"):
                expect(page.locator("main")).to_contain_text(text)
            assert page.locator("body b, body script").count() == 0
            page.reload()


def test_a_synthetic_voice_is_seen_to_move(page, whisper_folder, monkeypatch):
    monkeypatch.setattr("voicegame.ui.web.browser.open_in_browser", lambda url, failed: None)
    addresses = []

    def shown(screen, dialogue):
        return Page(screen, dialogue, GAMES, Inbox(), addresses.append)

    game = SimulatedGame(load_recogniser("whisper", whisper_folder), around=shown)
    game.type("yes", "")
    game.screen.show()
    try:
        page.goto(addresses[0])
        game.let_it_talk()
        game.screen.note(game.loop.activity, game.loop.output.line_spoken)
        expect(page.locator("#activity")).to_contain_text("I'm listening")
        game.say("Does it have a hat?")
        game.screen.note(game.loop.activity, game.loop.output.line_spoken)
        expect(page.locator(".heard")).to_contain_text("hat")
        expect(page.locator(".near .closed .name")).to_have_text(["cowboy", "wizard", "snowman"])
        expect(page.locator("#activity")).to_contain_text("I'm talking")
    finally:
        game.screen.close()


def test_a_tablet_plays_until_it_is_cut_off_and_its_contrast_is_kept(browser, page):
    with served(*WHAT_AM_I, "--share", "--share-address", "127.0.0.1") as (game, url):
        page.goto(url)
        expect(page.locator(".qr")).to_be_visible()
        with browser.new_context(viewport={"width": 768, "height": 1024}, has_touch=True) as device:
            tablet = device.new_page()
            tablet.goto(page.locator("#share code").inner_text())
            expect(page.locator(".story")).to_contain_text("A device has joined")
            expect(page.locator(".qr")).to_be_hidden()
            expect(tablet.locator(".near .window")).to_have_count(12)
            expect(tablet.locator("#share")).to_have_count(0)
            tablet.locator("#contrast").tap()
            expect(page.locator("html")).to_contain_class("contrast")
            button(page, "Stop sharing").click()
            expect(tablet.get_by_role("alert")).to_be_visible()
            expect(page.locator("#share")).to_have_count(0)
        game.process.terminate()
        game.ends_cleanly()
    with served("play", "color-it") as (game, url), browser.new_context() as later:
        page = later.new_page()
        page.goto(url)
        expect(page.locator("html")).to_contain_class("contrast")
        expect(page.locator("#share")).to_have_count(0)
        assert len({each.laddr for each in psutil.Process(game.process.pid).net_connections()}) == 1


def test_the_page_follows_a_change_of_language(page, monkeypatch):
    class Shouting(Wording):
        def text(self, message, form=None):
            return super().text(message, form).upper()

    other = Shouting("en")
    other.code = "en-GB"
    with PageChat("what-am-i") as chat:
        page.goto(chat.url)
        expect(page.locator("html")).to_have_attribute("lang", "en")
        monkeypatch.setattr(type(chat.dialogue), "language", other)
        chat.type("help")
        expect(page.locator("html")).to_have_attribute("lang", "en-GB")
        expect(page).to_have_title("WHAT AM I")
        for part in ("#top", "#table", "#host", "#typing", "#commands"):
            assert page.locator(part).text_content().isupper(), part
