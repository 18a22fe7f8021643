"""The real command, stopped in every way and on disks that fail."""

import contextlib
import json
import os
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from random import Random

import pytest
from running_game import PATIENCE, RunningGame, of_type, running_game
from saved_play import COLOR_IT, unfinished, uninterrupted, words

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs signals, terminals and mounts")

NEW_GAME = ("play", COLOR_IT.game, "--players", COLOR_IT.players, "--seed", str(COLOR_IT.seed))
KILLS = int(os.environ.get("VOICEGAME_TEST_KILLS", "12"))


def command(*arguments):
    return [sys.executable, "-m", "voicegame", *arguments, "--keyboard", "--silent", "--json"]


@contextlib.contextmanager
def running(*arguments, inside=()):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        tempfile.TemporaryFile("w+") as errors,
        subprocess.Popen([*inside, *command(*arguments)], stderr=errors, **pipes) as process,
    ):
        try:
            game = RunningGame(process, errors)
            game.until("turn")
            yield game
        finally:
            process.kill()


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    return uninterrupted(tmp_path_factory.mktemp("whole"), COLOR_IT)


def announced(game):
    return of_type(game.events, "move", "action")


def public(match):
    return [match.game.public(move.action) for move in match.moves]


def move(game, whole):
    for answer in whole.answers[len(announced(game))]:
        game.type(answer.encode())
        game.until("turn")


def told(game, message_id):
    return of_type(game.events, "said", "text").count(words(message_id))


def test_kills_at_random_moments_lose_no_announced_move_and_change_nothing(voicegame_home, whole):
    chance, expected, heard_so_far = Random(6), public(whole.match), 0
    for kill in range(KILLS + 1):
        with running(*(("resume",) if kill else NEW_GAME)) as game:
            if not kill:
                move(game, whole)  # before it, there is no save
            stored = public(unfinished(voicegame_home))
            assert len(stored) >= heard_so_far
            assert stored == expected[: len(stored)]
            turns = [answers for made, answers in whole.answers.items() if made >= len(stored)]
            if kill < KILLS:
                turns = turns[:-1][:4]  # the last move is left for the last run
            earlier = len(announced(game))
            game.type("\n".join(answer for answers in turns for answer in answers).encode())
            if kill < KILLS:
                game.until("heard")
                time.sleep(chance.uniform(0, 0.02))
                game.process.kill()
                game.until(None)
            else:
                game.process.stdin.close()
                game.ends_cleanly()
            new = announced(game)[earlier:]
            heard_so_far = len(stored) + len(new)
            assert new == expected[len(stored) : heard_so_far]
    assert heard_so_far == len(expected)
    with contextlib.closing(sqlite3.connect(voicegame_home / "saves.db")) as connection:
        [(state, moves)] = connection.execute("SELECT state, moves FROM matches")
    assert (state, len(json.loads(moves))) == ("over", len(expected))


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_ends_with_the_game_saved_and_says_so(voicegame_home, whole, name):
    with running(*NEW_GAME) as game:
        move(game, whole)
        game.process.send_signal(getattr(signal, name))
        game.ends_cleanly()
    assert told(game, "saves-saved") == 1
    assert public(unfinished(voicegame_home)) == announced(game) != []


@pytest.mark.parametrize("opener", ["pipe", "openpty"])
def test_closed_output_ends_quietly_with_the_move_stored(voicegame_home, whole, opener):
    ours, theirs = getattr(os, opener)()
    with subprocess.Popen(command(*NEW_GAME), stdin=subprocess.PIPE, stdout=theirs, stderr=subprocess.PIPE) as process:
        try:
            os.close(theirs)
            with os.fdopen(ours, "rb") as output:
                next(line for line in output if json.loads(line)["type"] == "turn")
            process.stdin.write(b"roll\n")
            process.stdin.flush()
            assert (process.wait(PATIENCE), process.stderr.read()) == (0, b"")
        finally:
            process.kill()
    assert unfinished(voicegame_home).moves


@pytest.fixture
def on_a_small_disk(voicegame_home):
    """Runs a command with a disk of its own as its home. The mount goes when the command does."""
    inside = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=256k saves "$0" && exec "$@"', str(voicegame_home)]
    try:
        subprocess.run([*inside, "true"], check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("this machine allows no private mounts")
    return inside


def test_a_full_then_read_only_disk_is_told_once_and_caught_up_with(voicegame_home, tmp_path, whole, on_a_small_disk):
    with running(*NEW_GAME, inside=on_a_small_disk) as game:
        enter = ["nsenter", "-t", str(game.process.pid), "-U", "-m", "--preserve-credentials"]

        def on_its_disk(script):
            subprocess.run([*enter, "sh", "-c", script, voicegame_home, tmp_path], check=True, capture_output=True)

        faults = {
            "saves-full": ('! cat /dev/zero > "$0/filler"', 'rm "$0/filler"'),
            "saves-read-only": ('mount --bind "$0" "$0" && mount -o remount,bind,ro "$0"', 'umount "$0"'),
        }
        for recoveries, (sentence, (cause, cure)) in enumerate(faults.items(), 1):
            on_its_disk(cause)
            move(game, whole)
            move(game, whole)
            on_its_disk(cure)
            game.type(b"repeat")
            game.until("turn")
            assert (told(game, sentence), told(game, "saves-working-again")) == (1, recoveries)
            on_its_disk('cp "$0/saves.db" "$1"')
            assert public(unfinished(tmp_path)) == announced(game)


def test_a_second_process_is_told_of_the_first():
    with running(*NEW_GAME) as first:
        first.type(b"roll")
        first.until("turn")
        with running("resume") as second:
            assert (told(first, "saves-other-copy"), told(second, "saves-other-copy")) == (0, 1)


def test_when_the_terminal_closes_the_goodbye_is_still_spoken(rig):
    with rig.tape() as tape, running_game(rig.environment, "--keyboard") as game:
        game.type(b"yes")
        game.until("heard")
        game.type(b"stop")
        game.until("heard")
        game.until("turn")
        tape.take()
        game.process.send_signal(signal.SIGHUP)
        game.until("said")
        game.process.send_signal(signal.SIGHUP)  # the shell passes on one of its own
        game.ends_cleanly()
        sound = tape.take()
    assert told(game, "saves-saved") == 1
    assert (abs(sound.samples) > 0.01).sum() / sound.rate > 1
