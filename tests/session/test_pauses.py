"""A pause within a sentence does not change its meaning. The recogniser is a stand-in; the timing is real."""

import pytest
from simulated_game import Gullible, SimulatedGame, voiced

from voicegame.scripting.steps import Verb
from voicegame.session.sample_turns import turn_of_kind


def speak(game, ear, first, gap, then):
    game.let_it_talk()
    ear.words = first
    game.room.make(voiced("is it an animal"))
    game.room.pause(gap)
    ear.words = then
    game.say("with a trunk")


@pytest.mark.parametrize(
    ("language", "waits", "quick"),
    [
        ("en", "I don't | he can | no I don't | of course", "yes | no | okay | yes it does | it can't | I don't know"),
        ("de", "kann es | das stimmt | ich weiß", "ja | nein | kann es nicht"),
        ("fr", "il peut | je crois | je ne sais", "oui | non | il peut pas"),
        ("it", "credo | non lo | certo che", "sì | no | non può"),
        ("es", "no lo | no sé", "sí | no | claro"),
        ("zh", "我不 | 不太", "是 | 不是 | 没有 | 不知道"),
        ("nl", "dat kan hij | dat klopt | ik weet", "ja | nee | dat kan hij niet"),
    ],
)
def test_only_an_answer_that_may_turn_into_another_waits(language, waits, quick):
    unfinished = turn_of_kind("yes-no", language).parser.unfinished
    assert [text for text in f"{waits} | {quick}".split(" | ") if unfinished(text)] == waits.split(" | ")


def test_i_dont_is_not_played_before_the_know():
    game = SimulatedGame(ear := Gullible())
    game.type("yes", "does it have a hat")
    speak(game, ear, "i don't", 1.5, "i don't know")
    assert game.did(Verb.HEAR)[2:] == ["i don't know"]


@pytest.mark.parametrize(
    ("gap", "rest", "stands"),
    [
        (1.0, "with wings", ["ask animal&wings"]),
        (1.0, "with a trombone", []),
        (1.0, "well done", ["ask animal"]),
        (1.0, "can it fly", ["ask animal"]),
        (4.0, "with wings", ["ask animal"]),
    ],
)
def test_a_question_is_taken_back_when_its_rest_comes(gap, rest, stands):
    matches = []

    class Screen:
        def __init__(self, log, dialogue):
            self.line, self.turn = log.line, log.turn

        def reply(self, reply):
            matches.extend(reply.matches)

    game = SimulatedGame(ear := Gullible(), around=Screen)
    game.let_it_talk()
    game.type("yes")
    speak(game, ear, "is it an animal", gap, rest)
    assert [str(move.action) for move in matches[-1].moves if move.action.verb == "ask"][:1] == stands
