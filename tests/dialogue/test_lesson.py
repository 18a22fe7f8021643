"""Learning a voice, with made-up features in place of audio."""

import re
from dataclasses import replace

import pytest
from own_voice import OwnVoice, stored, take, teach
from table_talk import Chat

from voicegame.core.message import say
from voicegame.storage.home import home
from voicegame.storage.voices import Voices

CONSENT = "keep what I learn on this computer?"


def nothing_is_kept():
    return not Voices(home()).file.exists()


@pytest.fixture
def lesson():
    chat = OwnVoice("color-it --seed 1")
    chat.type("roll", "learn my voice", "yes")
    return chat


def word(chat):
    return chat.said.rsplit("“", 1)[1].split("”")[0]


@pytest.mark.parametrize(
    ("language", "request_"),
    [
        ("en", "learn my voice"),
        ("de", "lern meine Stimme"),
        ("fr", "apprends ma voix"),
        ("it", "impara la mia voce"),
        ("es", "aprende mi voz"),
        ("zh", "学我的声音"),
        ("nl", "leer mijn stem"),
    ],
)
def test_the_whole_lesson_by_voice_and_then_the_sounds_play(language, request_):
    chat = OwnVoice(f"color-it --seed 1 --lang {language}")
    text = chat.dialogue.language.text
    chat.speak(request_)
    assert nothing_is_kept()
    chat.speak(text(say("word-yes")))
    for number in range(18):
        assert chat.turn.expect == "sound"
        if number == 13:
            chat.make(*["my roll"] * 3)
        else:
            chat.speak(re.findall("[“„«](.+?)[”“»]", chat.reply.lines[-1].text)[-1].strip().lower())
    assert list(stored(language=language).values()) == [1] * 13 + [3] + [1] * 4
    assert chat.turn.expect == "roll" and not chat.moves
    chat.make("my roll")
    assert chat.moves


@pytest.mark.parametrize("leave", [lambda chat: chat.speak("no"), lambda chat: chat.type("stop"), OwnVoice.wait])
def test_nothing_is_kept_without_a_yes(leave):
    chat = OwnVoice()
    assert chat.speak("learn my voice").endswith(CONSENT)
    leave(chat)
    assert nothing_is_kept() and not chat.turn.aside


@pytest.mark.parametrize(("answers", "kept"), [(["ba"], {"yes": 3, "no": 3}), (["ki"], {}), (["x", "y", "z"], {})])
def test_a_yes_that_is_not_understood_is_taught_first_and_then_asked_for(answers, kept):
    chat = OwnVoice()
    chat.type("learn my voice")
    assert chat.make("ba", *["ba"] * 3, *["ki"] * 3).endswith(CONSENT)
    assert nothing_is_kept()
    chat.make(*answers)
    assert stored() == kept and nothing_is_kept() == (not kept)
    assert (chat.turn.expect == "sound") == bool(kept)


def test_a_doubtful_yes_is_no_consent():
    chat = OwnVoice()
    chat.type("learn my voice")
    chat.speak("yes", 0.5), chat.speak("yes", 0.5)
    assert nothing_is_kept()


def test_one_take_is_enough_of_a_word_that_is_understood(lesson):
    lesson.speak("yes")
    assert stored() == {"yes": 1} and word(lesson) == "no"


def test_a_sound_that_is_taken_is_refused(lesson):
    assert "sounds like your “yes”" in lesson.make(*["ba"] * 4)
    lesson.make(*["ki"] * 3)
    assert stored() == {"yes": 3, "no": 3}


def test_two_words_that_are_understood_are_never_too_alike(lesson):
    lesson.speak("yes")
    lesson.make("yes", heard_as="no")
    assert stored() == {"yes": 1} and word(lesson) == "red"


def test_sounds_that_never_agree_are_not_kept_and_the_lesson_ends(lesson):
    lesson.make(*map(str, range(15)))
    assert stored() == {} and lesson.turn.expect != "sound"


@pytest.mark.parametrize(
    ("facts", "why"),
    [
        ({"seconds": 6.0, "take": None}, "too long"),
        ({"take": None}, "too faint"),
        ({"take": replace(take("ba"), clipped=True)}, "too loud"),
    ],
)
def test_a_bad_take_gets_one_sentence_and_changes_nothing(lesson, facts, why):
    lesson.make("ba", "ba")
    assert why in lesson.make("ba", **facts)
    assert [len(line.sentences) for line in lesson.reply.lines] == [1, 1] and stored() == {}
    lesson.make("ba")
    assert stored() == {"yes": 3}


def test_silence_moves_on_and_then_ends_with_what_is_done(lesson):
    lesson.make(*["ba"] * 3, "ki")
    lesson.wait()
    assert word(lesson) == "red"
    lesson.wait()
    assert "one of your words" in lesson.wait() and stored() == {"yes": 3}


def test_a_carer_steers_by_keyboard(lesson):
    for typed, asked in [("skip", "no"), ("back", "yes"), ("3", "three"), ("Blue", "blue"), ("learn stop", "stop")]:
        lesson.type(typed)
        assert word(lesson) == asked
    lesson.type("red")
    lesson.make("ba", "ba")
    lesson.type("again")
    lesson.make(*["mu"] * 3)
    lesson.type("stop")
    assert Voices(home()).taught("player", "en", None)[0].takes == (take("mu"),) * 3


def test_skip_and_stop_work_aloud_unless_that_is_the_word(lesson):
    lesson.speak("skip")
    assert word(lesson) == "no"
    lesson.type("learn stop")
    lesson.speak("stop")
    lesson.type("learn my voice", "yes")
    lesson.speak("stop")
    assert stored() == {"stop": 1} and not lesson.turn.aside


def test_teaching_a_word_again_replaces_its_sound(lesson):
    teach(yes="old")
    lesson.make(*["new"] * 3)
    assert Voices(home()).taught("player", "en", None)[0].takes == (take("new"),) * 3


def test_the_game_is_as_it_was(lesson):
    untouched = Chat("color-it --seed 1")
    untouched.type("roll")
    lesson.type("undo", "make it harder", "new game", "red three", "roll", "you pick", "gibberish", "xx", "yy")
    for words in ("red", "green", "blue", "roll", "undo", "new game"):
        lesson.speak(words)
    lesson.type("stop")
    assert lesson.moves == untouched.moves and lesson.turn.choices == untouched.turn.choices
    assert "You have green or yellow" in lesson.said


@pytest.mark.parametrize(
    ("lacking", "why"), [({"model": None}, "Whisper or Parakeet"), ({"microphone": False}, "microphone")]
)
def test_it_says_when_it_is_not_available(lacking, why):
    chat = OwnVoice(**lacking)
    assert why in chat.type("learn my voice") and not chat.turn.aside


def test_a_file_that_cannot_be_written_is_told():
    Voices(home()).file.mkdir()
    assert "can't save" in OwnVoice().type("learn my voice", "yes")


def test_forgetting_asks_first_and_needs_no_microphone():
    teach(yes="ba"), teach("Leo", yes="mu")
    chat = OwnVoice(microphone=False)
    chat.type("forget my voice", "no")
    assert stored()
    assert "forgotten" in chat.type("forget my voice", "yes")
    assert Voices(home()).players() == ["leo"] and take("ba").frames not in Voices(home()).file.read_bytes()
    assert "nothing" in chat.type("forget my voice")


def test_a_forgotten_sound_means_nothing_at_once():
    teach(yes="ba", roll="mu")
    chat = OwnVoice("color-it --seed 1")
    chat.type("forget my voice")
    chat.make("ba", "mu")
    assert not chat.moves and not stored()


@pytest.fixture
def choosing():
    """With the name of a color that is a whole move."""
    Voices(home()).consent("player")
    chat = OwnVoice("color-it --seed 1")
    chat.type("roll")
    return chat, *chat.turn.choices[:2]


def test_a_confirmed_answer_is_learned_and_then_understood(choosing):
    chat, color, _ = choosing
    assert "Did you say" in chat.make("wed", heard_as=color, confidence=0.5)
    assert not stored()
    chat.speak("yes")
    assert stored() == {color: 1} and [each.text for each in chat.turn.expectation.taught] == [color]


def test_nothing_is_learned_without_consent(choosing):
    chat, color, _ = choosing
    Voices(home()).forget("player")
    chat.speak(color, 0.5), chat.speak("yes")
    assert len(chat.moves) > 2 and not stored()


@pytest.mark.parametrize("then", ["no", "the same again", "nothing asked"])
def test_the_games_own_guess_is_never_learned(choosing, then):
    chat, color, _ = choosing
    chat.speak(color, 0.99 if then == "nothing asked" else 0.5)
    chat.speak(*{"no": ["no"], "the same again": [color, 0.5], "nothing asked": ["yes"]}[then])
    assert not stored()


@pytest.mark.parametrize("taking_back", ["undo", "no I said {other}"])
def test_an_answer_that_is_taken_back_is_unlearned(choosing, taking_back):
    chat, color, other = choosing
    chat.speak(color, 0.5), chat.speak("yes")
    chat.type("roll", "undo")
    assert stored() == {color: 1}
    chat.type(taking_back.format(other=other))
    assert not stored()


def test_a_player_who_is_often_failed_is_offered_the_lesson_but_seldom():
    chat = OwnVoice()
    offered = [chat.make("ba").endswith(CONSENT) for _ in range(6)]
    assert offered == [False] * 5 + [True]
    chat.speak("no")
    for each in (chat, OwnVoice()):
        assert not any(each.make("ba") for _ in range(20))


def test_the_television_brings_no_offer():
    chat = OwnVoice()
    assert not any(chat.make(f"talk {number}") for number in range(20))


def test_after_a_change_of_model_it_says_so_once_and_offers_to_learn_again():
    teach(yes="ba", no="ki")
    chat = OwnVoice()
    chat.model = "parakeet-test"
    said = chat.make("ba")
    assert "different speech model" in said and said.endswith(CONSENT) and len(chat.moves) == 1  # the deal
    chat.make("ba", *["ba"] * 3, *["ki"] * 3, "ba")
    chat.wait(), chat.wait(), chat.wait()
    assert "different" not in chat.make("ba") and len(chat.moves) > 1


def test_an_engine_without_takes_says_so_once():
    teach(yes="ba", no="ki")
    chat = OwnVoice(model=None)
    assert "can't use" in chat.said and "can't use" not in chat.type("yes")


def test_a_lesson_goes_to_the_name_that_is_given_after_it(lesson):
    lesson.make(*["ba"] * 3)
    lesson.type("stop", "my name is Mia")
    assert (stored(), stored("Mia")) == ({}, {"yes": 3})
    lesson.type("no, my name is Pia")
    assert (stored("Mia"), stored("Pia")) == ({}, {"yes": 3})


def test_an_earlier_players_sounds_do_not_go_to_a_new_name():
    teach(yes="ba")
    OwnVoice().type("my name is Leo")
    assert (stored(), stored("Leo")) == ({"yes": 3}, {})
