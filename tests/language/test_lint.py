"""The linter, on a copy of English with one fault in it."""

import shutil

import pytest

from promptlint.messages import message_faults
from promptlint.phrases import phrase_faults
from promptlint.turns import sample_turns
from voicegame.language import files


@pytest.fixture
def spoiled(tmp_path, monkeypatch):
    """Each test takes a code of its own, since a language's files are read once."""
    usual = files.folder
    shutil.copytree(usual("en"), tmp_path, dirs_exist_ok=True)

    def spoil(code, *changes):
        for file, old, new in changes:
            text = (tmp_path / file).read_text(encoding="utf-8")
            assert old in text
            (tmp_path / file).write_text(text.replace(old, new, 1), encoding="utf-8")
        monkeypatch.setattr(files, "folder", lambda language: tmp_path if language == code else usual(language))
        return code

    return spoil


def test_it_finds_missing_and_unused_messages_and_wrong_arguments(spoiled):
    language = spoiled(
        "sw",
        ("dialogue.ftl", "hello =", "hullo ="),
        ("dialogue.ftl", "{ $games }", "{ $game }"),
        ("figures.ftl", "    .the = the robot\n", ""),
        ("color-it.ftl", 'FORM($sheet, "the")', 'FORM($sheet, "der")'),
        ("heard/common.yaml", "  undo:", "  redo:"),
        ("heard/questions.yaml", "  hedges:", "  hedge:"),
        ("heard/traits.yaml", "  wings:", "  wing:"),
    )
    assert set(message_faults(language)) == {
        "hello is missing",
        "hullo is unused",
        "which-game is not given $game",
        "which-game leaves out $games",
        "figure-robot lacks .the",
        'coloring-sheet asks for the form "der", which nothing has',
        "heard/common.yaml: undo is missing from commands",
        "heard/common.yaml: redo is unused",
        "heard/questions.yaml: hedge is unused",
        "heard/traits.yaml: wing is no trait",
    }


def test_it_finds_two_meanings_and_offers_that_are_not_understood(spoiled, monkeypatch):
    monkeypatch.setattr("promptlint.phrases.sample_turns", lambda: sample_turns()[::6])  # for time
    language = spoiled(
        "sv",
        ("heard/common.yaml", "(hold on|hang on)", "(hold on|nope)"),
        ("dialogue.ftl", "word-yes = yes", "word-yes = verily"),
        ("dialogue.ftl", "always say “repeat”", "always say “encore”"),
        ("dialogue.ftl", "Paused. Say “continue”", "Paused. Say “onward”"),
    )
    faults = "\n".join(phrase_faults(language))
    for fault in [
        "'nope' means both no and pause",
        "the choice 'verily' should mean yes",
        "help-commands offers 'encore'",
        "paused offers 'onward'",
    ]:
        assert fault in faults
