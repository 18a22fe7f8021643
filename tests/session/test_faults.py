"""Faults that need no sound card, on a scripted clock."""

import json
from dataclasses import replace

import numpy as np
import pytest
import soundfile
from click.testing import CliRunner
from faulty_engines import FaultyVoice, unloadable
from simulated_game import Gullible, SimulatedGame, voiced

from voicegame.cli.hear import hear
from voicegame.core.talk import Wishes
from voicegame.games.what_am_i.home_made.deck_file import read_deck
from voicegame.language.wording import Wording
from voicegame.scripting.steps import Verb
from voicegame.session.word_check import unhearable
from voicegame.speech.audio.device import _Resampled
from voicegame.speech.audio.frames import Framer
from voicegame.speech.audio.playback import Playback
from voicegame.speech.audio.samples import RATE
from voicegame.speech.models.checksums import damaged_files, record_checksums
from voicegame.speech.output.fallback import FallbackVoice
from voicegame.speech.worker import WorkerFailed


def times_said(game, words: str) -> int:
    return sum(words in text for text in game.did(Verb.SAY))


def change_frames(game, change) -> None:
    handle = game.loop.handle
    game.loop.handle = lambda event: handle(change(event) if hasattr(event, "microphone") else event)


@pytest.mark.parametrize(("hiss", "notices"), [(0.0, 1), (1e-4, 0)])
def test_zeros_are_mentioned_once_with_a_reminder_and_never_stop_the_listening(hiss, notices):
    game, random = SimulatedGame(Gullible()), np.random.default_rng(0)
    game.let_it_talk()
    listen = game.loop.handle
    change_frames(game, lambda frame: replace(frame, microphone=np.float32(hiss * random.standard_normal(512))))
    game.room.pause(18)
    assert times_said(game, "muted") == 0
    game.room.pause(55)
    assert times_said(game, "muted") == notices
    game.loop.handle = listen
    game.let_it_talk()
    game.say("yes")
    assert "player ready" in game.did(Verb.MOVE)


@pytest.mark.parametrize("dropout", [False, True])
def test_after_a_dropout_nothing_is_believed_over_our_own_voice(dropout):
    game = SimulatedGame(Gullible("stop"), echo=0.06)
    game.room.pause(7)  # for the canceller to learn the room
    change_frames(game, lambda frame: replace(frame, dropout=dropout))
    game.say("stop")
    assert game.speech.speaking == dropout


@pytest.mark.parametrize("first_slip", [0.6, 5.5])
def test_an_echo_that_slips_with_no_dropout_reported_is_not_taken_for_a_player(first_slip):
    game, played = SimulatedGame(Gullible("stop")), np.zeros(RATE, np.float32)

    def echoed(frame):
        nonlocal played
        played = np.concatenate([played, frame.speaker])
        seconds = len(played) / RATE - 1
        delay = 2000 + 300 * sum(seconds > first_slip + later for later in (0, 0.3, 0.6))
        return replace(frame, microphone=frame.microphone + played[-delay - len(frame.speaker) : -delay])

    change_frames(game, echoed)
    game.let_it_talk()
    assert not game.did(Verb.HEAR)
    game.type("what can I say")
    game.room.pause(2)
    game.say("stop")
    assert not game.speech.speaking


def test_a_dropout_reaches_the_next_frame_only():
    framer, block = Framer(RATE), np.zeros(320, np.float32)
    frames = [frame for at in range(20) for frame in framer.push(block, block, 0, dropout=at == 0)]
    assert [frame.dropout for frame in frames[:3]] == [True, False, False]


def test_a_speaker_with_another_rate_keeps_the_pitch():
    playback = Playback(48_000)
    playback.add(np.sin(2 * np.pi * 440 * np.arange(96_000) / 48_000).astype(np.float32))
    feed = _Resampled(playback, 16_000)
    second = np.concatenate([feed.pull(320) for _ in range(50)])
    assert np.abs(np.fft.rfft(second)).argmax() == 440


def test_a_recogniser_that_keeps_crashing_is_mentioned_once_and_used_when_it_recovers():
    class Crashing(Gullible):
        broken = True

        def recognise(self, audio, expectation):
            if self.broken:
                raise WorkerFailed("crashed")
            return super().recognise(audio, expectation)

    game = SimulatedGame(recogniser := Crashing())
    for attempt in range(7):
        recogniser.broken = attempt < 5
        game.let_it_talk()
        game.say("yes")
    assert times_said(game, "keep trying") == times_said(game, "I can hear you now") == 1
    assert "player ready" in game.did(Verb.MOVE)


def test_a_lesser_voice_says_once_that_it_has_taken_over():
    told = []
    voice = FallbackVoice([unloadable, FaultyVoice], tell=told.append)
    try:
        for _ in range(4):
            voice.synthesise("hello")
    finally:
        voice.close()
    assert [message.id for message in told] == ["sound-other-voice"]


def test_a_changed_or_missing_file_fails_its_hash(tmp_path):
    (tmp_path / "am").mkdir()
    for name in ("am/final.mdl", "words", "conf"):
        (tmp_path / name).write_bytes(b"weights")
    assert damaged_files(tmp_path) is None
    record_checksums(tmp_path)
    assert damaged_files(tmp_path) == []
    (tmp_path / "am/final.mdl").write_bytes(b"weighty")
    (tmp_path / "words").unlink()
    assert damaged_files(tmp_path) == ["am/final.mdl", "words"]


def test_the_words_of_the_chosen_deck_are_checked(tmp_path):
    deck = tmp_path / "deck.csv"
    deck.write_text("name,Does it bark?,Can it fly?\nZorblax,yes,no\nParrot,no,yes\nTrout,no,no\nDragon,yes,yes\n")
    assert unhearable(lambda words: ["zorblax"], "en") is None
    assert "the word zorblax" in Wording("en").text(
        unhearable(lambda words: ["zorblax"], "en", Wishes(0, content=read_deck(deck, "en")))
    )


def test_stereo_and_telephone_recordings_are_heard(whisper_folder, tmp_path):
    yes, files = voiced("Yes, he does."), [str(tmp_path / "stereo.wav"), str(tmp_path / "telephone.wav")]
    soundfile.write(files[0], np.column_stack([yes.at(44_100), 0 * yes.at(44_100)]), 44_100)
    soundfile.write(files[1], yes.at(8_000), 8_000)
    result = CliRunner().invoke(hear, ["--expect", "yes-no", "--model", str(whisper_folder), *files])
    assert [json.loads(line)["value"] for line in result.stdout.splitlines()] == ["yes", "yes"]
