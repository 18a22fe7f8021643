"""The built-in figures can be told apart, by a question and by ear. The speech is synthetic."""

import re
import subprocess
import tomllib
from functools import cache
from importlib.resources import files
from itertools import combinations

import numpy as np
import pytest
from rapidfuzz.distance import Levenshtein
from synthetic_speech import silence, spoken

from voicegame.core.intent import intent
from voicegame.core.message import Message
from voicegame.core.talk import Wishes
from voicegame.dialogue.policy import Outcome
from voicegame.games.what_am_i import GAME as WHAT_AM_I
from voicegame.games.what_am_i import rules
from voicegame.games.what_am_i.deck import Deck, Fact, built_in_content, built_in_decks
from voicegame.language.grammar import grammar_for
from voicegame.language.parser import Parser
from voicegame.language.wording import Wording
from voicegame.session.recordings import hear_sound
from voicegame.session.sample_turns import HeardTurn
from voicegame.speech.audio.samples import RATE, Sound
from voicegame.speech.inline import InlineExecutor
from voicegame.speech.input.collector import UtteranceCollector
from voicegame.speech.recognisers import load_recogniser

ENGLISH = Wording("en")
DECKS = built_in_decks()
FIGURES = [figure for figures in DECKS.values() for figure in figures]
FEWEST_SOUNDS_APART = 2  # words that differ in one sound, like "bear" and "pear", are the ones that get mixed up


def data(name):
    return tomllib.loads((files("voicegame.games.what_am_i") / name).read_text(encoding="utf-8"))


def name_of(figure):
    return ENGLISH.text(Message(f"figure-{figure}"))


def question_view(deck):
    match = WHAT_AM_I.new_match(Wishes(seed=0, options={"deck": deck}))
    match, _ = match.play(match.game.legal(match.state)[0])
    return match.play(rules.READY)[0].view


def question_turn(deck):
    view = question_view(deck)
    prompt = WHAT_AM_I.talk.prompt(view)
    assert prompt.expect == "question"
    parser = Parser(grammar_for(ENGLISH, WHAT_AM_I.talk.vocabulary(view)), prompt, ENGLISH.text(prompt.question))
    return HeardTurn(parser, lambda meant: None)


def phonemes(texts):
    command = ["espeak-ng", "-q", "-x", "--sep= ", "-v", "en-us"]
    lines = subprocess.run(command, input="\n".join(texts) + "\n", capture_output=True, text=True, check=True).stdout
    sounds = [line.translate(dict.fromkeys(map(ord, "',;_!|"))).split() for line in lines.splitlines() if line.strip()]
    return dict(zip(texts, sounds, strict=True))


@cache
def recogniser(folder):
    return load_recogniser("whisper", folder)


def test_there_are_five_decks_of_twelve():
    assert [len(figures) for figures in DECKS.values()] == [12] * 5
    assert len(set(FIGURES)) == 60


def test_facts_name_only_figures_and_decks():
    rows = data("decks.toml")["traits"].values()
    named = {word for row in rows for fact in ("yes", "sometimes") for word in row.get(fact, "").split()}
    assert named <= {*FIGURES, *(f"@{deck}" for deck in DECKS)}
    assert {row["simple"] for row in rows if "simple" in row} <= {True, *DECKS}
    assert [name for name, trait in question_view("big").deck.traits.items() if trait.yes & trait.sometimes] == []


@pytest.mark.parametrize("decks", [("default", "animals", "home"), ("farm",), ("people",), DECKS], ids=" ".join)
def test_any_two_figures_are_told_apart_by_a_simple_question(decks):
    deck = Deck.from_content(built_in_content([figure for name in decks for figure in DECKS[name]]))
    simple = [name for name, trait in deck.traits.items() if trait.simple]

    def apart(pair):
        return any({deck.fact(figure, question) for figure in pair} == {Fact.YES, Fact.NO} for question in simple)

    assert [pair for pair in combinations(deck.figures, 2) if not apart(pair)] == []


def test_every_figure_has_its_words_and_its_own_picture():
    for figure in FIGURES:
        a, the, about = (ENGLISH.text(Message(f"figure-{figure}"), form) for form in ("a", "the", "about"))
        if figure in DECKS["people"]:
            assert a == the == name_of(figure)
        else:
            assert a.endswith(f" {name_of(figure)}") and the == f"the {name_of(figure)}"
        assert about.lower().startswith(f"{the.lower()} ") and len(about.split()) <= 25
    pictures = data("web/pictures.toml")
    assert sorted([*pictures, *DECKS["people"]]) == sorted(FIGURES)
    assert len(set(pictures.values())) == len(pictures)


@pytest.mark.parametrize("person", DECKS["people"])
def test_a_person_is_described_by_their_facts(person):
    deck, about = question_view("people").deck, ENGLISH.text(Message(f"figure-{person}"), "about")
    words = ["woman", "man", "old", "bald", "hat", "glasses", "earrings", "beard", "moustache"]
    said = {word: rf"(?<!no )\b{word}\b" for word in words}
    said |= {f"{kind}-hair": rf"\b{kind}\b[a-z, ]* hair" for kind in ("long", "short", "curly", "straight")}
    said |= {f"{color}-hair": f"{color} hair" for color in ("black", "brown", "blond", "red", "gray")}
    said |= {f"{color}-eyes": f"{color} eyes" for color in ("blue", "brown")}
    facts = {trait: Fact.YES if re.search(pattern, about) else Fact.NO for trait, pattern in said.items()}
    assert facts == {trait: deck.fact(person, trait) for trait in said}


def test_no_name_sounds_like_another_or_like_a_command():
    names = [name_of(figure) for figure in FIGURES]
    grammar = grammar_for(ENGLISH, WHAT_AM_I.talk.vocabulary(question_view("default")))
    commands = {text for name in (*grammar.commands, "yes", "no", "unsure") for text, _ in grammar.phrases(name)}
    assert {"stop", "help", "yes"} <= commands
    sounds = phonemes([*names, *sorted(commands), "bear", "pear"])

    def alike(one, other):
        return Levenshtein.distance(sounds[one], sounds[other]) < FEWEST_SOUNDS_APART

    assert alike("bear", "pear")
    pairs = [*combinations(names, 2), *((name, command) for name in names for command in commands)]
    assert [pair for pair in pairs if alike(*pair)] == []


@pytest.mark.parametrize("deck", DECKS)
def test_each_name_is_heard_as_itself(whisper_folder, deck):
    turn, collector = question_turn(deck), UtteranceCollector(recogniser(whisper_folder), InlineExecutor())
    misheard = {}
    for figure in DECKS[deck]:
        sound = Sound(np.concatenate([silence(0.3), spoken(f"{name_of(figure)}.", "rms")]), RATE)
        verdict, _ = hear_sound(sound, turn, collector)
        if verdict.intent != intent("guess", figure=figure) or verdict.outcome not in (Outcome.ACT, Outcome.CONFIRM):
            misheard[figure] = verdict
    assert misheard == {}
