"""The farm, the people and the big game, as they are played."""

import re
from dataclasses import replace

import pytest
from page_table import PageChat
from saved_play import WHAT_AM_I, memory, sitting
from table_talk import Chat

from voicegame.games.what_am_i import GAME
from voicegame.games.what_am_i.deck import built_in_decks
from voicegame.games.what_am_i.names import figure_name, question_text
from voicegame.language.grammar import grammar_for
from voicegame.language.parser import Parser
from voicegame.language.wording import Wording

BIG = replace(WHAT_AM_I, for_games={"deck": "big", "guesser": "people"})
ENGLISH = Wording("en")
CHOSEN = {
    "en": ("play with pets", "play with faces", "let's play the big game"),
    "de": ("mit Haustieren spielen", "mit Gesichtern spielen", "das große Spiel"),
    "fr": ("joue avec les animaux de la ferme", "joue avec les visages", "le grand jeu"),
    "it": ("gioca con la fattoria", "gioca con le facce", "il gioco grande"),
    "es": ("juega con la granja", "juega con las caras", "el gran juego"),
    "zh": ("换成农场动物", "换成人物", "玩大挑战"),
    "nl": ("speel met huisdieren", "speel met gezichten", "het grote spel"),
}
LOOKS = ("woman", "blond-hair", "bald", "curly-hair", "moustache", "earrings")
ASKED = {
    "en": "is she a woman | is she blonde | is he bald | is her hair curly | has he got a mustache | any earrings",
    "de": "ist es eine Frau | ist sie blond | hat er eine Glatze | hat sie Locken | hat er einen Schnauzer"
    " | hat sie Ohrringe",
    "fr": "c'est une femme | elle est blonde | est-il chauve | elle a les cheveux frisés | il a une moustache"
    " | elle a des boucles d'oreilles",
    "it": "è una donna | è bionda | è calvo | ha i ricci | ha i baffi | ha gli orecchini",
    "es": "es una mujer | es rubia | es calvo | tiene el pelo rizado | tiene bigote | lleva pendientes",
    "zh": "她是女人吗 | 她是金发吗 | 他是不是光头 | 她是卷发吗 | 他有小胡子吗 | 她戴耳环吗",
    "nl": "is het een vrouw | is ze blond | is hij kaal | heeft ze krullen | heeft hij een snor | draagt ze oorbellen",
}


def names_in(text, deck):
    return [f for f in deck.figures if re.search(rf"\b{ENGLISH.text(figure_name(deck, f))}\b", text)]


@pytest.mark.parametrize("language", CHOSEN)
def test_each_is_chosen_by_voice(language):
    chat = Chat(f"what-am-i --seed 1 --lang {language}")
    for words, deck in zip(CHOSEN[language], ("farm", "people", "big"), strict=True):
        chat.type(words)
        assert chat.reply.view.setup.options["deck"] == deck


@pytest.mark.parametrize(("words", "count"), [("the big game", 60), ("the big one", 12), ("the usual game", 12)])
def test_only_its_name_starts_the_big_game_from_the_menu(words, count):
    chat = Chat("--seed 1")
    chat.type("what am I", words)
    assert len(chat.reply.view.deck.figures) == count


@pytest.mark.parametrize("language", ASKED)
def test_looks_are_asked_about_in_a_players_words(language):
    for words, trait in zip(ASKED[language].split(" | "), LOOKS, strict=True):
        chat = Chat(f"what-am-i --seed 1 --deck people --guesser people --lang {language}")
        chat.type(chat.turn.choices[0], words)
        assert chat.moves[-1] == ("player", f"ask {trait}"), words


def test_a_person_is_never_it():
    chat = Chat("what-am-i --seed 1 --deck people")
    assert chat.type("yes", "does Barbara wear glasses").startswith("Does Barbara wear glasses? Yes")
    assert not re.search(r"\bit\b", chat.type("does she have a hat") + chat.type("no").split("Your turn")[0])


def test_a_dog_is_known_where_it_is_missing():
    assert Chat().type("yes", "is it a doggy").startswith("The dog isn't on this board.")


@pytest.mark.parametrize("language", CHOSEN)
def test_no_question_of_the_game_is_taken_for_a_guess(language):
    chat, wording = Chat(f"what-am-i --seed 1 --deck big --guesser people --lang {language}"), Wording(language)
    chat.type(chat.turn.choices[0])
    deck = chat.reply.view.deck
    parser = Parser(grammar_for(wording, GAME.talk.vocabulary(chat.reply.view)), GAME.talk.prompt(chat.reply.view), "")
    heard = {trait: str(parser.heard(wording.text(question_text(deck, trait)))) for trait in deck.traits}
    assert {trait: meant for trait, meant in heard.items() if meant != f"ask trait={trait}"} == {}


def test_mixed_keeps_to_the_first_three_decks():
    decks, figures = built_in_decks(), set(Chat("what-am-i --seed 1 --deck mixed").reply.view.deck.figures)
    assert [len(figures.intersection(deck)) for deck in decks.values()] == [8, 8, 8, 0, 0]


def test_no_long_list_is_read_out():
    chat = Chat("what-am-i --seed 5 --deck big")
    deck, replies = chat.reply.view.deck, [chat.said, chat.type("a unicorn")]
    chat.type("yes", "is it an animal", "yes")
    for words in ("who is left", "who is out", "what are the figures", "what have you got left", "which have eyes"):
        replies += [chat.type(words), chat.type("yes")]
        assert names_in(chat.said, deck), words
        chat.type("no")
    replies.append(chat.type("is it a unicorn"))
    assert max(len(names_in(said, deck)) for said in replies) == 8


def test_every_figure_can_be_heard_a_page_at_a_time():
    chat = Chat("what-am-i --seed 5 --deck big")
    deck, heard = chat.reply.view.deck, chat.type("what are the figures")
    while chat.said.endswith("some more?"):
        heard += chat.type("yes")
    assert names_in(heard, deck) == list(deck.figures)


def test_only_a_question_that_halves_is_sharp():
    def said(question):
        return Chat("what-am-i --seed 1 --deck people").type("yes", question)

    assert "Sharp question!" in said("is it a man")
    assert "Sharp question!" not in said("is he bald")


def found_in(game, questions):
    """Wrong guesses, and then the right one. Returns what is said at the end."""
    game.type("yes")
    deck, secret = game.match.view.deck, game.match.state.secret
    for figure in [*[f for f in deck.figures if f != secret][: questions - 1], secret]:
        told = len(game.said)
        game.type(ENGLISH.text(figure_name(deck, figure)))
    return " ".join(game.said[told:])


def test_a_personal_best_lasts(voicegame_home):
    with sitting(voicegame_home, BIG) as game:
        assert "That took 4 questions, counting guesses. That's your first personal best." in found_in(game, 4)
        game.type("yes")
        assert "Your personal best is 4." in found_in(game, 5)
    with sitting(voicegame_home, replace(BIG, players="Ben,computer", seed=6)) as game:
        assert "first personal best" in found_in(game, 6)
    with sitting(voicegame_home, replace(BIG, seed=7)) as game:
        assert game.said[0] == "Your personal best is 4."
        assert "A new personal best! The old one was 4." in found_in(game, 3)
        for words in ("yes", "yes", "is it an animal"):
            game.type(words)
    with sitting(voicegame_home) as game:
        game.type("what is my personal best")
        assert {"One question this round.", "Your personal best is 3."} <= set(game.said)


def test_a_guest_keeps_their_best_on_giving_a_name(voicegame_home):
    with sitting(voicegame_home, replace(BIG, players=None)) as game:
        found_in(game, 3)
        for words in ("yes", "my name is Ana"):
            game.type(words)
        assert game.match.setup.seats[0].name == "Ana"
        assert "Your personal best is 3." in found_in(game, 4)
    assert memory(voicegame_home).bests.of("what-am-i") == {"ana": 3}


def test_other_rounds_set_no_best(voicegame_home):
    with sitting(voicegame_home, replace(BIG, for_games={**BIG.for_games, "size": "small"})) as game:
        assert "best" not in found_in(game, 2)
    with sitting(voicegame_home, replace(BIG, seed=6)) as game:
        for words in ("yes", "is it an animal", "I give up", "yes"):
            game.type(words)
        assert game.times_told("nobody-loses")
    assert memory(voicegame_home).bests.of("what-am-i") == {}


def test_each_person_has_a_portrait_of_their_own():
    with PageChat("what-am-i --seed 1 --deck people --guesser people") as chat:
        portraits = re.findall(r'<span class="figure">\s*(<svg.*?</svg>)', chat.html, re.DOTALL)
    assert len(portraits) == len(set(portraits)) == 12
