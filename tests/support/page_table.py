"""The real command with its picture page, and a real Chromium to look at it."""

import contextlib
import html
import http.client
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from unittest.mock import Mock, patch
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright
from running_game import RunningGame
from table_talk import Chat

from voicegame.games import GAMES
from voicegame.ui.inbox import Inbox
from voicegame.ui.web.page import Page

DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 844}


@contextlib.contextmanager
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    assert program, "Install Chromium; scripts/test does so on Debian."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@contextlib.contextmanager
def started(*arguments, browser="true"):
    """By keyboard and in silence. `browser` is the only program that can be opened as one."""
    command = [sys.executable, "-m", "voicegame", *arguments, "--keyboard", "--silent", "--no-screen-reader", "--json"]
    environment = {**os.environ, "BROWSER": shutil.which(browser), "PATH": "", "DISPLAY": "", "WAYLAND_DISPLAY": ""}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        tempfile.TemporaryFile("w+") as errors,
        subprocess.Popen(command, env=environment, stderr=errors, **pipes) as process,
    ):
        try:
            yield RunningGame(process, errors)
        finally:
            process.kill()


@contextlib.contextmanager
def served(*arguments, browser="true"):
    """A game with --board that waits for its first answer, and its address."""
    with started(*arguments, "--board", browser=browser) as game:
        url = game.until("board")[-1]["url"]
        game.until("turn")
        yield game, url


def request(url, tap=None, **headers):
    """The response and its text. A tap that is not bytes goes as JSON."""
    address = urlsplit(url)
    with contextlib.closing(http.client.HTTPConnection(address.netloc, timeout=60)) as connection:
        body = tap if tap is None or isinstance(tap, bytes) else json.dumps(tap)
        connection.request("GET" if tap is None else "POST", address.path, body, headers)
        response = connection.getresponse()
        return response, response.read().decode()


def taps(document):
    return [html.unescape(words) for words in re.findall(r'data-say="([^"]*)"', document)]


def answered(page, act):
    """Does something, and waits for the end of the reply to be on the page."""
    before = page.locator(".question").get_attribute("id")
    page.wait_for_load_state()  # a page that has just been shown ignores taps for a moment
    take_time(page)
    act()
    page.locator(f".question:not(#{before})").wait_for(state="attached")
    page.evaluate("'playing' in document.body.dataset && skipAhead()")
    page.locator("body:not([data-playing])").wait_for(state="attached")


def take_time(page):
    """As if the player had looked for a second, so that the next tap is not taken for part of the last."""
    page.evaluate("() => { const now = performance.now.bind(performance); performance.now = () => now() + 1000 }")


def click(page, target):
    answered(page, (page.locator(target).first if isinstance(target, str) else target).click)


class PageChat(Chat):
    """The dialogue and its page in this process. No browser is opened."""

    def __init__(self, arguments):
        self.page = None
        super().__init__(arguments)
        addresses = []
        self.page = Page(Mock(), self.dialogue, GAMES, Inbox(), addresses.append)
        self.page.reply(self.reply)
        self.page.skip_ahead()
        with patch("voicegame.ui.web.browser.open_in_browser"):
            self.page.show()
        [self.url] = addresses

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.page.close()

    @property
    def html(self):
        return request(self.url)[1]

    def _note(self, reply):
        if self.page:
            self.page.reply(reply)
            self.page.skip_ahead()
        return super()._note(reply)
