import contextlib
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from synthetic_speech import write_recording

from voicegame.core.message import Problem
from voicegame.language.wording import Wording
from voicegame.scripting.parse import parse_script, read_script
from voicegame.scripting.player import Mismatch
from voicegame.scripting.runner import run_script
from voicegame.scripting.voices import Flite
from voicegame.speech.audio.recordings import read_recording
from voicegame.ui.terminal import Terminal

OPTIONS = "options: what-am-i --seed 3\n"


def play(text: str, folder: Path = Path(), record: Path | None = None) -> None:
    try:
        run_script(parse_script(text, "test", folder), Terminal(as_json=False), record)
    except Problem as problem:
        problem.add_note(Wording("en").text(problem.message))
        raise


def command(*arguments) -> subprocess.CompletedProcess:
    return subprocess.run([sys.executable, "-m", "voicegame", "script", *arguments], capture_output=True, text=True)


def test_the_demo_plays_a_round(whisper_folder):
    done = command("demo", "--json")
    assert (done.returncode, done.stderr) == (0, "")
    events = [json.loads(line) for line in done.stdout.splitlines()]
    assert {event["source"] for event in events if event["type"] == "heard"} == {"voice"}
    assert [len(event["winners"]) for event in events if event["type"] == "end"] == [1]


@pytest.mark.parametrize(("voice", "seed"), [("flite awb", 2), ("espeak-ng en-gb-x-rp+f3", 4)])
def test_a_round_in_a_synthetic_voice(whisper_folder, voice, seed):
    play(f"""
        options: what-am-i --seed {seed} --model "{whisper_folder}"
        voice: {voice}
        when asked: metal | wheels | pedals | bicycle -> Yes.
        when asked: yours | eat | hold -> No.
        never say: mix-up | no figure fits
        play on
        must move: ask
        must move: answer
        must end: player | computer
    """)


def test_a_recording_is_heard_and_both_sides_are_recorded(whisper_folder, tmp_path):
    word = Flite("rms").synthesise("Stop.")
    write_recording(tmp_path / "stop.wav", word)
    play("play: stop.wav\nmust act: stop\nmust not say\npause: 1", tmp_path, tmp_path / "all.wav")
    whole = read_recording(tmp_path / "all.wav")
    spoken = word.at(whole.rate)
    size = len(whole.samples) + len(spoken)
    start = np.fft.irfft(np.fft.rfft(whole.samples, size) * np.fft.rfft(spoken, size).conj(), size).argmax()
    np.testing.assert_allclose(whole.samples[start : start + len(spoken)], spoken, atol=1e-3)
    assert np.count_nonzero(np.abs(whole.samples[:start]) > 0.01) > whole.rate, "the greeting comes first"


def test_a_script_can_speak_over_the_game_in_a_room_with_echo_and_noise(whisper_folder):
    play(
        OPTIONS + "echo: 0.2 -3\nnoise: -30\nvoice: flite rms\ninterrupt: 5\nmust not await\nsay: Stop.\nmust act: stop"
    )


def test_a_mismatch_exits_with_one_and_names_its_line(tmp_path):
    (tmp_path / "test.txt").write_text(OPTIONS + "type: yes\n\nmust say: giraffe\n")
    done = command(tmp_path / "test.txt")
    assert done.returncode == 1
    assert 'line 4: The check "must say: giraffe" failed: the game heard "yes" and said' in done.stderr


@pytest.mark.parametrize(
    ("steps", "line"),
    [
        ("must say: PENGUIN\ntype: yes\nmust say: penguin", 4),
        ("must say: giraffe | robot\nmust say: rob", 3),
        ("type: yes\nmust move: ready\nmust not move", 4),
        ("never confirm\ntype: yes\ntype: goodbye", 2),
        ("type: yes\nmust await: question\nmust end", 4),
    ],
)
def test_checks_fail_where_they_should(steps, line):
    with pytest.raises(Mismatch) as raised:
        play(OPTIONS + steps)
    assert int(raised.value.message.args["line"]) == line


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("shout: yes", 'step "shout"'),
        ("must sing", "A check takes"),
        ("say: [2]", "words are missing"),
        ("must say: hat |", "words are missing"),
        ("say: " + "la " * 200, "500 characters"),
        ("pause: nan", "number of seconds"),
        ("pause: 601", "number of seconds"),
        ("echo: 3", "2 seconds"),
        ("noise: loud", "decibels"),
        ("play on: 0", "number of turns"),
        ("when asked: hat", "A rule"),
        ("voice: festival", "A voice begins"),
        ("voice: flite nobody", "flite voice nobody"),
        ("voice: flite nobody | espeak-ng qq", "espeak-ng voice qq"),
        ("voice: piper nobody", "piper voice nobody"),
        ("version: 2", "version 1"),
        ("options: chess\ntype: yes", "chess"),
        ("options: --engine ear\ntype: yes", "ear"),
        ("options: 'what\ntype: yes", "quotation"),
    ],
)
def test_a_bad_line_is_named(text, cause):
    with pytest.raises(Problem) as raised:
        play(text)
    assert not isinstance(raised.value, Mismatch)
    assert raised.value.__notes__[0].startswith("test, line 1: ")
    assert cause in raised.value.__notes__[0]


@pytest.mark.parametrize(
    ("content", "message"),
    [(None, "missing"), (b"# nothing", "empty"), (b"\x81\xff", "unreadable"), (b"#" * 100_001, "too-large")],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused(tmp_path, content, message):
    if content:
        (tmp_path / "test.txt").write_bytes(content)
    with pytest.raises(Problem) as raised:
        read_script(tmp_path / "test.txt")
    assert raised.value.message.id == f"script-{message}"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_a_script_is_read_in_the_encoding_it_was_saved_in(tmp_path, encoding):
    (tmp_path / "test.txt").write_bytes("type: 它是动物吗\r\n".encode(encoding))
    assert read_script(tmp_path / "test.txt").steps[0].action.text == "它是动物吗"


@given(st.sampled_from(["options", "voice", "say", "play", "pause", "when asked", "play on", "must say"]), st.text())
def test_any_line_is_a_step_or_a_problem(keyword, argument):
    with contextlib.suppress(Problem):
        assert parse_script(f"{keyword}: {argument}", "test", Path()).steps[0].line == 1
