"""Color It! with real crayons. Real dice let each test choose its rolls."""

import pytest
from saved_play import sitting
from table_talk import Chat

from voicegame.session.options import GameOptions


def on_paper(options=""):
    return Chat(f"color-it --seed 1 --players Ana --dice real --paper {options}")


def colored(chat):
    return dict(chat.reply.view.pictures[0])


@pytest.mark.parametrize("words", ["done", "I'm done", "all done", "finished", "I have finished", "ready", "I did it"])
def test_the_space_is_named_and_counts_when_it_is_done(words):
    chat = on_paper()
    assert "Take red, and color the attic. Look for three dots." in chat.type("red green three", "red")
    assert chat.turn.expect == "done" and not colored(chat)
    assert "A mouse" in chat.type(words)
    assert colored(chat) == {"attic": "red"} and chat.turn.expect == "dice"


def test_a_child_at_work_is_left_in_peace():
    chat = on_paper()
    usual = chat.turn.remind_after
    chat.type("red red one")
    assert chat.turn.remind_after >= 120 > usual
    for words in ("okay", "not yet", "three"):
        chat.type(words)
        assert chat.turn.expect == "done" and not colored(chat)
    assert "front wall" in chat.wait() and "one dot," in chat.said
    assert "Next to the front wall" in chat.type("where is it")


@pytest.mark.parametrize(
    "words", [["green"], ["no, I said green"], ["undo", "green"], ["done", "no, I said green"], ["blue", "green"]]
)
def test_the_color_can_be_put_right(words):
    chat = on_paper()
    chat.type("red green three", "the door in red", *words[:-1])
    assert "green" in chat.type(words[-1]).lower() and chat.turn.expect == "done"
    chat.type("done")
    assert list(colored(chat).values()) == ["green"]


def test_another_color_keeps_the_chosen_space_and_misheard_dice_can_be_corrected():
    chat = on_paper()
    chat.type("red green three", "the door in red", "green", "done", "blue blue one", "no, blue blue two", "done")
    assert colored(chat) == {"door": "green", "roof": "blue"}


@pytest.mark.parametrize("options", ["--variant 1 --dice auto", "--variant 2 --sheet flowers"])
def test_every_space_of_every_person_is_waited_for_and_so_is_the_win(options):
    chat = Chat(f"color-it --seed 2 --players computer,Ana,Ben --paper {options}")
    assert "Half" not in chat.said
    chat.play_to_end()
    for number, (seat, action) in enumerate(chat.moves):
        if action.startswith("color"):
            waited = chat.moves[number - 1] == (seat, action.replace("color", "crayon", 1))
            assert waited == (seat != "computer")


def test_the_win_comes_after_the_last_done():
    chat = Chat("color-it --seed 2 --players Ana --paper --quick")
    chat.play_to_end()
    assert chat.transcript[-len(chat.reply.lines) - 1] == "> done" and "Hooray" in chat.said


def test_a_half_colored_picture_is_copied_first_even_when_the_computer_starts():
    chat = Chat("color-it --seed 1 --players computer,Ana,Ben --paper --quick")
    head_start, steps = dict(chat.reply.view.pictures[1]), []
    while "skip" in chat.turn.choices:
        steps.append(chat.reply.lines[-2].text)
        chat.type("done")
    assert len(steps) == len(set(head_start.values())) and all(step.startswith("Everyone") for step in steps)
    assert all(any(space in step and color in step for step in steps) for space, color in head_start.items())
    assert chat.said.startswith("All caught up! I ")


def test_crayons_come_and_go_in_mid_game():
    chat = Chat("color-it --seed 1 --players Ana --dice real")
    assert "Take red, and color the attic." in chat.type("red red three", "blue green two", "we have crayons")
    assert chat.type("skip") == "All caught up! You have blue or green, and a two. Which color?"
    chat.type("blue", "no more crayons", "green green two")
    assert colored(chat) == {"attic": "red", "roof": "blue", "duckling": "green"}


def test_crayons_fetched_between_rounds_get_a_white_picture():
    chat = Chat("color-it --seed 1 --players Ana --quick")
    chat.play_to_end()
    assert "printed sheet with the rainbow" in chat.type("paper mode", "rainbow") and not colored(chat)
    chat.play_to_end()
    assert "the piece with the kite" in " ".join(chat.transcript)
    assert "printed sheet with the house" in chat.type("yes", "house")


def test_a_resumed_game_says_again_what_to_color(tmp_path):
    with sitting(tmp_path, GameOptions("color-it", seed=3, for_games={"paper": "on"})) as game:
        game.type("roll")
        game.type("red")
    with sitting(tmp_path) as game:
        assert "Take red, and color the roof. Look for two dots." in game.said
        game.type("done")
        assert game.match.view.pictures[0] == {"roof": "red"}
