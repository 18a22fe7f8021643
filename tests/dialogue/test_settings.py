import pytest
from table_talk import Chat

from voicegame.core.message import Problem
from voicegame.core.settings import Settings
from voicegame.dialogue.memory import Memory, Records
from voicegame.session.own_words import read_own_words


@pytest.mark.parametrize(
    ("words", "change"),
    [
        (["slower"], {"speed": 0.87}),
        (["much faster"] * 4, {"speed": 4.0}),
        (["louder"], {"volume": 1.4}),
        (["talk a bit quieter"], {"volume": 0.7}),
        (["another voice"], {"voice": 1}),
        (["say less"], {"talk": "less"}),
        (["sounds off"], {"cues": False}),
        (["wait longer"], {"patience": 1.6}),
        (["confirm every move"], {"confirm": True}),
        (["take turns"], {"listen": "turns"}),
        (["push to talk", "yes"], {"listen": "push"}),
        (["expert mode"], {"speed": 1.8, "talk": "less"}),
        (["child mode", "normal mode"], {}),
    ],
)
def test_a_setting_changes_by_voice_and_the_question_is_asked_again(words, change):
    chat = Chat("color-it")
    assert chat.type(*words).endswith("?") and chat.turn.expect == "roll"
    assert chat.reply.settings == Settings(**change)


def test_settings_follow_the_player():
    chat = Chat("what-am-i --players Ana,Ben", Memory(records=Records({"ben": {"volume": 2.0}})))
    chat.type("yes", "faster")
    assert chat.reply.changed_settings == {"Ana": {"speed": 1.2}}
    chat.type("can it fly")
    assert chat.turn.seat == "Ben" and chat.reply.settings == Settings(volume=2.0)


@pytest.mark.parametrize("game", ["what-am-i", "color-it --quick"])
def test_how_much_is_said(game):
    def length(*commands):
        chat = Chat(f"{game} --seed 1")
        chat.type(*commands)
        chat.play_to_end()
        return len(" ".join(chat.transcript))

    assert length("say less") < length("score") < length("say more")


def test_sounds_off_leaves_the_words():
    chat = Chat("color-it --seed 3")
    assert "and a two" in chat.type("sounds off", "roll") and not any(line.cue for line in chat.reply.lines)


def test_confirming_every_move_asks_once():
    chat = Chat("color-it --seed 3")
    chat.type("roll", "confirm every move")
    moves = len(chat.moves)
    assert chat.type("red") == "I heard “red”. Is that right?" and len(chat.moves) == moves
    chat.type("yes")
    assert chat.moves[moves] == ("player", "color roof red")


def test_every_letter_that_help_lists_is_a_command():
    chat = Chat("color-it")
    letters = [part.split()[0] for part in chat.type("help").split("Enter:")[1].split(".")[0].split(",")]
    assert len(letters) > 10
    for letter in letters:
        chat = Chat("color-it")
        chat.type(letter)
        assert chat.reply.heard.outcome != "retry", letter


def test_waiting_mode_rests_until_lets_play_and_again_after_goodbye():
    chat = Chat("--wait")
    assert chat.turn.remind_after is None and chat.hear("help") == chat.hear("yes") == ""
    chat.hear("let's play")
    chat.type("color it", "with you", "house", "roll")
    assert "let's play" in chat.type("goodbye", "yes") and chat.turn.remind_after is None
    assert "didn't finish our game of Color It" in chat.hear("let's play")
    assert "We are coloring the house" in chat.hear("yes")
    assert chat.dialogue.goodbye().turn is None


def test_a_familys_own_words_are_understood_and_listened_for(voicegame_home):
    (voicegame_home / "words.txt").write_text("# Mia\r\nversion: 1\r\nWed = red\r\nboom boom=roll", encoding="utf-16")
    chat = Chat("color-it --seed 3", Memory())
    chat.hear("boom boom")
    assert "wed" in [phrase.text for phrase in chat.turn.expectation.phrases]
    chat.hear("the roof in wed")
    assert ("player", "color roof red") in chat.moves


@pytest.mark.parametrize("text", ["wed red", "= red", "version: 2", "x" * 30_000])
def test_a_bad_word_file_is_named_and_play_goes_on(voicegame_home, text):
    (voicegame_home / "words.txt").write_text(text)
    with pytest.raises(Problem):
        read_own_words(voicegame_home)
    chat = Chat("color-it", Memory())
    assert "words.txt" in chat.said and chat.turn.expect == "roll"
