"""What a player who only listens needs to be told, in every language."""

import pytest
from table_talk import Chat

from voicegame.core.message import say
from voicegame.games.color_it.narration import finished_picture
from voicegame.games.what_am_i.bot import is_time_to_guess
from voicegame.games.what_am_i.names import figure_name

WORDS = {
    "en": {"board": "who is left", "rules": "rules", "sometimes": "sometimes", "hard": "Hard to say"},
    "de": {"board": "wer ist übrig", "rules": "Regeln", "sometimes": "manchmal", "hard": "Schwer zu sagen"},
    "fr": {"board": "mon plateau", "rules": "les règles", "sometimes": "parfois", "hard": "Difficile à dire"},
    "it": {"board": "chi è rimasto", "rules": "le regole", "sometimes": "a volte", "hard": "Difficile da dire"},
    "es": {"board": "quién queda", "rules": "reglas", "sometimes": "a veces", "hard": "¿Es difícil saberlo"},
    "zh": {"board": "还剩谁", "rules": "规则", "sometimes": "有时候", "hard": "不好说"},
    "nl": {"board": "wie zijn er nog over", "rules": "spelregels", "sometimes": "soms", "hard": "Moeilijk te zeggen"},
}
every_language = pytest.mark.parametrize("language", WORDS)


def worded(chat, message):
    return chat.dialogue.language.spoken(message)


def until_time_to_guess(options):
    chat = Chat(f"what-am-i --small --seed 5 {options}")
    while not (chat.turn.expect == "question" and is_time_to_guess(chat.reply.view, chat.reply.view.asker)):
        assert not chat.ends
        chat.type(chat.turn.choices[0])
    return chat


def open_names(chat):
    view = chat.reply.view
    return [chat.dialogue.language.text(figure_name(view.deck, figure)) for figure in view.open(view.asker)]


@every_language
@pytest.mark.parametrize("options", ["", "--players Ana,Ben", "--guesser people"])
def test_the_call_to_guess_names_the_figures_that_are_left(language, options):
    chat = until_time_to_guess(f"--lang {language} {options}")
    assert all(name in chat.reply.lines[-1].text for name in open_names(chat))
    chat.type(WORDS[language]["board"])
    assert chat.reply.heard.outcome == "act"
    assert {chat.said.count(name) for name in open_names(chat)} == {1}


def test_a_lone_guesser_hears_the_figures_once():
    chat = until_time_to_guess("--guesser people")
    assert {chat.said.count(name) for name in open_names(chat)} == {1}


@every_language
def test_the_rules_fit_who_guesses(language):
    pairings = ("", "--guesser people", "--guesser computer", "--players Ana,Ben")
    chats = [Chat(f"what-am-i --seed 1 --lang {language} {options}") for options in pairings]
    for chat in chats:
        chat.type(WORDS[language]["rules"])
    assert len({chat.reply.lines[0].text for chat in chats}) == len(pairings)


@every_language
@pytest.mark.parametrize(("players", "shared"), [("Ana,Ben,computer", True), ("Ana,Ben", False), ("Ana", False)])
def test_a_team_is_told_to_share_one_secret(language, players, shared):
    chat = Chat(f"what-am-i --seed 1 --lang {language} --players {players}")
    assert (worded(chat, say("pick-together")) in chat.said) == shared


@every_language
def test_sometimes_is_not_taken_for_ignorance(language):
    chat = Chat(f"what-am-i --seed 1 --guesser computer --lang {language}")
    assert chat.type(chat.turn.choices[0], WORDS[language]["sometimes"]).startswith(WORDS[language]["hard"])


def test_a_big_board_is_narrowed_without_talk_of_windows():
    chat = Chat("what-am-i --seed 1 --deck mixed")
    chat.type("yes")
    assert "are out. That leaves" in chat.type(chat.turn.choices[0])


@every_language
def test_a_computers_picture_is_not_described_unasked(language):
    chat = Chat(f"color-it --seed 13 --players Ana,Ben,computer --variant 2 --lang {language}")
    assert set(chat.play_to_end()) == {"Ana", "computer"}
    described = worded(chat, finished_picture(chat.reply.view, 0))
    assert described == worded(chat, finished_picture(chat.reply.view, 2))
    assert chat.said.count(described) == 1


def test_a_row_is_named_only_where_it_tells_the_spaces_apart():
    chat = Chat("color-it --seed 4 --variant 2")
    assert "the kite, the umbrella, or the rocket?" in chat.type("red")
    assert "the drum in the second row, or the snowman in the third row?" in chat.type("the kite", "roll")
