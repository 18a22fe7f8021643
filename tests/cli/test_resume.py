"""Which game `resume` opens, and in which language."""

import subprocess
import sys

import pytest


def run(arguments, *lines):
    command = [sys.executable, "-m", "voicegame", *arguments.split(), "--keyboard", "--silent"]
    return subprocess.run(command, input="".join(f"{line}\n" for line in lines), capture_output=True, encoding="utf-8")


def test_resume_opens_the_game_of_the_players_that_are_named():
    run("play color-it --players Leo,computer --seed 3", "roll")
    run("play what-am-i --players Mia", "yes")
    assert "Welcome back, Leo!" in run("resume --players computer;leo").stdout
    assert "Welcome back, Mia!" in run("resume").stdout
    assert "Color It with Leo" in run("--players Leo").stdout
    nobody = run("resume --players Ana,computer")
    assert (nobody.returncode, nobody.stderr) == (2, "There's no unfinished game for Ana and computer.\n")


def test_a_game_resumes_in_its_own_language_unless_told_otherwise():
    run("play what-am-i --lang de", "ja")
    assert "Was möchtest du fragen?" in run("resume").stdout
    assert "Was möchtest du fragen?" in run("", "yes").stdout
    assert "Shall we go on with it?" in run("").stdout
    assert "What's your question?" in run("resume --lang en").stdout


@pytest.mark.parametrize("arguments", ["play color-it --deck animals", "--quick play what-am-i"])
def test_an_option_of_the_other_game_is_refused(arguments):
    refused = run(arguments)
    assert refused.returncode == 2
    assert next(word for word in arguments.split() if word.startswith("--")) in refused.stderr


def test_a_player_who_joined_later_may_be_named_too():
    lines = ("roll", "green", "someone wants to join", "yes", "Leo")
    said = run("play color-it --players Ana,computer --seed 1", *lines).stdout
    assert said.count("Who is joining us?") == 2 and "Welcome, Leo!" in said, "the yes rolls no dice"
    assert "Welcome back" in run("resume --players Ana,Leo").stdout
