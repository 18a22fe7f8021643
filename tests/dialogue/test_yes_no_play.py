"""A player who has only a sound for yes and a sound for no."""

from random import Random

import pytest
from own_voice import OwnVoice, teach

from voicegame.core.languages import languages
from voicegame.core.message import say
from voicegame.dialogue.memory import Memory, Player, Records
from voicegame.language.wording import Wording

YES, NO = "ba", "ki"


def player(arguments, language="en"):
    yes, no = (Wording(language).text(say(f"word-{word}")) for word in ("yes", "no"))
    teach(language=language, **{yes: YES, no: NO})
    return OwnVoice(f"{arguments} --lang {language}")


def finish_round(chat, seed=0):
    """Answers at random, but never to leave."""
    chance, leave = Random(seed), chat.dialogue.language.text(say("confirm-goodbye"))
    for _ in range(400):
        if chat.ends:
            return
        chat.make(NO if chat.said.endswith(leave) or chance.random() < 0.25 else YES)
        assert chat.reply.heard.outcome == "act" and chat.reply.lines, "\n".join(chat.transcript[-8:])
    raise AssertionError("\n".join(chat.transcript[-30:]))


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(("game", "way"), [("what-am-i", [YES, YES]), ("color-it", [NO, YES, YES, NO, YES])])
def test_both_games_from_launch_to_goodbye(game, way, language):
    chat = player("--seed 2", language)
    chat.make(*way)
    assert chat.reply.game == game
    finish_round(chat)
    for _ in range(6):
        if chat.turn:
            chat.make(NO)
    assert chat.turn is None


@pytest.mark.parametrize(
    "arguments", ["color-it --variant 2 --quick", "color-it --paper", "color-it --dice real --quick"]
)
def test_the_other_ways_to_play(arguments):
    chat = player(f"{arguments} --seed 4")
    for _ in range(300):
        if not chat.ends:
            chat.make(YES)
    assert chat.ends


def test_the_secret_figure_can_be_told():
    chat = player("what-am-i --guesser computer --small --seed 1")
    while "which one is yours" not in chat.said.lower():
        chat.make(YES if "got one" in chat.said else NO)
    assert "Is it “" in chat.said
    moves = len(chat.moves)
    chat.make(NO, YES)
    assert chat.moves[moves][1].startswith("reveal")


def test_saying_no_to_every_choice_leads_to_undo_and_goodbye_and_round_again():
    chat = player("color-it --seed 1")
    chat.make(YES)
    first, moves, asked = chat.turn.expectation.question, list(chat.moves), []
    while len(asked) < 20 and first not in asked:
        chat.make(NO)
        asked.append(chat.turn.expectation.question)
    assert asked[-3:] == ["Shall I take back the last move?", "Do you want to stop playing?", first]
    assert chat.moves == moves


def test_a_yes_wakes_the_game_and_picks_nothing():
    chat = player("--seed 1")
    chat.wait(), chat.wait()
    assert "Say “yes”" in chat.wait()
    assert chat.make(YES).endswith("Shall we play “What Am I”?")


def test_a_game_that_waits_at_login_starts_on_a_yes():
    chat = player("--wait")
    assert chat.turn.expect == "rest" and "“yes”" in chat.said
    assert not chat.make(NO)
    assert "Shall we play" in chat.make(YES)


@pytest.mark.parametrize("stuck", [OwnVoice.wait, lambda chat: chat.make(YES)])
def test_with_more_words_the_offers_begin_when_the_player_is_stuck(stuck):
    teach(yes=YES, no=NO, red="mu")
    chat = OwnVoice("--seed 1")
    assert chat.turn.expect == "game" and not chat.make("chatter")
    assert stuck(chat).endswith("Shall we play “What Am I”?")
    chat.make(NO, YES, YES, YES, YES)
    assert chat.reply.game == "color-it" and chat.turn.expect.startswith("color")  # they have a word for that


def test_no_more_offers_to_a_player_who_answers_in_words():
    chat = player("--seed 1")
    chat.speak("color it")
    assert chat.turn.expect == "players"


def test_only_the_player_who_taught_gets_offers_and_is_heard_by_the_takes():
    teach("Mia", yes=YES, no=NO)
    chat = OwnVoice("color-it --players Mia,Leo --seed 1")
    seen = set()
    for _ in range(12):
        seen.add((chat.turn.player, chat.turn.aside, bool(chat.turn.expectation.taught)))
        chat.type(chat.turn.choices[0])
    assert seen == {("Mia", True, True), ("Mia", False, True), ("Leo", False, False)}


def knowing(*names):
    return Memory(records=Records(players={name.lower(): Player(name) for name in names}))


@pytest.mark.parametrize(
    ("known", "taught", "way"),
    [(["Mia"], "Mia", []), (["Leo", "Ana", "Mia"], "Mia", [NO, NO, YES]), (["Leo"], "player", [NO, YES])],
)
def test_at_launch_a_yes_and_a_no_are_enough_to_say_who_is_playing(known, taught, way):
    teach(taught, yes=YES, no=NO)
    chat = OwnVoice("--seed 1", knowing(*known))
    chat.make(*way)
    assert chat.turn.player == taught
    chat.make(YES, YES)
    assert chat.reply.game == "what-am-i"
