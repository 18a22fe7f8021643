"""Names, ages and taking turns at the machine, through the real dialogue into a real database."""

from contextlib import closing, contextmanager

import pytest
from saved_play import Sitting, memory
from table_talk import Chat

from voicegame.core.seats import people
from voicegame.core.settings import Settings
from voicegame.games import GAMES
from voicegame.session.options import parse_game_options
from voicegame.storage.autosave import Autosave
from voicegame.storage.home import home

GUESSING = "what-am-i --seed 5 --guesser people"


@contextmanager
def launch(arguments="", *lines):
    options = parse_game_options(arguments.split())
    with closing(Autosave(home(), GAMES, options.seats or ())) as autosave:
        game = Sitting(autosave, options)
        for line in lines:
            game.type(line)
        yield game
        game.goodbye()


def played(arguments, *lines):
    with launch(arguments, *lines) as game:
        return " ".join(game.said)


def known():
    return sorted(player.name for player in memory(home()).records.players.values())


def unfinished():
    return [(saved.match.setup.game, *people(saved.match)) for saved in memory(home()).kept]


def test_a_name_takes_over_the_game_the_score_and_the_settings_of_someone_who_had_none():
    with launch(GUESSING, "louder") as game:
        game.finish()
        game.type("yes")
        game.move(2)
        moves = game.match.moves
        game.type("my name is Mia")
        assert (game.turn.seat, game.match.moves) == ("Mia", moves)
    records = memory(home()).records
    assert unfinished() == [("what-am-i", "Mia")]
    assert records.wins == {("what-am-i", "computer", "mia"): {"mia": 1}}
    assert (records.settings_of("Mia").volume, records.settings_of("Leo").volume) == (1.4, 1.0)
    assert "played 2 games and won one" in played("", "how am I doing?")


@pytest.mark.parametrize(
    "correction", [["no, Maya"], ["I'm not Mia, I'm Maya"], ["no", "Maya"], ["wrong name", "maya"]]
)
def test_a_corrected_name_leaves_no_trace(correction):
    played(GUESSING, "ready", "slower", "my name is Mia", *correction)
    assert (known(), unfinished()) == (["Maya"], [("what-am-i", "Maya")])
    records = memory(home()).records
    assert records.settings_of("Maya").speed < 1 and "mia" not in records.settings


def test_no_answers_a_question_that_asks_for_it():
    chat = Chat("what-am-i --seed 1")
    chat.type("ready", "does it have a hat", "my name is Mia", "no")
    assert ("Mia", "answer no") in chat.moves


def test_a_heard_name_is_asked_back_and_can_be_corrected_or_given_up():
    chat = Chat("--seed 1")
    assert chat.hear("my name is nia") == "Is your name Nia?"
    assert chat.hear("no mia") == "Is your name Mia?"
    assert "play name: Tiger" in chat.hear("no")
    assert chat.turn.player == "player"
    assert "Hello, Panda!" in chat.hear("panda")
    chat.type("color it", "with you", "house")
    assert chat.turn.seat == "Panda"


def test_yes_to_what_shall_i_call_you_does_not_answer_the_question_behind_it():
    chat = Chat("what-am-i --seed 1")
    chat.type("ready", "does it have a hat", "my name is Mia", "wrong name")
    moves = list(chat.moves)
    assert "What shall I call you?" in chat.type("yes")
    assert chat.moves == moves


def test_each_player_is_offered_their_own_game():
    with launch(GUESSING, "I'm Mia", "ready", "I'm Leo", "color it", "with you", "house", "roll") as game:
        game.type("switch player")
        assert game.said[-1] == "Who's playing: Mia, Leo, or someone else?"
        game.type("Mia")
        game.type("yes")
        assert (game.match.setup.game, game.turn.seat) == ("what-am-i", "Mia")
        game.move()
    assert unfinished() == [("what-am-i", "Mia"), ("color-it", "Leo")]
    with launch() as game:
        assert game.said[-1] == "Who's playing: Mia, Leo, or someone else?"
        assert {"mia", "leo", "i'm leo"} <= {each.text for each in game.turn.expectation.phrases if each.likely}
    assert "our game of Color It" in played("", "leo")
    assert "finish" not in played("", "someone else", "Zoe")


def test_nobody_is_asked_or_assumed_where_the_command_line_or_the_answers_say_otherwise():
    played("color-it --players Ana,computer", "roll")
    with launch("", "no", "color it", "with you", "house") as game:
        assert game.turn.seat == "player"
    played("", "I'm Mia")
    with launch("color-it") as game:
        assert game.turn.seat == "player"
    assert "Who's playing" not in played("--players Ana")
    assert "Welcome back, Ana!" in played("", "yes")
    with launch("", "what am I", "usual") as game:
        assert game.turn.seat == "player"


def test_in_a_group_a_play_name_gives_way_and_a_newcomer_may_join():
    chat = Chat("color-it --seed 1 --players Tiger,Ben")
    chat.type("roll", "my name is Mia")
    assert chat.turn.seat == "Mia"
    assert "want to join" in chat.type("I'm Leo")
    chat.type("yes", "no, Leah", "yes")
    assert people(chat.reply.matches[-1]) == ("Mia", "Ben", "Leah")


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", "I'm 4|my name is Mia"),
        ("de", "ich bin Mia|ich bin vier"),
        ("fr", "je m'appelle Mia et j'ai quatre ans"),
        ("it", "mi chiamo Mia e ho quattro anni"),
        ("es", "me llamo Mia y tengo cuatro años"),
        ("zh", "我叫Mia|我四岁了"),
        ("nl", "ik heet Mia|ik ben vier"),
    ],
)
def test_a_small_child_gets_child_mode_and_small_easy_games_and_nobody_else_does(language, lines):
    with launch(f"what-am-i --lang {language}", *lines.split("|")) as game:
        assert len(game.match.view.deck.figures) == 6
    records = memory(home()).records
    assert (records.settings_of("Mia").talk, records.settings_of("Leo")) == ("more", Settings())
    with launch("what-am-i --players Mia") as game:
        assert (len(game.match.view.deck.figures), game.match.view.level) == (6, "easy")
    with launch("color-it --players Mia --level best") as game:
        assert game.match.view.preferences["level"] == "best"


@pytest.mark.parametrize("words", ["I'm seven", "normal mode"])
def test_child_mode_ends_again(words):
    played("--players Mia", "I'm four", words)
    assert memory(home()).records.settings_of("Mia") == Settings()


def test_an_age_in_a_game_under_way_is_no_answer_and_keeps_the_game():
    chat = Chat("color-it --seed 1 --variant 2")
    while chat.turn.expect == "roll":
        chat.type("roll")
    made = len(chat.moves)
    chat.type("I'm four")
    assert chat.moves[made:] == [("player", "prefer level easy")]


def test_a_player_gets_their_own_language_unless_one_is_given():
    with closing(Autosave(home(), GAMES)) as autosave:
        autosave.remember_language("de", "Mia")
        autosave.remember_language("en", "Leo")
    assert "Hallo, Mia!" in played("", "Mia")
    assert "Hallo!" in played("--players Mia")
    assert "Hello, Mia!" in played("--lang en", "Mia")


def test_high_contrast_is_kept_for_the_player():
    played("--players Mia", "high contrast")
    records = memory(home()).records
    assert [records.settings_of(name).contrast for name in ("Mia", "Leo")] == ["high", "system"]
