"""Both games in every language. The scripts' speech is synthetic."""

from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from table_talk import Chat

from voicegame.core.languages import FALLBACK, language_facts, languages
from voicegame.core.message import say
from voicegame.dialogue.policy import Outcome
from voicegame.language.wording import Wording
from voicegame.scripting.parse import read_script
from voicegame.scripting.player import Mismatch
from voicegame.scripting.runner import run_script
from voicegame.ui.terminal import Terminal

SCRIPTS = Path(__file__).parent / "scripts"
TRANSLATIONS = [code for code in languages() if code != FALLBACK]
TABLES = [
    "what-am-i --seed 2",
    "what-am-i --seed 3 --players Ana,Ben --deck animals --small",
    "color-it --seed 1 --quick --paper",
    "color-it --seed 2 --variant 2 --players Ana,Ben,computer",
]


def moves_of_a_round(table, language):
    chat, chance = Chat(f"{table} --lang {language}"), Random(0)

    def pick(turn):
        assert chat.reply.heard is None or chat.reply.heard.outcome is not Outcome.RETRY, chat.transcript[-5:]
        return chance.choice(turn.choices)

    chat.play_to_end(pick)
    return chat.moves


@pytest.mark.parametrize("language", TRANSLATIONS)
@pytest.mark.parametrize("table", TABLES)
def test_by_keyboard_the_same_choices_give_the_same_round_as_in_english(table, language):
    assert moves_of_a_round(table, language) == moves_of_a_round(table, FALLBACK)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_round_in_a_synthetic_voice(whisper_folder, language, capsys):
    """One game in each language, since a round takes eight seconds."""
    (file,) = SCRIPTS.glob(f"*-{language}.txt")
    assert "must end" in file.read_text(encoding="utf-8") and "type:" not in file.read_text(encoding="utf-8")
    script = read_script(file)
    run_script(replace(script, options=replace(script.options, model=whisper_folder)), Terminal(as_json=True))
    assert '"type": "end"' in capsys.readouterr().out


@pytest.mark.xfail(
    strict=True, raises=Mismatch, reason="Whisper doubts this voice's 是 and 是的, so the game keeps asking back"
)
def test_a_round_in_espeaks_plain_mandarin_voice(whisper_folder, tmp_path):
    text = (SCRIPTS / "color-it-zh.txt").read_text(encoding="utf-8")
    (file := tmp_path / "plain.txt").write_text(text.replace("+m7", ""), encoding="utf-8")
    script = read_script(file)
    run_script(replace(script, options=replace(script.options, model=whisper_folder)), Terminal(as_json=True))


@pytest.mark.parametrize(("old", "new"), list(pairwise((*languages(), languages()[0]))))
def test_the_language_changes_in_mid_game_and_the_game_goes_on(old, new):
    chat, stayed = Chat(f"color-it --seed 1 --lang {old}"), Chat(f"color-it --seed 1 --lang {new}")
    chat.type(chat.turn.choices[0], language_facts(new).request)
    assert chat.dialogue.language.code == old, "not before the player agrees"
    assert chat.type(chat.turn.choices[0]).startswith(Wording(new).spoken(say("language-changed")))
    stayed.type(stayed.turn.choices[0])
    assert chat.turn.choices == stayed.turn.choices
    for each in (chat, stayed):
        each.type(each.turn.choices[0])
    assert chat.moves == stayed.moves
