"""Color It! as a player meets it. Real dice let each test choose its rolls."""

import pytest
from table_talk import Chat


def alone(options=""):
    return Chat(f"color-it --seed 1 --players Ana --dice real {options}")


def colored(chat):
    return [action.removeprefix("color ") for _, action in chat.moves if action.startswith("color")]


def test_a_turn_is_a_roll_and_one_word():
    chat = Chat("color-it --seed 3")
    assert chat.type("roll") == "Yellow or red, and a two. Which color?"
    assert chat.reply.lines[0].cue == "dice" and chat.turn.choices == ("yellow", "red")
    chat.type("red")
    assert chat.moves[1:3] == [(None, "dice yellow red 2"), ("player", "color roof red")]


@pytest.mark.parametrize("words", ["red", "red three", "three red", "the attic in red", "make the attic red"])
def test_ways_to_say_a_move(words):
    chat = alone()
    chat.type("red green three", words)
    assert colored(chat) == ["attic red"]


def test_a_forced_move_is_played_and_an_empty_turn_passes():
    chat = alone()
    chat.type("red red three", "two blues and a three")
    assert colored(chat) == ["attic red", "door blue"]
    assert "Nothing fits" in chat.type("star star three") and chat.turn.expect == "dice"


def test_the_space_is_asked_for_when_the_player_wants_to_choose():
    chat = alone()
    assert chat.type("let me choose the space", "red green three", "red").endswith("the attic or the door?")
    chat.type("door")
    assert colored(chat) == ["door red"]


@pytest.mark.parametrize(
    ("words", "reason"),
    [("blue", "no blue"), ("red four", "no four"), ("the roof in red", "you need a two")],
)
def test_a_refusal_says_why_and_costs_no_turn(words, reason):
    chat = alone()
    assert reason in chat.type("red green three", words)
    assert not colored(chat) and chat.turn.expect == "color"


def test_variant_2_refusals_name_the_row_or_the_neighbour():
    chat = alone("--variant 2")
    chat.type("the kite in red", "red blue two three")
    assert "The top row is red, so it needs red." in chat.type("the rocket in blue")
    assert "The top row is red already" in chat.type("the fish in red")
    chat = alone("--variant 2 --sheet house")
    assert "next to the red front wall" in chat.type("the wall in red", "red blue two three", "the door in red")


def test_a_first_color_cannot_be_taken_twice():
    chat = Chat("color-it --variant 2 --players Ana,Ben")
    assert chat.type("the kite in red").endswith("Which color?") and chat.turn.seat == "Ben"
    assert "another color" in chat.type("red")


def test_real_dice_are_said_back_and_can_be_corrected():
    chat = alone()
    assert chat.type("red red four").startswith("Red, red, four.")
    assert "Red, star, five." in chat.type("no, red, star, five")
    assert "nothing yet" in chat.type("my sheet")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("my sheet", "In red: the attic."),
        ("what is left", "You have 11 left"),
        ("which numbers do I need", "You need one, two, three"),
        ("what can I color", "the door in blue or green"),
        ("what color is the attic", "Your attic is red."),
        ("what touches the door", "the white front wall"),
        ("what were the dice", "blue, green, three"),
        ("who is ahead", "to go"),
        ("your picture", "I have colored 1 of 12"),
    ],
)
def test_questions_about_the_sheets(question, answer):
    chat = Chat("color-it --seed 1 --dice real")
    assert answer in chat.type("red red three", "blue green three", question)
    assert chat.said.endswith("Which color?")


def test_after_the_win_everyone_may_finish():
    chat = Chat("color-it --seed 1 --players Ana,Ben,Cy")
    assert "Half of it is colored" in chat.said
    chat.play_to_end()
    chat.type("play on")
    while chat.turn.expect != "yes-no":
        chat.type(chat.turn.choices[0])
    told = " ".join(chat.transcript)
    assert all(f"{name}'s picture is finished" in told for name in ("Ana", "Ben", "Cy"))
    assert told.count("halfway") == told.count("only needs") == 3 and len(chat.ends) == 1
    chat.type("yes", "flowers")
    assert "ladybug" in chat.type("tell me about the ladybug")


def test_rolling_by_itself_the_game_still_stops_to_listen():
    chat = Chat("color-it --seed 2 --dice auto")
    while not chat.ends:
        before = len(chat.moves)
        chat.type(chat.turn.choices[0])
        assert sum(action.startswith("dice") for _, action in chat.moves[before:]) <= 6


def test_the_first_turn_is_three_answers_away():
    chat = Chat("")
    chat.type("color it", "with you", "house")
    assert chat.turn.expect == "roll"


def test_a_family_sets_up_by_voice():
    chat = Chat("")
    assert "colorful" in chat.type("coloring", "more people", "two", "panda", "tiger", "yes", "tricky", "whole flowers")
    chat.type("Tiger", "the snail in red")
    assert [seat for seat, _ in chat.moves] == ["Tiger", "computer"] and chat.turn.seat == "Panda"


@pytest.mark.parametrize("players", ["Ana", "computer,computer", "Ana,computer,Ben,computer"])
@pytest.mark.parametrize("variant", "12")
def test_any_mix_of_seats_plays_to_the_end(players, variant):
    chat = Chat(f"color-it --seed 4 --variant {variant} --players {players}")
    assert chat.ends or chat.play_to_end()
