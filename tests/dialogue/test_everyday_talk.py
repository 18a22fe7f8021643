"""Lines as people really say them, each at its turn. They are model-written. benchmarks/talk.py has many more."""

import pytest
from table_talk import Chat

from voicegame.core.hearing import Hearing, Reading
from voicegame.core.languages import languages
from voicegame.dialogue.policy import Outcome
from voicegame.dialogue.reply import Source
from voicegame.language.examples import labelled
from voicegame.session.sample_turns import turn_of_kind

FLY = ("what-am-i --seed 2", "yes", "is it alive", "yes", "does it have wings")
ASK = (*FLY, "no")
PICK = ("what-am-i --seed 2",)
COLOR = ("color-it --seed 1", "roll")
DICE = ("color-it --seed 5 --players Mia,Mom --dice real",)
PAPER = ("color-it --seed 1 --paper", "roll", "green")
MENU = ("--seed 1",)


def at(turn):
    chat = Chat(turn[0])
    chat.type(*turn[1:])
    chat.moves.clear()
    return chat


@pytest.mark.parametrize(
    ("turn", "lines", "move"),
    [
        (FLY, "no silly", "answer no"),
        (FLY, "no it's a penguin", "answer no"),
        (FLY, "I don't think it can", "answer no"),
        (FLY, "yes it has wings", "answer yes"),
        (ASK, "make it harder", "prefer level best"),
        (ASK, "I give up / yes", "start-again"),
        (ASK, "is it the wizard", "guess wizard"),
        (COLOR, "I want green because it's my favorite", "color kitten green"),
        (COLOR, "not yellow, green", "color kitten green"),
        (COLOR, "not green", "color kitten yellow"),
        (COLOR, "the second one", "color kitten yellow"),
        (COLOR, "hint / yes", "color kitten green"),
        (DICE, "red, blue and five dots", "dice red blue 5"),
        (DICE, "red and blue / five", "dice red blue 5"),
        (DICE, "a four / green / and a star", "dice green star 4"),
        (DICE, "red blue four no five", "dice red blue 5"),
        (DICE, "I got two reds and a three", "dice red red 3"),
        (PAPER, "I don't have green / yes", "crayon kitten yellow"),
    ],
)
def test_the_answer_is_found_in_a_longer_sentence(turn, lines, move):
    chat = at(turn)
    chat.type(*lines.split(" / "))
    assert chat.moves[0][1] == move


@pytest.mark.parametrize(
    ("turn", "line", "said"),
    [
        (FLY, "can penguins fly", "No, it can't."),
        (FLY, "I need to go potty", "Paused."),
        (FLY, "I wanna be the robot now", "start this round again"),
        (FLY, "what's a mammal", "babies drink milk"),
        (FLY, "I'm so tired", "Shall we stop"),
        (ASK, "how many are left", "4 are left."),
        (ASK, "who is out", "These are out: the snowman"),
        (ASK, "could it still be the cowboy", "It could still be the cowboy."),
        (ASK, "what's the difference between the cowboy and the wizard", "yes for the wizard, and no for the cowboy"),
        (ASK, "how many have you got left", "Here's my board."),
        (ASK, "describe all of them", "Shall I go on"),
        (ASK, "stop talking so much", "I'll say less."),
        (ASK, "is it a unicorn", "isn't in this game"),
        (PICK, "what are they again", "A cowboy, a wizard"),
        (COLOR, "I think I'll go with purple this time", "but no purple"),
        (COLOR, "I want pink", "We don't have that color"),
        (COLOR, "what number is the door", "waiting for a three"),
        (COLOR, "is the door green", "still white"),
        (COLOR, "which spaces have a four", "the chimney"),
        (COLOR, "which one is better", "equally good"),
        (COLOR, "this is boring", "new game"),
        (COLOR, "my shirt is green", "Which color?"),
        (PAPER, "I colored the wrong one", "it's your picture"),
        (PAPER, "I'm not finished yet", "I'll wait."),
        (MENU, "what games do you have", "guessing game"),
        (MENU, "color it with three people", "First player"),
        ((*MENU, "color it", "three of us"), "my name is Mia", "Hello, Mia!"),
    ],
)
def test_questions_and_wishes_get_an_answer_and_make_no_move(turn, line, said):
    chat = at(turn)
    assert said in chat.type(line)
    assert not chat.moves


def test_a_game_is_set_up_in_one_breath():
    assert "A lion" in at(MENU).type("what am I with animals")


def test_real_names_take_part_in_the_rest_of_the_set_up():
    chat = at((*MENU, "color it for two people", "I'm Leo", "call me Zoë", "no", "the house", "Zoë"))
    assert [seat.name for seat in chat.reply.view.setup.seats] == ["Zoë", "Leo"]


def test_a_guess_is_checked_only_where_it_may_be_a_slip():
    spoken, tapped = at(ASK), at(ASK)
    spoken.hear("is it the wizard")
    assert not spoken.moves and not tapped.dialogue.typed("wizard", Source.PAGE).happenings
    last = Chat("what-am-i --seed 3 --guesser people")
    last.type("yes", "is it a machine", "can it fly", "does it have wheels")
    assert last.reply.view.open(0) == ("robot",)
    last.hear("the robot")
    assert last.ends


@pytest.mark.parametrize(
    ("turn", "line"), [(COLOR, "red"), (COLOR, "wibble"), (FLY, "wibble"), (ASK, "does it like jazz")]
)
def test_the_same_failure_never_gets_the_same_sentence_three_times(turn, line):
    chat = at(turn)
    firsts = []
    for _ in range(5):
        chat.type(line)
        firsts.append(chat.reply.lines[0].text)
    assert max(map(firsts.count, firsts)) < 3


def test_small_talk_is_answered_only_right_after_the_question():
    text = "you are my best friend"
    hearing, judge = Hearing(text, (Reading(text, 0.5, unexpected=True),), 1.5), at(COLOR).turn.judge
    assert [judge(hearing, prompt=prompt).outcome for prompt in (True, False)] == ["act", "ignore"]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("sentences", ["menu", "what-am-i", "color-it"])
def test_every_language_has_examples_for_every_label(language, sentences):
    def labels(code):
        return {label for label, lines in labelled(code, sentences) if len(lines) >= 3}

    assert labels(language) == labels("en")


@pytest.mark.parametrize(
    ("kind", "text", "confidence", "outcome"),
    [
        ("yes-no", "no it swims", 0.9, Outcome.ACT),
        ("yes-no", "but there is no one coming", 0.9, Outcome.CONFIRM),
        ("color", "i want green because it's my favorite", 0.9, Outcome.ACT),
        ("color", "i want green because it's my favorite", 0.02, Outcome.CONFIRM),
        ("color", "the kids are growing up", 0.9, Outcome.IGNORE),
        ("question", "thank you and god bless you all", 0.9, Outcome.IGNORE),
        ("question", "i like a tiger", 0.9, Outcome.CONFIRM),
        ("question", "is it a tiger", 0.9, Outcome.ACT),
        ("question", "it was good for me", 0.9, Outcome.CONFIRM),
    ],
)
def test_spoken_everyday_talk_is_played_only_when_clear(kind, text, confidence, outcome):
    hearing = Hearing(text, (Reading(text, confidence, unexpected=True),))
    assert turn_of_kind(kind, "en").judge(hearing).outcome is outcome


@pytest.mark.parametrize("text", ["i don't suppose it does", "i don't think he has one"])
def test_a_denied_thought_is_taken_for_a_no(text):
    assert turn_of_kind("yes-no", "en").typed(text).intent.name == "no"
