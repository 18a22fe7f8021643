"""Words that are near a move or a command, and mean something else."""

import pytest
from table_talk import Chat

from voicegame.core.intent import Intent
from voicegame.core.languages import languages
from voicegame.core.message import say
from voicegame.core.talk import Wishes
from voicegame.games.what_am_i import GAME as WHAT_AM_I
from voicegame.games.what_am_i import rules
from voicegame.games.what_am_i.board import ask
from voicegame.games.what_am_i.deck import absent_figures
from voicegame.language.wording import Wording
from voicegame.language.words import bare
from voicegame.session.sample_turns import turn_of_kind


def test_taking_turns_at_guessing_leaves_the_microphone_alone():
    chat = Chat("--seed 1")
    chat.type("what am I", "a little one", "take turns")
    assert (chat.reply.view.pairing, chat.reply.settings.listen) == ("both", "always")


@pytest.mark.parametrize(
    ("language", "question"),
    [
        ("en", "what's What Am I"),
        ("de", "was ist Buntikus"),
        ("fr", "c'est quoi Colorus"),
        ("it", "cos'è Coloriamo"),
        ("es", "qué es A colorear"),
        ("zh", "涂色游戏怎么玩"),
        ("nl", "hoe speel je Kleur maar"),
    ],
)
def test_asking_about_a_game_does_not_start_it(language, question):
    chat = Chat(f"--lang {language}")
    chat.type(question)
    assert (chat.turn.expect, chat.reply.heard.outcome) == ("game", "act")


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["well done", "oh, well done!", "well done sweetie", "are you done", "not done", "nearly done"]),
        ("de", ["gut gemacht", "bist du fertig", "nicht fertig", "gleich fertig"]),
        ("fr", ["bravo", "bien joué", "tu as fini", "pas fini", "presque fini"]),
        ("it", ["bravo", "ben fatto", "hai finito", "non ho finito", "quasi finito"]),
        ("es", ["muy bien", "bien hecho", "ya terminaste", "no he terminado", "casi listo"]),
        ("zh", ["涂得好", "太好了", "你涂好了吗", "还没涂好"]),
        ("nl", ["goed zo", "goed gedaan", "ben je klaar", "nog niet klaar", "bijna klaar"]),
    ],
)
def test_a_parent_does_not_end_the_coloring_on_paper(language, lines):
    chat = Chat(f"color-it --paper --seed 3 --lang {language}")
    while chat.turn.expect != "done":
        chat.type(chat.turn.choices[0])
    moves = list(chat.moves)
    for line in lines:
        chat.hear(line)
        assert chat.moves == moves, line


@pytest.mark.parametrize("seed", range(6))
def test_a_chosen_color_is_never_swapped_for_the_other_die(seed):
    chat = Chat(f"color-it --variant 2 --players Ana --seed {seed}")
    chat.type("let me choose")
    while not chat.ends:
        view = chat.reply.view
        options = view.options(0) if view.waiting and view.dice else []
        for color in {color for _, color in options if sum(other == color for _, other in options) > 1}:
            for space in {space for space, _ in options if (space, color) not in options}:
                moves = list(chat.moves)
                chat.type(color, "the " + Wording("en").text(say(f"space-rainbow-{space}")))
                assert (chat.moves, chat.reply.heard.outcome, chat.turn.aside) == (moves, "act", True)
                chat.type("undo")
        chat.type(chat.turn.choices[0])


@pytest.mark.parametrize("answer", ["ja", "yes", "ja bitte"])
def test_a_change_of_language_is_asked_in_that_language(answer):
    chat = Chat()
    assert chat.type("sprich Deutsch") == "Sollen wir auf Deutsch weitermachen?"
    assert chat.reply.lines[-1].language == "de"
    assert chat.type("nein").startswith("All right.")
    assert "Jetzt sprechen wir Deutsch." in chat.type("sprich Deutsch", answer)


def test_the_computer_never_answers_sometimes():
    start = WHAT_AM_I.new_match(Wishes(0))
    for deal in start.game.legal(start.state):
        match = start.play(deal)[0].play(rules.READY)[0]
        depending = [name for name, trait in match.view.deck.traits.items() if deal.args[0] in trait.sometimes]
        for question in (*depending, *(f"{name}|hat" for name in depending), *(f"{name}&legs" for name in depending)):
            view = match.play(ask(question))[0].view
            assert view.clues[0][0].answer in ("yes", "no")
            assert deal.args[0] in view.open(0)


@pytest.mark.parametrize("language", languages())
def test_a_secret_that_is_not_on_the_board_is_named_as_such(language):
    chat, wording = Chat(f"what-am-i --small --guesser computer --seed 1 --lang {language}"), Wording(language)
    chat.type(wording.text(say("word-yes")))
    while chat.turn.expect != "figure":
        chat.type(wording.text(say("word-no")))
    moves, figure = list(chat.moves), say(f"figure-{absent_figures(chat.reply.view.deck)[0]}")
    for line in ("blah", "blah", "blah", wording.text(say("word-yes"))):
        chat.type(line)
    assert wording.spoken(say("not-on-board", figure=figure)) in chat.type(wording.text(figure, "the"))
    assert chat.moves == moves


@pytest.mark.parametrize(
    ("language", "chatter", "question"),
    [
        ("de", "hast du deine schuhe an|ist der kaffee frisch|hat die apotheke noch offen", "hast du flügel"),
        ("it", "hai messo le scarpe|è pronta la cena|è aperta la farmacia", "hai le ali"),
        ("zh", "你吃饭了吗|你洗手了吗|这个剩菜还能吃吗", "你有翅膀吗"),
    ],
)
def test_a_question_to_someone_at_home_is_not_one_about_the_secret(language, chatter, question):
    def outcome(text):
        chat = Chat(f"what-am-i --seed 2 --lang {language}")
        chat.type(chat.turn.choices[0])
        chat.hear(bare(text))
        return chat.reply.heard.outcome

    assert {outcome(text) for text in chatter.split("|")} <= {"ignore", "confirm"}
    assert outcome(question) == "act"


@pytest.mark.parametrize("told", ["red and green and one two three four", "one two three four four and red and green"])
def test_dots_that_are_counted_aloud_are_one_number(told):
    chat, plain = (Chat("color-it --dice real --seed 1") for _ in range(2))
    chat.type(told)
    if chat.reply.heard.outcome == "confirm":
        chat.type("yes")
    plain.type("red green four")
    assert chat.moves == plain.moves and (None, "dice red green 4") in chat.moves


def test_a_bystanders_number_is_no_part_of_the_roll():
    chat = Chat("color-it --dice real --seed 1 --lang es")
    chat.type("tengo dos calcetines rojos")
    assert chat.type("azul y verde").endswith("¿Y el número?")


def test_a_word_that_corrects_may_also_deny():
    assert turn_of_kind("yes-no", "es").typed("sí, no puede").intent == Intent("no")


@pytest.mark.parametrize(("language", "greeting"), [("en", "hello"), ("fr", "salut"), ("it", "ciao")])
def test_a_greeting_at_the_start_is_no_goodbye(language, greeting):
    chat = Chat(f"--lang {language}")
    assert chat.type(greeting).startswith(Wording(language).spoken(say("hello-back"))) and chat.turn.expect == "game"


def test_no_with_the_right_figure_answers_the_guess():
    chat = Chat("what-am-i --guesser computer --level easy --seed 5")
    assert chat.type("yes").endswith("Is yours the dragon?")
    assert "put that right" not in chat.type("no, the butterfly")
    assert ("player", "answer no") in chat.moves
