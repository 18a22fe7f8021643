"""A tablet on the home network, which 127.0.0.1 stands in for. Nothing here binds or connects to any other address."""

import asyncio
import http.client
import re
import socket
from contextlib import closing
from types import SimpleNamespace
from urllib.parse import urljoin, urlsplit

import psutil
import pytest
from page_table import request, served
from table_talk import Chat

from voicegame.core.languages import languages
from voicegame.core.message import Problem, say
from voicegame.dialogue.effects import StopSharing
from voicegame.ui.web import pairing
from voicegame.ui.web.home_address import home_address

SHARED = ("play", "what-am-i", "--share", "--share-address", "127.0.0.1")


def says(game, words):
    while words not in game.until("said")[-1]["text"]:
        pass


def invitation(url):
    return re.search("<code>(.*)</code>", request(url)[1])[1]


def join(address):
    """The device's page, and its cookie."""
    response, _ = request(address)
    assert response.status == 303
    assert "HttpOnly" in response.headers["Set-Cookie"]
    return urljoin(address, response.headers["Location"]), response.headers["Set-Cookie"].partition(";")[0]


def test_a_device_joins_once_plays_and_is_cut_off():
    with served(*SHARED) as (game, own):
        says(game, "not encrypted")
        first = invitation(own)
        tablet, cookie = join(first)
        says(game, "A device has joined")
        shown = request(tablet, Cookie=cookie)[1]
        assert shown.count('class="window open"') == 24
        second = invitation(own)
        assert second != first
        for secret in (urlsplit(own).path, urlsplit(second).path, 'class="qr"'):
            assert secret not in shown
        yes = {"words": "yes", "turn": int(re.search(r'data-turn="(\d+)"', shown)[1])}

        for address in (first, urljoin(tablet, urlsplit(own).path), tablet, tablet + "events", tablet + "gallery"):
            assert request(address)[1] == "Forbidden"
        assert request(tablet + "what-am-i/photos/any.jpg", Cookie="paired=é")[1] == "Forbidden"
        assert request(tablet + "tap", {**yes, "words": "no"})[1] == "Forbidden"
        for foreign in ({"Host": "other.test"}, {"Origin": "http://other.test"}):
            assert request(tablet, Cookie=cookie, **foreign)[1] == request(second, **foreign)[1] == "Forbidden"
        assert invitation(own) == second
        assert request(tablet + "tap", yes, Cookie=cookie)[0].status == 202
        assert game.until("heard")[-1]["text"] == "yes"

        with closing(http.client.HTTPConnection(urlsplit(tablet).netloc, timeout=60)) as connection:
            connection.request("GET", urlsplit(tablet).path + "events", headers={"Cookie": cookie})
            stream = connection.getresponse()
            assert urlsplit(second).path.encode() not in stream.readline()
            game.type(b"stop sharing")
            says(game, "Sharing has stopped")
            with pytest.raises((http.client.IncompleteRead, ConnectionError)) as cut:
                stream.read()
            assert b"Sharing has stopped" not in getattr(cut.value, "partial", b"")
        for address in (tablet, second):
            try:
                assert request(address, Cookie=cookie)[1] == "Forbidden"
            except ConnectionError:
                continue  # the port has closed, as it does a moment later
        assert 'id="share"' not in request(own)[1]
        game.type(b"stop sharing\ngoodbye\nyes")
        says(game, "not sharing")
        game.ends_cleanly()


def test_guesses_wait_for_each_other_and_a_flood_is_not_even_checked(monkeypatch):
    steps, statuses, sleep = [], [], asyncio.sleep

    async def pause(seconds):
        await sleep(0)
        steps.append(seconds)

    async def send(message):
        statuses.append(message.get("status"))

    async def flood():
        door = pairing.Pairing(None, "token", steps.append, lambda: False)
        scope = {"type": "http", "method": "GET", "path": "/guess", "headers": []}
        await asyncio.gather(*(door(scope, None, send) for _ in range(20)))

    monkeypatch.setattr(pairing, "asyncio", SimpleNamespace(sleep=pause, Lock=asyncio.Lock))
    asyncio.run(flood())
    assert steps == ["/guess", 0.5] * 8
    assert (statuses.count(403), statuses.count(429)) == (8, 12)


@pytest.mark.parametrize("language", languages())
def test_the_words_on_the_button_stop_sharing_in_a_menu_a_game_and_a_wait(language):
    for options in ("", "color-it", "--wait"):
        chat = Chat(f"{options} --lang {language}")
        chat.type(chat.dialogue.language.text(say("share-stop")))
        assert chat.reply.tasks == (StopSharing(),), options


def test_stop_sharing_is_heard_during_a_pause():
    chat = Chat("what-am-i")
    chat.type("pause")
    chat.hear("stop sharing")
    assert chat.reply.tasks == (StopSharing(),)


@pytest.mark.parametrize(
    ("adapters", "expected"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "172.20.10.2"}, "172.20.10.2"),
        ({"vEthernet (WSL)": "192.168.80.1", "Wi-Fi": "10.0.0.7"}, "10.0.0.7"),
        ({"en1": "10.1.1.1", "en0": "192.168.1.20"}, "192.168.1.20"),
        ({"lo": "127.0.0.1", "eth0": "203.0.113.9", "eth1": "169.254.3.4", "tun0": "10.8.0.2"}, None),
        ({"unplugged": "192.168.1.20"}, None),
    ],
)
def test_the_home_address_is_a_private_one_of_a_real_adapter(monkeypatch, adapters, expected):
    listed = {name: [SimpleNamespace(family=socket.AF_INET, address=own, ptp=None)] for name, own in adapters.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: listed)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "unplugged") for n in adapters})
    if expected:
        assert home_address() == expected
    else:
        with pytest.raises(Problem):
            home_address()


@pytest.mark.parametrize("address", ["203.0.113.9", "0.0.0.0", "100.64.0.1", "::1", "tablet.test", ""])
def test_an_address_that_is_not_private_is_refused(address):
    with pytest.raises(Problem):
        home_address(address)
