"""A yes or no with a reason is an answer. Only a clear correction replaces a move. The sentences are model-written."""

import pytest
from table_talk import Chat

ALIVE = {
    "en": "is it alive",
    "de": "lebt es",
    "fr": "est-ce qu'il est vivant",
    "it": "è vivo",
    "es": "está vivo",
    "zh": "它是活的吗",
    "nl": "leeft het",
}


def cases(**sentences):
    return [(language, text) for language, texts in sentences.items() for text in texts.split(" | ")]


def moves_after(chat, text):
    before = len(chat.moves)
    chat.type(text)
    return [action for _, action in chat.moves[before:]]


def asked_if_animal(language):
    chat = Chat(f"what-am-i --seed 2 --lang {language}")
    chat.type(chat.turn.choices[0], ALIVE[language])
    assert chat.moves[-1][1] == "ask animal"
    return chat


@pytest.mark.parametrize(
    ("language", "text"),
    cases(
        en="no, it swims | nope, I'm a robot | no, because it's a toy | no, it was the penguin | no, but it can swim",
        de="nein, es schwimmt | nee, das hat Räder | nein, weil es schwimmt",
        fr="non, il nage | non, c'est un robot | non, parce qu'il nage",
        it="no, nuota | no, è un robot | no, perché nuota",
        es="no, es un robot | no, porque nada | no, pero sabe nadar",
        zh="不是,它会游泳 | 不对,它会游泳 | 不是,因为它是玩具",
        nl="nee, hij zwemt | nee, het is een robot | nee, want hij zwemt",
    ),
)
def test_no_with_a_reason_is_no(language, text):
    assert moves_after(asked_if_animal(language), text) == ["answer no"]


@pytest.mark.parametrize(
    ("language", "text"),
    cases(
        en="yes, it flies",
        de="ja, es fliegt",
        fr="oui, il vole",
        it="sì, vola",
        es="sí, vuela",
        zh="是的,它会飞",
        nl="ja, hij vliegt",
    ),
)
def test_yes_with_a_reason_is_yes(language, text):
    assert moves_after(asked_if_animal(language), text) == ["answer yes"]


@pytest.mark.parametrize(
    ("language", "text"),
    cases(
        en="no, it's an animal | yes, it's not an animal | no, it's a big animal | no, does it have a hat | no, wings",
        de="nein, es ist ein Tier | ja, weil es kein Tier ist | nein, hat es einen Hut",
        fr="non, c'est un animal | oui, ce n'est pas un animal",
        it="no, è un animale | sì, non è un animale",
        es="no, sí es un animal",
        zh="不是,它是动物 | 对,它不是动物 | 不对,它有帽子吗",
        nl="nee, het is een dier | ja, het is geen dier | nee, heeft het een hoed",
    ),
)
def test_a_contradiction_or_an_unclear_correction_makes_no_move(language, text):
    assert moves_after(asked_if_animal(language), text) == []


@pytest.mark.parametrize(
    ("language", "text"),
    cases(
        en="no, I said can it swim | I meant can it swim",
        de="nein, ich habe gesagt kann es schwimmen",
        fr="non, j'ai dit est-ce qu'il nage",
        it="no, ho detto sa nuotare",
        es="no, dije si puede nadar",
        zh="不对,我说的是它会游泳吗",
        nl="nee, ik zei kan het zwemmen | ik bedoelde kan het zwemmen",
    ),
)
def test_a_clear_correction_replaces_the_question(language, text):
    assert moves_after(asked_if_animal(language), text)[0] == "ask swim"


@pytest.mark.parametrize(("text", "moves"), [("yes, it swims", ["guess penguin"]), ("no, it swims", [])])
def test_a_reason_at_a_confirmation_is_no_new_question(text, moves):
    chat = Chat("what-am-i --seed 2")
    chat.type("yes")
    chat.hear("is it the penguin")
    assert moves_after(chat, text)[:1] == moves


def test_echoing_the_games_no_keeps_the_question():
    chat = Chat("what-am-i --seed 2 --guesser people")
    chat.type("can it fly", "no, it swims")
    assert "put that right" not in chat.said


@pytest.mark.parametrize(
    ("players", "text", "color"),
    [("Ana", "no, yellow", "yellow"), ("Ana", "no, I like yellow", "red"), ("Ana,Ben", "no, yellow", "red")],
)
def test_only_its_own_players_plain_protest_replaces_a_color(players, text, color):
    chat = Chat(f"color-it --seed 3 --players {players}")
    chat.type("roll", "red", text)
    assert color in chat.type("what color is Ana's roof")
