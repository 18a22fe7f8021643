"""A reply is played step by step, and a tap does what it looks like."""

import itertools
import re
from unittest.mock import Mock

import numpy as np
import pytest
from page_table import PHONE, PageChat, chromium, request, served, take_time, taps
from playwright.sync_api import expect
from running_game import of_type
from simulated_game import Gullible, SimulatedGame

from voicegame.core.languages import languages
from voicegame.dialogue.reply import Source
from voicegame.games import GAMES
from voicegame.games.color_it.palette import CRAYONS
from voicegame.ui.inbox import Inbox, SkipAhead
from voicegame.ui.screen import Activity
from voicegame.ui.web.page import Page

HOUSE = "color-it --seed 3 --sheet house"  # begins with yellow or red, and a two: the roof or the duckling

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    page, faults = browser.new_page(viewport=PHONE, has_touch=True, reduced_motion="reduce"), []
    page.on("pageerror", faults.append)
    yield page
    page.close()
    assert faults == []


def tap(chat, words):
    chat._note(chat.dialogue.typed(words, Source.PAGE))


def spaces(chat, kind):
    return re.findall(rf'class="space [^"]*\b{kind}\b[^"]*" aria-label="([^,]*)', chat.html)


def test_the_dice_shown_are_the_dice_being_spoken_and_a_tap_skips_the_voice_too(page, monkeypatch):
    monkeypatch.setattr("voicegame.ui.web.browser.open_in_browser", lambda url, failed: None)
    addresses, inbox = [], Inbox()
    game = SimulatedGame(Gullible(), HOUSE, around=lambda *both: Page(*both, GAMES, inbox, addresses.append))

    def sounding():
        game.screen.note(game.loop.activity, game.loop.output.line_spoken)
        return next((each.text for each in game.speech._playing if game.playback.position in each.span), "")

    game.screen.show()
    try:
        page.goto(addresses[0])
        game.type("roll", "red")
        for words, board, pips, mine, its in (
            ("Your roof is red", ".near", 2, 1, 0),
            ("I roll a four", ".far", 4, 1, 0),
            ("My windows are green", ".far", 4, 1, 1),
        ):
            game.room.wait_until(lambda words=words: words in sounding())
            expect(page.locator(".story p").last).to_contain_text(words)
            assert page.locator(f"{board}:has(.turn) .dice circle").count() == pips
            assert page.locator(".dice").count() == 1
            assert [page.locator(f"{each} .space:not(.white)").count() for each in (".near", ".far")] == [mine, its]
            assert page.locator(".choices [data-say]").count() == 0
        game.room.wait_until(lambda: "Ready?" in sounding())
        expect(page.locator(".choices [data-say=roll]")).to_be_visible()

        game.type("roll", "blue")
        game.room.wait_until(lambda: "blue" in sounding().lower())
        expect(page.locator("body[data-playing]")).to_be_attached()
        take_time(page)
        page.locator("#commands [data-say=undo]").tap()
        assert inbox.take() == SkipAhead()
        game.loop.handle(SkipAhead())
        game.room.wait_until(sounding)
        assert sounding() == "Ready to roll?"
        expect(page.locator(".choices [data-say=roll]")).to_be_visible()
    finally:
        game.screen.close()


def test_in_silence_steps_follow_by_themselves_and_a_second_tap_or_enter_answers_nothing(page):
    def touch(selector, after_ms):
        box = page.locator(selector).first.bounding_box()
        page.evaluate(f"window.time += {after_ms}")
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    page.add_init_script("window.time = 0; performance.now = () => window.time")
    with served("play", *HOUSE.split()) as (game, url):
        page.goto(url)
        touch(".choices [data-say=roll]", 1000)
        touch(".choices [data-say=yellow]", 450)
        touch(".choices [data-say=yellow]", 450)
        touch(".choices [data-say=red]", 1000)
        page.wait_for_selector(".in-hand")
        touch(".choices .choice:last-child", 450)  # where the crayon was
        touch(".near .fits[aria-label^=roof] .pips", 100)  # quick, but somewhere else
        expect(page.locator(".near .red.fresh")).to_have_attribute("aria-label", "roof, 2, red")
        expect(page.locator(".far .turn")).to_be_visible()
        assert page.locator(".far .die").first.evaluate("die => getComputedStyle(die).animationName") == "none"

        page.locator(".choices [data-say=roll]").focus()
        page.evaluate("window.time += 1000")
        page.keyboard.press("Enter")
        expect(page.locator(".choices [data-say=blue]")).to_be_focused()
        page.evaluate("window.time += 450")
        page.keyboard.press("Enter")
        touch("#commands [data-say=help]", 1000)
        while game.until("heard")[-1]["text"] != "help":
            pass
        assert of_type(game.events, "heard", "text") == ["roll", "red", "the roof", "roll", "help"]


def test_a_crayon_and_a_space_color_that_space_in_either_order_and_a_refusal_is_seen():
    with PageChat(HOUSE) as chat:
        tap(chat, "roll")
        assert spaces(chat, "fits") == ["roof", "duckling"]
        tap(chat, "red")
        assert not spaces(chat, "red")
        assert re.search('class="in-hand"[^>]*"red"', chat.html)
        tap(chat, "the chimney")
        assert spaces(chat, "refused") == ["chimney"]
        tap(chat, "the duckling")
        assert spaces(chat, "red") == ["duckling"]

        chat.type("undo")
        tap(chat, "the roof")
        assert spaces(chat, "chosen") == spaces(chat, "fits") == ["roof"]
        tap(chat, "yellow")
        assert spaces(chat, "yellow") == ["roof"]


@pytest.mark.parametrize("language", languages())
def test_real_dice_are_entered_face_by_face(language):
    with PageChat(f"{HOUSE} --dice real --lang {language}") as chat:
        for index in (5, 0, 3):
            assert not any(action.startswith("dice") for _, action in chat.moves)
            faces = taps(chat.html.split('class="choices"')[1].split("</section>")[0])
            assert chat.turn.choices[0] not in faces  # the example
            tap(chat, faces[index])
        assert chat.moves[-1] == (None, "dice star red 4")


def test_no_step_gives_the_secret_away():
    def steps(seed):
        with PageChat(f"what-am-i --seed {seed}") as chat:
            secret, seen, chat.page.skip_ahead = chat.reply.matches[-1].state.secret, [], Mock()
            for words in ("yes", "does it have a hat"):
                chat.type(words)
                for line in range(len(chat.reply.lines)):
                    chat.page.note(Activity.TALKING, line)
                    seen += [page] if "data-playing" in (page := request(chat.url)[1]) else []
            return secret, seen

    hatless = {secret: seen for secret, seen in map(steps, range(4)) if secret not in ("cowboy", "wizard", "snowman")}
    one, other, *_ = hatless.values()
    assert len(one) == 3
    assert one == other


# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
@pytest.mark.parametrize(
    "sight",
    [
        [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
        [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]],
    ],
    ids=["protan", "deutan"],
)
def test_the_crayons_differ_for_a_color_blind_child(sight):
    def lab(code):
        rgb = np.array(list(bytes.fromhex(code[1:]))) / 255
        seen = np.clip(sight @ np.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92), 0, 1)
        xyz = [[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]] @ seen
        x, y, z = np.cbrt(xyz / [0.9505, 1, 1.089])
        return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])

    for one, other in itertools.combinations(CRAYONS, 2):
        assert np.linalg.norm(lab(CRAYONS[one]) - lab(CRAYONS[other])) > 25, (one, other)
