"""A picture for every step, and what can be chosen by taps."""

import re
from importlib.resources import files
from itertools import combinations

import pytest
from page_table import PageChat, request
from simulated_game import Gullible, SimulatedGame
from table_talk import Chat

from voicegame.core.hearing import Hearing, Moment, Reading
from voicegame.core.languages import languages
from voicegame.dialogue.policy import Outcome
from voicegame.dialogue.reply import Source
from voicegame.games import GAMES
from voicegame.games.what_am_i import web
from voicegame.games.what_am_i.deck import Deck, built_in_content, built_in_decks
from voicegame.games.what_am_i.setting_up import deck_names
from voicegame.games.what_am_i.web.pictures import question_picture
from voicegame.ui.inbox import ReadOut
from voicegame.ui.web import buttons
from voicegame.ui.web.game_folder import game_folders
from voicegame.ui.web.parts import Picture, face, token
from voicegame.ui.web.scene import Question

FOLDERS = game_folders(GAMES)


def offered(chat):
    """The buttons that are shown, those that are folded away, and the commands."""
    game = FOLDERS.get(chat.reply.game)
    table = game and game.presenter(chat.reply.view, chat.turn.seat)
    arguments = Question.of(chat.turn), table, [game] if game else list(FOLDERS.values())
    return *buttons.choices(*arguments), buttons.commands(*arguments, chat.dialogue.language.code)


def words_of(chat, button):
    return button.words if isinstance(button.words, str) else chat.dialogue.language.text(button.words)


def tap(chat, button):
    words = words_of(chat, button)
    chat._note(chat.dialogue.typed(words, Source.PAGE))
    assert chat.reply.heard.outcome in (Outcome.ACT, Outcome.CONFIRM), words


def assert_unlike(pictures):
    assert Picture() not in pictures
    assert [one for one, other in combinations(pictures, 2) if one == other] == []


def test_every_built_in_question_has_a_picture_of_its_own():
    deck = Deck.from_content(built_in_content(built_in_decks()["default"]))
    pictures = [question_picture(deck, trait) for trait in deck.traits]
    assert Picture() not in pictures
    assert len(set(pictures)) == len(pictures)


def test_every_drawing_is_used_and_every_one_that_is_used_is_there():
    tables = "".join((files(web) / name).read_text(encoding="utf-8") for name in ("questions.toml", "pictures.toml"))
    named = set(re.findall(r'[" ]:([a-z-]+)', re.sub("#.*", "", tables)))
    assert named == {file.name.removesuffix(".svg") for file in (files(web) / "art").iterdir()}


def test_home_made_questions_with_the_same_answers_look_different(tmp_path):
    deck = tmp_path / "deck.csv"
    deck.write_text(
        "name,Does it bark?,Does it dig?,Does it purr?\nRex,yes,yes,no\nTom,no,no,yes\nBug,no,no,no\nToy,yes,yes,yes\n"
    )
    chat = Chat(f"what-am-i --deck {deck}")
    deck = chat.reply.view.deck
    assert_unlike([question_picture(deck, trait) for trait in deck.traits])
    assert len({token(number) for number in range(200)}) == 200


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("last", [False, True])
def test_from_the_menu_to_the_next_round_no_two_buttons_look_alike_and_none_shown_ends_the_program(first, last):
    chat = Chat("--seed 4 --quick --small")
    tap(chat, offered(chat)[0][first])
    for _ in range(30):
        shown, folded, _ = offered(chat)
        assert_unlike([button.picture for button in shown + folded])
        tap(chat, shown[-1 if last else 0])
        assert chat.turn


@pytest.mark.parametrize("words", [["goodbye"], ["I am tired"], ["yes", "robot", "no"]])
def test_the_answer_that_ends_the_program_is_folded_away(words):
    chat = Chat("what-am-i --seed 3 --guesser people")
    chat.type(*words)
    [stay], [end], _ = offered(chat)
    assert stay.picture != Picture.of("👍")
    tap(chat, end)
    assert chat.turn is None


def test_tapping_one_place_again_and_again_does_not_concede_the_round():
    chat = Chat("what-am-i --seed 3 --small --guesser computer")
    while chat.turn.asked != "my-guess":
        chat.type("yes")
    shown = offered(chat)[0]
    assert [button.kind for button in shown] == ["no", "yes"]
    tap(chat, shown[0])
    assert not chat.ends


def test_only_a_win_of_the_people_gets_confetti():
    with PageChat("what-am-i --seed 3 --small") as chat:
        while not chat.ends:
            chat.type("yes" if chat.turn.expect == "yes-no" else chat.turn.choices[-1])
        assert chat.ends == [("computer",)]
        assert "confetti" not in chat.html
        assert "💛" in chat.html


def test_with_two_people_no_tap_can_name_a_secret():
    with PageChat("what-am-i --players Ana,Ben") as chat:
        for words in ("help", "yes\ndoes it have a hat"):
            chat.type(*words.split("\n"))
            assert "<button" not in chat.html.split('id="table"')[1].split('id="talk"')[0]
            assert "data-round" not in chat.html


def test_a_person_keeps_their_face_and_two_at_a_table_never_share_one():
    assert face("Ana") == face("ANA") != face("Ana", taken=[face("Ana")])


@pytest.mark.parametrize("language", languages())
def test_decks_quick_games_languages_and_players_are_chosen_by_taps(language):
    def meanings(some, slot):
        heard = (Hearing(text, (Reading(text, 1.0),)) for text in (words_of(chat, button) for button in some))
        return [chat.turn.judge(hearing, Moment.ASKED).intent.get(slot) for hearing in heard]

    chat, decks = Chat(f"--seed 1 --lang {language}"), deck_names()
    (what_am_i, color_it), _, commands = offered(chat)
    others = [code for code in languages() if code != language]
    assert meanings(commands[: len(others)], "language") == others
    tap(chat, what_am_i)
    assert meanings(offered(chat)[1], "deck") == decks[1:]
    tap(chat, offered(chat)[1][0])
    assert meanings(offered(chat)[1], "deck") == [deck for deck in decks if deck != decks[1]]

    chat = Chat(f"--seed 1 --lang {language}")
    tap(chat, color_it)
    tap(chat, offered(chat)[0][0])
    assert meanings(offered(chat)[0][-2:], "length") == ["quick", "quick"]
    tap(chat, offered(chat)[0][2])
    assert meanings(offered(chat)[0][-2:], "length") == ["quick", "quick"]
    tap(chat, next(button for button in commands if button.kind == "switch-player"))
    assert chat.turn.expect == "name"


def test_a_button_that_is_read_out_is_not_chosen_even_if_the_microphone_hears_it():
    game = SimulatedGame(Gullible("yes"), "what-am-i --small", echo=0.05)
    game.let_it_talk()
    turn = game.loop.awaited.id
    game.loop.handle(ReadOut("stale", turn - 1))
    game.loop.handle(ReadOut("yes", turn))
    game.until_the_end(1.5)
    assert game.voice.asked[-1].endswith("yes")
    assert not any("stale" in text for text in game.voice.asked)
    assert game.loop.awaited.id == turn


def test_the_gallery_and_reading_out_are_behind_the_guard():
    with PageChat("") as chat:
        outside = chat.url.rsplit("/", 2)[0] + "/wrong/"
        for path, body in (("gallery", None), ("gallery.pdf?picture=house", None), ("hear", {"words": "a", "turn": 1})):
            assert request(outside + path, body)[0].status == 403
            assert request(chat.url + path, body, Origin="null")[0].status == 403
        assert request(chat.url + "gallery.pdf?picture=../saves")[0].status == 404
        assert request(chat.url + "hear", {"words": "\x1b[2J", "turn": 1})[0].status == 400
