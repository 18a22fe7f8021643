"""What the page's server sends, takes and refuses."""

import os
import re
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from page_table import PageChat, request, served, started, taps
from running_game import of_type
from table_talk import Chat

from voicegame.dialogue.policy import Outcome
from voicegame.dialogue.reply import Source
from voicegame.games import GAMES
from voicegame.games.color_it.sheet import SHEETS
from voicegame.ui.inbox import Inbox
from voicegame.ui.terminal import Terminal
from voicegame.ui.web.page import Page
from voicegame.ui.web.render import render
from voicegame.ui.web.scene import Scene


def turn_of(url):
    return int(re.search(r'data-turn="(\d+)"', request(url)[1])[1])


def board_taps(chat):
    return taps(render(Scene(chat.dialogue.language, GAMES, chat.reply.game, chat.reply.view)))


def test_only_a_good_tap_from_our_own_page_for_the_open_turn_counts():
    with served("play", "what-am-i") as (game, url):
        address, turn = urlsplit(url), turn_of(url)
        assert address.hostname == "127.0.0.1"
        response, first = request(url)
        assert first.count('class="window open"') == 24
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
        assert "Set-Cookie" not in response.headers

        no, home = {"words": "no", "turn": turn}, f"http://{address.netloc}"
        for path, tap in (("", None), ("events", None), ("page.js", None), ("tap", no)):
            assert request(url + path, tap, Host=f"other.test:{address.port}")[0].status == 403
            for origin in ("http://other.test", "null", "http://127.0.0.1"):
                assert request(url + path, tap, Origin=origin)[0].status == 403
            for token in ("/", "/wrong/", "/%C3%A9/", address.path[:-2] + "/"):
                assert request(home + token + path, tap)[0].status == 403
        bad = [b"", b"\xff", b"[" * 4000, [], {"words": "no"}, {"words": 1, "turn": turn}, {"words": "no", "turn": "1"}]
        for tap in (*bad, *({"words": words, "turn": turn} for words in (" ", "\x1b[2J", "a\nb", "\ud800"))):
            assert request(url + "tap", tap)[0].status == 400, tap
        assert request(url + "tap", {"words": "no" * 3000, "turn": turn})[0].status == 413

        for words, answering in (("no", turn - 1), ("yes", turn), ("yes", turn), ("help", turn + 1)):
            assert request(url + "tap", {"words": words, "turn": answering}, Origin=home)[0].status == 202
        assert [game.until("heard")[-1]["text"] for _ in range(2)] == ["yes", "help"]
        game.process.terminate()
        game.ends_cleanly()


def test_a_page_that_stops_reading_holds_up_neither_play_nor_other_pages_nor_goodbye():
    with served("play", "color-it", "--variant", "2", "--players", "Ana,Ben,Cy,Di", "--full") as (game, url):
        address = urlsplit(url)
        with socket.socket() as stalled:
            stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            stalled.connect((address.hostname, address.port))
            stalled.sendall(f"GET {address.path}events HTTP/1.1\r\nHost: {address.netloc}\r\n\r\n".encode())
            assert b"200" in stalled.recv(16)
            sent = 0
            while sent < 6_000_000:  # more than the system buffers
                game.type(b"whose turn")
                game.until("turn")
                sent += len(request(url)[1])
            game.type(b"goodbye\nyes")
            game.ends_cleanly()


def test_show_the_picture_opens_the_game_so_far_or_says_that_no_browser_opened():
    with started("play", "what-am-i", "--seed", "3", browser="false") as game:
        game.type(b"yes\ndoes it have a hat\nshow the picture")
        url = game.until("board")[-1]["url"]
        while "couldn't open a browser" not in game.until("said")[-1]["text"]:
            pass
        assert "I'm opening the picture." in of_type(game.events, "said", "text")
        assert request(url)[1].count('class="window closed"') == 3
        game.type(b"can I see the picture")
        assert game.until("board")[-1]["url"] == url
        game.process.stdin.close()
        game.ends_cleanly()


@pytest.mark.skipif(os.name == "nt", reason="uses a shell script as the browser")
def test_a_browser_that_talks_and_stays_open_does_not_disturb_the_game(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    os.mkfifo(opened)
    browser.write_text(f'#!/bin/sh\necho noise; echo noise >&2; echo "$1" >"{opened}"\n')  # waits for a reader
    browser.chmod(0o700)
    with served("play", "what-am-i", browser=str(browser)) as (game, url):
        game.type(b"yes")
        game.until("turn")
        assert opened.read_text().strip() == url
        game.type(b"goodbye\nyes")
        game.ends_cleanly()


def test_play_without_the_page_loads_no_web_library():
    command = [sys.executable, "-X", "importtime", "-m", "voicegame", "play", "what-am-i", "--keyboard", "--silent"]
    imports = subprocess.run(command, input="yes\n", capture_output=True, text=True, check=True).stderr
    assert "voicegame.ui.web.page" in imports
    assert not re.search("starlette|uvicorn|jinja2", imports)


def test_a_computer_that_gives_no_port_is_told_of(monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(socket, "create_server", refuse)
    dialogue = Chat().dialogue
    page = Page(Terminal(as_json=False), dialogue, GAMES, Inbox(), print)
    assert "can't show the picture" in dialogue.line(page.show()).text
    assert not page.is_served


def test_the_page_is_the_same_whatever_the_secret():
    def pages(seed):
        with PageChat(f"what-am-i --guesser people --seed {seed}") as chat:
            seen = []
            for words in ("help", "yes", "does it have a hat", "my board", "hint"):
                chat.type(words)
                seen.append(chat.html)
            return seen

    def deal(seed):
        match = Chat(f"what-am-i --guesser people --seed {seed}").reply.matches[-1]
        return match.state.secret

    hatless = {deal(seed): seed for seed in range(8) if deal(seed) not in ("cowboy", "wizard", "snowman")}
    one, other, *_ = map(pages, list(hatless.values())[:2])
    assert one == other
    assert one[-1].count('class="window closed"') == 3


def test_captions_outlast_a_reminder_and_never_show_talk_in_the_room():
    with PageChat("what-am-i --seed 3") as chat:
        chat.type("yes", "does it have a hat")
        chat.hear("the weather tomorrow will be rather nice in the north", confidence=0.1)
        assert chat.reply.heard.outcome is Outcome.IGNORE
        chat.wait()
        assert "That leaves 9" in chat.html
        assert "Take your time" in chat.html
        assert "weather" not in chat.html
        chat.type("pause")
        assert taps(chat.html.split('id="talk"')[1]) == ["continue"]


@pytest.mark.parametrize("deck", ["default", "animals", "home"])
def test_a_tap_on_any_figure_is_understood(deck):
    chat = Chat(f"what-am-i --deck {deck} --guesser people")
    figures = chat.reply.view.deck.figures
    for _, words in zip(figures, board_taps(chat), strict=True):
        chat.type(words)
        assert chat.reply.heard.outcome is Outcome.ACT, words
    chat = Chat(f"what-am-i --deck {deck} --players Ana,Ben")
    chat.type("yes")
    for figure, words in zip(figures, board_taps(chat), strict=True):
        assert chat.dialogue.typed(words, Source.PAGE).turn.doubted["figure"] == figure
    chat.type("no", "does it like trombones", "yes")
    for index, figure in enumerate(figures):
        for verb in ("close", "open"):
            chat.type(board_taps(chat)[index])
            assert chat.moves[-1] == ("Ana", f"{verb} {figure}")


@pytest.mark.parametrize("sheet", SHEETS)
def test_a_tap_on_any_space_is_understood(sheet):
    chat = Chat(f"color-it --sheet {sheet} --variant 2 --players Ana")
    for space, words in zip(chat.reply.view.sheet.spaces, board_taps(chat), strict=True):
        chat.type(words, "red")
        assert chat.moves[-1] == ("Ana", f"color {space} red")
        chat.type(board_taps(chat)[0])
        assert chat.reply.heard.outcome is Outcome.ACT
        chat.type("undo")


@pytest.mark.parametrize(
    "options", ["what-am-i --players Ana,Ben,computer --small", "color-it --paper --quick --players Ana"]
)
def test_every_button_of_a_whole_game_has_a_picture_and_every_command_is_understood(options):
    with PageChat(f"{options} --seed 1") as chat:
        while not chat.ends:
            choices = chat.html.split('class="choices"')[1].split("</section>")[0]
            assert not re.search(r'class="picture"[^>]*>\s*</span>', choices), chat.turn.choices
            chat.type(taps(choices)[0])
        for words in taps(chat.html.split('id="commands"')[1]):
            chat.type(words)
            assert chat.reply.heard.outcome is not Outcome.RETRY, words
