"""Each pairing, and a home-made deck, is played to its end in a synthetic voice, through the real recogniser."""

from pathlib import Path

import pytest

from voicegame.scripting.parse import parse_script
from voicegame.scripting.runner import run_script
from voicegame.ui.terminal import Terminal

PETS = Path(__file__).parents[3] / "examples" / "pets.csv"


@pytest.fixture
def play(whisper_folder, tmp_path):
    def play(options, steps):
        script = f'options: what-am-i {options} --model "{whisper_folder}"\nvoice: flite slt\n{steps}'
        run_script(parse_script(script, "test", tmp_path), Terminal(as_json=False), None)

    return play


def test_two_people(play):
    play(
        "--players Ana,Ben --small --seed 1",
        """
        never move: computer
        play on
        must move: Ana ask
        must move: Ben answer
        must move: Ben ask
        must move: Ana answer
        must end: Ana | Ben
        """,
    )


def test_a_team_takes_turns_against_the_computer(play):
    play(
        "--players Ana,Ben,Cy,computer --small --seed 1",
        """
        play on
        must move: Ana ask
        must move: Ben ask | Ben guess
        must move: computer ask
        must end: Cy | computer
        """,
    )


def test_only_the_computer_guesses(play):
    play(
        "--guesser computer --small --seed 1",
        """
        never move: player ask | player guess
        play on
        must move: computer ask
        must end: computer
        """,
    )


def test_only_the_child_guesses(play):
    play(
        "--guesser people --small --seed 1",
        """
        never move: computer
        play on
        must move: player ask
        must end: player
        """,
    )


def test_a_home_made_deck(play):
    play(
        f'--deck "{PETS.as_posix()}" --small --seed 1',
        """
        must say: hamster | parrot | goldfish
        say: Yes.
        say: Has it got a shell?
        must move: player ask does-it-have-a-shell
        when asked: fur | bark | swim | legs | dog -> Yes.
        when asked: does it | can it | yours -> No.
        play on
        must move: computer ask
        must end: player | computer
        """,
    )
