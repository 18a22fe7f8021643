"""`voicegame hear`, from a file to a verdict, with Whisper and synthetic speech."""

import json

import numpy as np
import pytest
import soundfile
from click.testing import CliRunner
from synthetic_speech import FLITE_VOICES, hiss, silence, spoken

from voicegame.cli.hear import hear
from voicegame.core.message import Problem
from voicegame.speech.audio.samples import RATE, Sound


def run(*arguments, typed=None):
    result = CliRunner().invoke(hear, [str(argument) for argument in arguments], input=typed, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture
def heard(whisper_folder, tmp_path):
    def heard(kind, *recordings, rate=RATE):
        files = [tmp_path / f"{number}.wav" for number in range(len(recordings))]
        for file, samples in zip(files, recordings, strict=True):
            soundfile.write(file, Sound(samples, RATE).at(rate), rate)
        reports = run("--expect", kind, "--model", whisper_folder, *files)
        assert [report["file"] for report in reports] == [str(file) for file in files]
        assert all(list(report) == ["file", "text", "outcome", "value", "ms"] for report in reports)
        return [(report["outcome"], report["value"]) for report in reports]

    return heard


@pytest.mark.parametrize(
    ("kind", "values"),
    [
        ("yes-no", {"Yes, he does.": "yes", "No.": "no", "I don't know.": "unsure", "Stop.": "stop"}),
        ("number", {"Two.": "2", "Four.": "4"}),
        ("color", {"Red.": "red", "Blue, no, green.": "green"}),
        ("color-number", {"Yellow six.": "yellow 6"}),
    ],
)
def test_each_kind_of_turn(heard, kind, values):
    assert heard(kind, *(spoken(text) for text in values), rate=44_100) == [("act", value) for value in values.values()]


def test_a_guess_is_understood_in_every_voice_though_one_may_be_asked_back(heard):
    reports = heard("question", *(spoken("Are you the penguin?", voice) for voice in FLITE_VOICES), rate=44_100)
    outcomes, values = zip(*reports, strict=True)
    assert values == ({"guess": "penguin"},) * len(FLITE_VOICES)
    assert set(outcomes) <= {"act", "confirm"} and outcomes.count("confirm") <= 1


def test_a_question_with_a_long_gap_is_one_question(heard):
    ((outcome, value),) = heard(
        "question", np.concatenate([spoken("Does it have", "slt"), silence(2.5), spoken("a hat?", "slt")])
    )
    assert (outcome, sorted(value["yes"])) == ("act", ["cowboy", "snowman", "wizard"])


def test_an_unknown_question_is_not_pressed_into_a_known_one(heard):
    assert heard("question", spoken("Does it like football?")) == [("retry", None)]


@pytest.mark.parametrize("kind", ["yes-no", "number", "question"])
def test_chatter_and_noise_are_ignored(heard, kind):
    stray = "Monday." if kind == "question" else "Window."  # there, "window?" asks whether it has windows
    recordings = spoken("No, I bought two of them on Tuesday."), spoken(stray), hiss(RATE, 0.1)
    assert heard(kind, *recordings) == [("ignore", None)] * 3


def test_the_first_utterance_that_is_acted_on_is_reported(heard):
    parts = [spoken("Dinner is nearly ready."), silence(1.5), spoken("Yes."), silence(1.5), spoken("No.")]
    assert heard("yes-no", np.concatenate(parts)) == [("act", "yes")]


def test_typed_lines_need_no_model(monkeypatch, tmp_path):
    monkeypatch.setenv("VOICEGAME_MODELS", str(tmp_path))
    reports = run("--expect", "yes-no", "--typed", typed=b"Y\n\nhelp\n\xff flibber\n")
    expected = [("act", "yes"), ("ignore", None), ("act", "help"), ("retry", None)]
    assert [(report["outcome"], report["value"]) for report in reports] == expected


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ([], "hear-files-or-typed"),
        (["--typed", "yes.wav"], "hear-files-or-typed"),
        (["missing.wav"], "recording-missing"),
        (["--engine", "vosk", "yes.wav"], "hear-no-model"),
    ],
)
def test_bad_usage_is_a_problem(arguments, problem, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("VOICEGAME_MODELS", str(tmp_path))
    soundfile.write("yes.wav", spoken("Yes."), RATE)
    with pytest.raises(Problem, match=problem):
        run("--expect", "yes-no", *arguments)
