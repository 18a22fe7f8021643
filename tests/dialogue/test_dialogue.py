import pytest
from table_talk import Chat

from voicegame.core.hearing import Moment
from voicegame.language.words import bare


@pytest.fixture
def asking():
    chat = Chat()
    chat.type("yes")
    return chat


@pytest.fixture
def answering(asking):
    asking.type("can it fly")
    return asking


COMMANDS = [
    "help", "what can I say", "repeat", "continue", "whose turn", "what happened", "my board", "who is left",
    "tell me about the robot", "hint", "score", "rules",
]  # fmt: skip


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_costs_no_turn_and_ends_with_the_question(answering, command):
    moves, question = list(answering.moves), answering.reply.lines[-1].sentences[-1]
    assert answering.type(command).endswith(question)
    assert answering.reply.heard.outcome == "act" and answering.moves == moves


def test_repeat_says_the_same_words_even_after_a_retry(answering):
    said = answering.said
    assert answering.type("gobbledygook", "repeat") == said


def test_stop_says_nothing_and_continue_takes_it_up_again(asking):
    said = asking.type("rules")
    assert asking.type("stop") == ""
    assert asking.type("continue") == said


def test_while_paused_only_continue_wakes_the_game(answering):
    moves = list(answering.moves)
    answering.hear("pause")
    assert answering.hear("yes") == "" and answering.moves == moves
    assert answering.turn.remind_after is None and answering.turn.choices == ("continue",)
    assert answering.hear("continue").endswith("?")
    answering.hear("yes")
    assert answering.moves[-1] == ("player", "answer yes")


def test_two_reminders_then_rest_until_spoken_to(answering):
    assert answering.wait().endswith("?") and answering.wait().endswith("?")
    assert "rest" in answering.wait() and answering.turn.remind_after is None
    assert answering.hear("no", 0.4) == ""
    answering.hear("no")
    assert answering.moves[-1] == ("player", "answer no")


def test_chatter_is_ignored_in_silence(answering):
    turn = answering.turn
    assert answering.hear("and now the weather") == ""
    assert answering.reply.heard.outcome == "ignore" and answering.turn == turn


@pytest.mark.parametrize("agreement", ["yes", "can it fly"])
def test_a_doubtful_question_is_confirmed_first(asking, agreement):
    moves = len(asking.moves)
    assert asking.hear("can it fly", 0.5) == "Did you say “Can it fly?”"
    assert len(asking.moves) == moves
    asking.hear(agreement)
    assert asking.moves[moves] == ("player", "ask fly")


def test_a_mishearing_costs_no_turn(asking):
    moves = list(asking.moves)
    asking.hear("can it fly", 0.5)
    asking.hear("no")
    assert asking.moves == moves and asking.turn.expect == "question"


def test_the_right_words_pass_over_a_confirmation(asking):
    asking.hear("can it fly", 0.5)
    assert "have a hat" in asking.hear("no, does it have a hat")


def test_a_doubtful_no_is_asked_for_again_and_then_believed(answering):
    assert answering.hear("no", 0.5) == "Was that a yes, or a no?"
    answering.hear("no", 0.5)
    assert answering.moves[-1] == ("player", "answer no")


@pytest.mark.parametrize("costly", ["penguin", "goodbye", "new game"])
def test_what_is_hard_to_take_back_is_confirmed(asking, costly):
    moves = list(asking.moves)
    asking.hear(costly)
    assert asking.reply.heard.outcome == "confirm" and asking.turn.choices == ("yes", "no")
    asking.type("no")
    assert asking.moves == moves and asking.turn.expect == "question"


def test_an_echoed_answer_does_not_confirm_goodbye(answering):
    answering.type("goodbye", "it can fly")
    assert answering.turn is not None
    assert answering.type("yes") and answering.turn is None


def test_each_failure_changes_the_approach(asking):
    moves = len(asking.moves)
    tries = [asking.type("wibble wobble") for _ in range(3)]
    assert "You can say" not in tries[0] and "You can say" in tries[1] and "Shall I pick" in tries[2]
    assert len(asking.moves) == moves
    asking.type("yes")
    assert len(asking.moves) > moves


def test_an_unknown_question_keeps_the_turn_and_gets_a_suggestion(asking):
    moves = list(asking.moves)
    assert "You could ask" in asking.type("does it like trombones")
    assert asking.reply.heard.outcome == "retry" and asking.moves == moves


def test_the_same_seed_and_answers_give_the_same_game():
    one, other = Chat(), Chat()
    one.play_to_end()
    other.play_to_end()
    assert one.transcript == other.transcript


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("position", [0, -1])
def test_choices_alone_lead_to_the_end(seed, position):
    chat = Chat(f"what-am-i --seed {seed}")
    chat.play_to_end(lambda turn: turn.choices[0 if len(turn.choices) == 2 and position else position])
    assert len(chat.ends) == 1


def test_an_answer_to_a_question_not_yet_heard_is_ignored_but_a_command_counts(answering):
    assert answering.hear("yes", moment=Moment.EARLY) == "" and answering.reply.heard.outcome == "ignore"
    assert answering.hear("help", moment=Moment.STOP_ONLY) == ""
    assert answering.hear("help", moment=Moment.EARLY)
    answering.hear("stop", moment=Moment.STOP_ONLY)
    assert answering.reply.heard.outcome == "act"


@pytest.mark.parametrize("game", ["what-am-i", "color-it --quick --variant 2"])
def test_the_first_sentence_of_each_reply_was_foreseen_and_foreseeing_changes_nothing(game):
    chat, undisturbed = Chat(f"{game} --seed 1"), Chat(f"{game} --seed 1")
    while not chat.ends:
        foreseen = list(chat.dialogue.likely_sentences())
        for each in (chat, undisturbed):
            each.hear(bare(each.turn.choices[0]))
        assert chat.reply.lines[0].sentences[0] in foreseen
    assert chat.transcript == undisturbed.transcript
