"""Joining, leaving, missing a turn, and playing together."""

from random import Random

import pytest
from table_talk import Chat

from voicegame.games import GAMES
from voicegame.storage import codec


def seats_asked(chat, turns=12):
    seats = set()
    for _ in range(turns):
        seats.add(chat.turn.seat)
        chat.type(chat.turn.choices[0])
    return seats


def test_a_newcomer_gets_turns_and_the_saved_game_has_them():
    chat = Chat("color-it --seed 4 --players Mia,computer")
    assert "Welcome, Leo!" in chat.type("my little brother wants a go too", "my name is Leo")
    assert seats_asked(chat) == {"Mia", "Leo"}
    match = chat.reply.matches[-1]
    again = codec.replayed(GAMES, *codec.setup_from(codec.setup_json(match)), codec.moves_json(match))
    assert again.state == match.state


def test_someone_who_leaves_is_passed_over_and_finds_their_picture_again():
    chat = Chat("color-it --seed 4 --players Mia,Leo")
    seats_asked(chat)
    picture = chat.reply.view.pictures[1]
    assert chat.type("Leo has to go") == "Shall we play on without Leo?"
    chat.type("yes")
    assert seats_asked(chat, 4) == {"Mia"}
    assert "nobody would be left" in chat.type("Mia is leaving")
    chat.type("Leo is back")
    assert picture and chat.reply.view.pictures[1] == picture
    assert seats_asked(chat, 6) == {"Mia", "Leo"}


def test_only_the_person_whose_turn_it_is_is_skipped():
    chat = Chat("color-it --seed 4 --players Mia,Leo")
    chat.type("skip Leo")
    assert chat.turn.seat == "Mia"
    chat.type("skip Mia")
    assert chat.turn.seat == "Leo"


def test_a_fifth_seat_and_a_name_that_is_taken_are_refused():
    assert "four players at most" in Chat("color-it --players A,B,C,computer").type("someone wants to join")
    chat = Chat("color-it --players Mia,computer")
    assert "a name of their own" in chat.type("someone wants to join", "my name is mia")


def test_a_team_wins_or_loses_together():
    games = (Chat(f"color-it --seed {seed} --players Mia,Leo,computer --goal team") for seed in range(6))
    assert {chat.play_to_end() for chat in games} == {("Mia", "Leo"), ("computer",)}


def test_with_no_race_every_persons_picture_is_finished():
    chat = Chat("color-it --seed 1 --players Mia,Leo,computer")
    chat.type("let's finish all the pictures")
    assert chat.play_to_end() == ("Mia", "Leo")
    assert not chat.reply.view.white(0) and not chat.reply.view.white(1)
    assert not chat.reply.matches[-1].scorers


@pytest.mark.parametrize("seed", range(6))
def test_a_game_ends_however_people_come_and_go(seed):
    random = Random(seed)
    chat = Chat(f"color-it --seed {seed} --players Mia,Leo --quick --variant {seed % 2 + 1}" + " --paper" * (seed > 3))
    wishes = ["Leo is leaving", "Mia is leaving", "someone is back", "someone wants to join", "skip my turn"]
    wishes += ["play as a team", "each for themselves", "undo"]
    assert chat.play_to_end(lambda turn: random.choice(wishes) if random.random() < 0.15 else turn.choices[0])
