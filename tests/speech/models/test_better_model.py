"""Offering, fetching and switching to the better model. The server is local, and the models are stand-ins."""

import threading
import time
from contextlib import ExitStack
from dataclasses import replace
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from faulty_engines import Named
from model_server import zipped
from table_talk import Chat

from voicegame.cli.models import models as command
from voicegame.core.hearing import Expectation
from voicegame.dialogue.reply import RoundOver
from voicegame.session import recogniser_loader
from voicegame.session.better_model import BetterModel
from voicegame.session.events import Begin
from voicegame.session.loop import Loop, Services
from voicegame.session.options import GameOptions, new_dialogue
from voicegame.speech.inline import InlineExecutor
from voicegame.speech.input.collector import UtteranceCollector
from voicegame.speech.models import store
from voicegame.speech.models.catalog import catalog, model_named
from voicegame.speech.models.locate import find_recogniser
from voicegame.ui.inbox import Typed

SMALL, BETTER, OFFER = "whisper-base", "better", "Shall I fetch it?"
HALF = 1 << 17  # bytes


@pytest.fixture(autouse=True)
def better(server, models, monkeypatch):
    """Whisper is installed, and the better model is on the server."""
    (models / SMALL).mkdir(parents=True)
    for name in ("model.bin", "config.json", "tokenizer.json"):
        (models / SMALL / name).write_text("stand-in")
    archive = zipped({"model/final.mdl": bytes(2 * HALF), "model/mfcc.conf": b"settings"})
    model = replace(server.offer(BETTER, "vosk", {"better.zip": archive}), better_for=("en",), least_memory=100)
    listed = [model, model_named(SMALL)]
    for module in ("catalog", "folders", "locate"):
        monkeypatch.setattr(f"voicegame.speech.models.{module}.catalog", lambda: listed)
    monkeypatch.setattr(recogniser_loader, "load_recogniser", Named)
    monkeypatch.setattr("voicegame.session.fetching.has_natural_extra", lambda: False)
    return model


class Game:
    """The loop of live play, with its recogniser in a child process."""

    def __init__(self, cleanup, *, microphone=True, engine=None):
        self.told, self.threads, self.rounds = [], [], 0
        self.loader = recogniser_loader.RecogniserLoader("en", engine, None, self.told.append)
        self.worker = cleanup.enter_context(self.loader.new_worker(pytest.fail))
        self.better = BetterModel(self.loader, self._in_background)
        cleanup.callback(self.end)
        services = Services(tasks=self.better.runners, amend=self.better.amend)
        self.loop = Loop(new_dialogue(GameOptions("color-it", seed=1)), self, services=services)
        self.loop.handle(Begin(UtteranceCollector(self.worker, InlineExecutor()) if microphone else None))
        self.better.resume()

    def reply(self, reply):
        self.said = " ".join(line.text for line in reply.lines)
        self.rounds += any(isinstance(each, RoundOver) for each in reply.happenings)

    def turn(self, _): ...

    def type(self, line):
        self.loop.handle(Typed(line))
        return self.said

    def play_a_round(self):
        before = self.rounds
        while self.rounds == before:
            assert OFFER not in self.said
            self.type(self.loop.awaited.choices[0])
        return self.said

    def hears_with(self):
        return self.worker.recognise(None, Expectation("en", ())).transcript

    def finish_fetching(self):
        for thread in self.threads:
            thread.join()

    def end(self):
        self.better.close()
        self.finish_fetching()

    def _in_background(self, work):
        self.threads.append(threading.Thread(target=work, daemon=True))
        self.threads[-1].start()


@pytest.fixture
def launch():
    with ExitStack() as cleanup:
        yield lambda **options: Game(cleanup, **options)


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_it_is_offered_after_a_round_fetched_resumed_and_switched_to(launch, server, better, models):
    server.stall_after = HALF
    game = launch()
    assert game.play_a_round().endswith(OFFER) and "gigabytes" in game.said and not server.requests
    assert "I am fetching" in game.type("yes") and game.said.endswith("another picture?")
    until(lambda: store.bytes_fetched(better) == HALF)
    assert "49 percent" in game.type("how is the download going")
    game.end()

    server.stall_after = HALF // 2
    game = launch()
    assert game.hears_with() == SMALL
    server.go_on.set()
    while game.threads[0].is_alive():
        assert game.hears_with() in (SMALL, BETTER)
    assert server.requests == [("better.zip", 0), ("better.zip", HALF)]
    assert game.hears_with() == BETTER and game.type("whose turn").startswith("The better speech model is ready")
    assert "already" in game.type("get the better model")
    assert not list(models.rglob("*.zip")) and not store.is_wanted(better)


def test_after_a_no_it_is_never_offered_again_but_can_be_asked_for(launch, server):
    game = launch()
    game.play_a_round()
    assert "get the better model" in game.type("no")
    game = launch()
    assert OFFER not in game.play_a_round() and "not downloading" in game.type("how is the download going")
    assert not server.requests
    game.type("get the better model")
    game.finish_fetching()
    assert game.hears_with() == BETTER


@pytest.mark.parametrize("options", [{"microphone": False}, {"engine": "whisper"}])
def test_it_is_not_offered_without_a_microphone_or_against_a_named_engine(launch, options):
    assert OFFER not in launch(**options).play_a_round()


@pytest.mark.parametrize("lack", ["memory", "free space"])
def test_a_machine_that_is_too_small_is_told_so(launch, server, monkeypatch, lack):
    measure = "psutil.virtual_memory" if lack == "memory" else "shutil.disk_usage"
    monkeypatch.setattr(measure, lambda *_: SimpleNamespace(total=1000, free=1000))
    game = launch()
    assert lack in game.play_a_round() and OFFER not in game.said
    assert lack in game.type("get the better model")
    assert lack in CliRunner().invoke(command, ["install"], catch_exceptions=False).output
    assert not server.requests


def test_a_failing_server_is_told_once_and_tried_again(launch, server, monkeypatch):
    monkeypatch.setattr("voicegame.session.better_model.RETRY_SECONDS", 0)
    server.errors = [403, 403]
    game = launch()
    game.type("get the better model")
    game.finish_fetching()
    assert game.type("whose turn").count("error 403") == 1 and game.hears_with() == BETTER


def test_a_removed_download_is_not_resumed(launch, better):
    store.set_wanted(better, wanted=True)
    store.remove(better)
    assert not launch().threads


def test_a_better_model_that_does_not_load_gives_way_to_whisper(launch, better):
    (store.install(better, lambda _: None) / "broken").touch()
    game = launch()
    game.loader.load(game.worker)
    assert game.hears_with() == SMALL and [message.id for message in game.told] == ["models-better-broken"]


def test_a_change_of_language_swaps_the_models(launch, better):
    store.install(better, lambda _: None)
    game = launch()
    for language, model in (("de", SMALL), ("fr", SMALL), ("en", BETTER)):
        game.loader.change_language(language)
        assert game.hears_with() == model


def test_install_with_no_name_fetches_it_and_a_small_machine_does_not_use_it(monkeypatch):
    for arguments, used in ((["install", "--small"], SMALL), (["install"], BETTER)):
        CliRunner().invoke(command, arguments, catch_exceptions=False)
        assert find_recogniser("en", None, None).folder.name == used
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(total=1000))
    assert find_recogniser("en", None, None).folder.name == SMALL


def test_the_list_credits_parakeet():
    (parakeet,) = (model for model in catalog() if model.kind == "parakeet")
    listed = CliRunner().invoke(command, ["list"], catch_exceptions=False).output
    assert f"licence CC-BY-4.0.\nCredit: {parakeet.credit}" in listed and "NVIDIA" in listed


@pytest.mark.parametrize(
    ("language", "fetch", "ask"),
    [
        ("en", "get the better model", "how is the download going"),
        ("de", "hol das bessere Modell", "wie weit ist der Download"),
        ("fr", "télécharge le meilleur modèle", "où en est le téléchargement"),
        ("it", "scarica il modello migliore", "a che punto è il download"),
        ("es", "descarga el mejor modelo", "cómo va la descarga"),
        ("zh", "下载更好的模型", "下载得怎么样了"),
        ("nl", "haal het betere model", "hoe ver is de download"),
    ],
)
def test_the_commands_work_in_each_language_and_a_spoken_download_is_confirmed(language, fetch, ask):
    chat = Chat(f"color-it --seed 1 --lang {language}")
    for line, task in ((fetch, "FetchBetterModel"), (ask, "TellDownload")):
        chat.type(line)
        assert [type(each).__name__ for each in chat.reply.tasks] == [task]
    chat.hear(fetch)
    assert chat.reply.heard.outcome == "confirm" and not chat.reply.tasks
