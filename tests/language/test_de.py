"""German case and agreement in real transcripts, and the German example deck."""

import csv
from pathlib import Path

import pytest
from table_talk import Chat

from voicegame.core.message import say
from voicegame.language.wording import Wording

PETS = Path(__file__).parents[2] / "examples" / "pets-de.csv"


def test_a_weak_noun_takes_its_ending_outside_the_nominative():
    chat = Chat("what-am-i --seed 3 --players Ana,Hans --lang de")
    assert "ein Drache, ein Pinguin und ein Elefant" in chat.said
    chat.type("ja")
    assert "Glaubst du, es ist der Drache?" in chat.hear("Drache")
    assert "den Drachen und den Elefanten zugemacht" in chat.type("nein", "mach Drache und Elefant zu")
    assert "Das Fenster vom Elefanten ist schon zu." in chat.type("schließe den Elefanten")


def test_the_subject_takes_the_case_of_its_preposition_and_the_answer_echoes_the_verb():
    chat = Chat("what-am-i --seed 1 --guesser people --lang de")
    said = chat.type("ja", "kann man da drauf sitzen")
    assert "Kann man auf meiner Figur sitzen?" in said and "das kann man" in said
    assert "„Kann man darauf sitzen?“ Die Antwort war" in chat.type("kann ich auf dir sitzen")


def test_possessives_and_verbs_agree_with_the_space():
    chat = Chat("color-it --seed 1 --sheet house --lang de")
    assert "Dein Dach ist noch weiß." in chat.type("welche Farbe hat das Dach")
    assert "Meine Haustür ist noch weiß." in chat.type("welche Farbe hat deine Tür")
    assert "Deine Fenster sind noch weiß." in chat.type("welche Farbe haben die Fenster")
    assert "Neben den Fenstern: die weiße Wand" in chat.type("was ist neben den Fenstern")
    assert "die weißen Fenster" in chat.type("was ist neben der Wand")


def test_colors_take_adjective_endings_except_lila():
    colors = {"roof": "red", "kitten": "purple", "smoke": "blue", "door": "green", "duckling": "yellow"}
    told = Wording("de").spoken(say("picture-house", **{space: say(f"color-{c}") for space, c in colors.items()}))
    for words in ("ein rotes Dach", "ein lila Kätzchen", "blauer Rauch", "Die grüne Haustür", "die gelbe Ente"):
        assert words in told


def as_german_excel_saves_it(folder):
    with PETS.open(encoding="utf-8", newline="") as file:
        rows = [[{"ja": "WAHR", "nein": "FALSCH"}.get(cell, cell) for cell in row] for row in csv.reader(file)]
    saved = folder / "Haustiere.csv"
    with saved.open("w", encoding="cp1252", errors="replace", newline="") as file:
        csv.writer(file, delimiter=";").writerows(rows)
    return saved


@pytest.mark.parametrize("from_excel", [False, True])
def test_the_example_deck_is_played_to_the_end(from_excel, tmp_path, monkeypatch):
    deck = as_german_excel_saves_it(tmp_path) if from_excel else PETS
    monkeypatch.chdir(deck.parent)
    chat = Chat(f"what-am-i --seed 1 --guesser people --deck {deck.name} --lang de")
    assert "versteckt sich in ihrem harten Panzer" in chat.type("ja", "erzähl mir von der Schildkroete")
    assert "Glaubst du, es ist die Schildkröte?" in chat.hear("ist es die Schildkröte")
    assert "Schnurrt es?" in chat.type("nein", "kann sie schnurren")
    assert chat.play_to_end() == ("player",)
