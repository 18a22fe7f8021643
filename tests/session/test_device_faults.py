"""The real command on a real virtual sound card, whose devices come and go. The player's voice is synthetic."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from rig import sealed_environment
from running_game import computers_secret, of_type, running_game

from voicegame.scripting.voices import Flite

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs a private PulseAudio")


def until_said(game, words: str) -> None:
    while words not in game.until("said")[-1]["text"]:
        pass


def times_said(game, words: str) -> int:
    return sum(words in text for text in of_type(game.events, "said", "text"))


def skip_introduction(game) -> None:
    game.type(b"yes")
    game.until("move")
    game.type(b"")
    game.until("heard")
    game.until("turn")


def test_with_no_keyboard_it_waits_for_an_unplugged_card_and_plays_on(rig, whisper_folder):
    with running_game(rig.environment, "--model", str(whisper_folder)) as game:
        skip_introduction(game)
        game.process.stdin.close()
        rig.unplug()
        until_said(game, "has stopped working")
        game.until("turn")
        rig.plug_in()
        with rig.tape() as tape:
            until_said(game, "working now")
            assert "?" in " ".join(of_type(game.until("turn"), "said", "text")), "it asks again"
            assert np.abs(tape.take().samples).max() > 0.05
        rig.speak(Flite("rms").synthesise("Does it have a hat?"))
        assert of_type(game.until("heard"), "heard", "source") == ["voice"]
    assert times_said(game, "has stopped working") == times_said(game, "working now") == 1


def test_a_frozen_card_leaves_the_keyboard_and_is_taken_up_again(rig):
    with running_game(rig.environment, "--keyboard") as game:
        game.until("said")
        with rig.frozen():
            until_said(game, "has stopped working")
            game.type(b"yes")
            assert of_type(game.until("move"), "move", "action") == ["ready"]
        until_said(game, "working now")
    assert times_said(game, "has stopped working") == 1


def test_each_side_may_come_late_and_the_loss_of_one_is_spoken_by_the_other(rig, whisper_folder):
    rig.offer(microphone=False, speaker=False)
    with rig.tape() as tape, running_game(rig.environment, "--model", str(whisper_folder)) as game:
        until_said(game, "a microphone or a speaker")
        rig.offer(microphone=False)
        until_said(game, "can't find a microphone, so")
        while not np.abs(tape.take().samples).max(initial=0) > 0.05:
            assert game.process.poll() is None and tape.seconds < 60, "the notice is spoken"
        rig.offer()
        until_said(game, "working now")
        skip_introduction(game)
        rig.speak(Flite("rms").synthesise("Does it have a hat?"))
        assert of_type(game.until("heard"), "heard", "source") == ["voice"]


def test_a_card_that_takes_only_48_khz_and_whose_streams_die_works_with_no_fuss(rig, whisper_folder):
    picky = [sys.executable, str(Path(__file__).parents[1] / "support" / "picky_card.py")]
    with running_game(rig.environment, "--model", str(whisper_folder), under=picky) as game:
        game.type(b"yes")
        until_said(game, "Your turn")
        game.until("turn")
        assert times_said(game, "can't find") == times_said(game, "working") == 0
        rig.speak(Flite("rms").synthesise("Does it have a hat?"))
        assert "hat" in game.until("heard")[-1]["text"]


def test_a_device_is_chosen_by_name_remembered_missed_and_forgotten(rig):
    def misses_it(*options: str) -> bool:
        with running_game(rig.environment, "--keyboard", *options) as game:
            return "can't find the speaker HEADSET" in game.until("said")[-1]["text"]

    rig.offer(speaker=False, headset=True)
    with running_game(rig.environment, "--keyboard", "--speaker", "HEADSET") as game:
        assert "can't find" not in game.until("said")[-1]["text"]
    rig.offer()
    assert not misses_it("--speaker", "a slip")
    assert misses_it()
    assert not misses_it("--speaker", "default")
    assert not misses_it()


def test_a_damaged_model_is_named_and_used_once_it_is_mended(rig, whisper_folder, tmp_path):
    for file in whisper_folder.iterdir():
        (tmp_path / file.name).symlink_to(file)
    (tmp_path / "model.bin").unlink()
    (tmp_path / "model.bin").write_bytes(b"damaged")
    with running_game(rig.environment, "--silent", "--model", str(tmp_path)) as game:
        until_said(game, "may be damaged")
        game.type(b"yes")
        game.until("move")
        (tmp_path / "model.bin").unlink()
        (tmp_path / "model.bin").symlink_to(whisper_folder / "model.bin")
        until_said(game, "I can hear you now")
    assert times_said(game, "may be damaged") == 1


def doctor(environment, *options: str) -> subprocess.Popen:
    command = [sys.executable, "-m", "voicegame", "doctor", *options]
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


@pytest.mark.parametrize(("muted", "code", "words"), [(False, 0, "I heard:"), (True, 1, "mute switch")])
def test_the_doctor_tests_the_microphone(rig, whisper_folder, muted, code, words):
    rig.mute(muted)
    with doctor(rig.environment, "--silent") as process:
        report = ""
        while "say something" not in report and (line := process.stdout.readline()):
            report += line
        rig.speak(Flite("rms").synthesise("Good morning, doctor."))
        report += process.stdout.read()
    assert process.returncode == code and words in report and "Microphones: default" in report, report


def test_the_doctor_says_how_to_mend_each_fault(tmp_path):
    voice = tmp_path / "models" / "en_US-ljspeech-medium"
    voice.mkdir(parents=True)
    (voice / "MODEL_CARD").write_text("damaged")
    (tmp_path / "home").write_text("not a folder")
    with doctor(sealed_environment(tmp_path) | {"VOICEGAME_MODELS": str(voice.parent)}) as process:
        report = process.stdout.read()
    for advice in [
        "No microphone",
        "No speaker",
        "models remove en_US",
        "No speech model",
        "VOICEGAME_HOME",
        "errors.log",
        "5 faults",
    ]:
        assert advice in report
    assert process.returncode == 1


@pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")
def test_a_whole_game_opens_no_network_connection_and_stores_no_audio(rig, whisper_folder, piper_voice, tmp_path):
    log = tmp_path / "calls"
    strace = ["strace", "-f", "--seccomp-bpf", "-e", "trace=socket,open,openat,creat,execve", "-o", str(log)]
    with running_game(rig.environment | {"PYTHONDONTWRITEBYTECODE": "1"}, under=strace) as game:
        skip_introduction(game)
        rig.speak(Flite("rms").synthesise(f"Is it the {computers_secret()}?"))
        assert of_type(game.until("turn"), "heard", "source")[:1] == ["voice"]
        game.type(b"yes")
        game.until("end")
        game.interrupt()
        game.ends_cleanly()
    calls = log.read_text(errors="replace")
    assert calls.count('"-P", "-c"') >= 2, "the engines were watched too"
    assert "AF_UNIX" in calls and "AF_INET" not in calls
    written = set(re.findall(r'"([^"]+)", [A-Z_|]*O_(?:WRONLY|RDWR|CREAT)', calls))
    ours = {name for name in written if not name.startswith(("/dev/", f"{rig.folder}/cookie"))}
    assert all(name.startswith(rig.environment["VOICEGAME_HOME"]) for name in ours), ours
    kept = sum(file.stat().st_size for file in (rig.folder / "home").rglob("*"))
    assert kept < 100_000, "the saves alone"
