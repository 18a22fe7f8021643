"""One-switch mode, with the real loop and dialogue on a scripted clock."""

import json
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest
from running_game import of_type, running_game
from simulated_game import GameVoice, living_room

from voicegame.dialogue.reply import RoundOver
from voicegame.scripting.room import ROOM_RATE, Room
from voicegame.session.events import Begin
from voicegame.session.loop import Loop
from voicegame.session.options import new_dialogue, parse_game_options
from voicegame.speech.audio.playback import Playback
from voicegame.speech.audio.samples import RATE, Sound
from voicegame.speech.inline import InlineExecutor
from voicegame.speech.input.noises import Noises
from voicegame.speech.output.speech_queue import SpeechQueue
from voicegame.ui.inbox import KeyPressed, Tick, Typed
from voicegame.ui.switch import IDLE_ROUNDS, Switch

TIME = np.arange(RATE) / RATE
HUM = Sound((0.05 * np.sin(2 * np.pi * 140 * TIME)).astype(np.float32), RATE)
CLAP = Sound((0.5 * np.random.default_rng(0).standard_normal(RATE) * np.exp(-90 * TIME)).astype(np.float32), RATE)


class Game:
    def __init__(self, options, speech=None, noises=None):
        self.replies, self.read, self.picked = [], [], []
        dialogue = new_dialogue(parse_game_options(options.split()))
        self.switch = Switch(self, lambda: dialogue.language, noises)
        self.loop = Loop(dialogue, self.switch, speech)
        self.handle(Begin())

    def handle(self, event):
        for each in list(
            self.switch.translate(event, waiting=bool(self.loop.awaited), has_voice=self.loop.output.works)
        ):
            self.loop.handle(each)

    def reply(self, reply):
        self.replies.append(reply)
        self.picked += [reply.heard.text] if reply.heard else []

    def line(self, line):
        self.read.append(line.text.lower())

    def turn(self, turn):
        pass

    def next_read(self):
        """How many seconds it took."""
        before = len(self.read)
        for ticks in range(1, 2000):
            self.handle(Tick(0.1))
            if len(self.read) > before:
                return ticks / 10
        return None

    def pick(self, words):
        while self.next_read() and self.read[-1] != words.lower():
            pass
        self.handle(Tick(0.6))
        self.handle(KeyPressed())


@pytest.mark.parametrize("options", ["what-am-i --seed 3", "color-it --seed 3 --quick"])
def test_a_game_is_played_to_the_end_and_left(options):
    game = Game(options)
    for _ in range(200):
        game.pick(game.replies[-1].turn.choices[0])
        if any(isinstance(happening, RoundOver) and happening.winners for happening in game.replies[-1].happenings):
            break
    else:
        pytest.fail("nobody won")
    game.pick("goodbye")
    if not game.loop.finished:
        game.pick("yes")
    assert game.loop.finished


def test_it_rests_after_idle_rounds_and_a_press_only_wakes_it():
    game = Game("color-it --seed 3")
    while game.next_read():
        pass
    assert game.read[:-1] == ["roll", "repeat", "undo", "goodbye"] * IDLE_ROUNDS
    game.handle(KeyPressed())
    assert game.next_read() and game.read[-1] == "roll"
    assert game.picked == ["repeat"]


def test_the_gap_grows_with_patience():
    game = Game("color-it --seed 3")
    usual = [game.next_read() for _ in range(2)][-1]
    game.handle(Typed("wait longer"))
    assert [game.next_read() for _ in range(2)][-1] > usual + 0.8


def test_a_late_press_picks_the_choice_before_and_a_held_key_counts_once():
    game = Game("color-it --seed 3")
    game.next_read(), game.next_read()
    for _ in range(200):
        game.handle(KeyPressed())
        game.handle(Typed("x"))
        game.handle(Tick(0.1))
    assert game.picked == ["roll"]


@pytest.mark.parametrize(("sound", "delay"), [(HUM, 0.05), (CLAP, 0.3)], ids=["hum", "clap"])
def test_a_sound_picks_and_our_own_voice_does_not(sound, delay):
    playback = Playback(ROOM_RATE)
    game = Game("color-it --seed 3", SpeechQueue(GameVoice(), playback, InlineExecutor()), Noises())
    room = Room(SimpleNamespace(handle=game.handle, finished=False), playback)
    room.echo(delay, 0, living_room())
    room.noise(-35)
    room.wait_until(lambda: game.picked or (len(game.read) == 5 and game.loop.awaited))
    assert game.picked == []
    room.pause(0.6)
    room.make(sound)
    assert game.picked == ["roll"]


def test_the_command_scans_with_no_sound_device():
    command = "play color-it --switch --keyboard --silent --json"
    program = [sys.executable, "-c", "from voicegame.cli.main import main; main()", *command.split()]
    with subprocess.Popen(program, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        events = map(json.loads, game.stdout)
        next(event for event in events if event["type"] == "turn")
        print(file=game.stdin, flush=True)  # skips the time to read the story
        next(event for event in events if event.get("text") == "Roll")
        print(file=game.stdin, flush=True)
        latest = "Roll"  # a busy machine may have read on
        while (event := next(events))["type"] != "heard":
            latest = event.get("text", latest)
        assert latest != "Roll" or event["text"] == "roll"
        assert event["outcome"] in ("act", "confirm")
        game.communicate()
    assert game.returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="needs a private PulseAudio")
@pytest.mark.echo
def test_a_hum_picks_through_a_real_device_with_no_model(rig, tmp_path):
    rig.leak_speaker_into_microphone()
    with running_game({**rig.environment, "VOICEGAME_MODELS": str(tmp_path)}, "--switch") as game:
        game.type(b"")  # skips the long introduction
        game.process.stdin.close()  # with a microphone, play goes on
        game.until("turn")
        game.until("turn")  # the first choice has been read
        assert of_type(game.events, "heard", "text") == []
        rig.speak(Sound(np.tile(HUM.samples, 3), RATE))
        assert of_type(game.until("heard"), "heard", "text")[0] in ("yes", "repeat", "undo", "goodbye")
