from functools import cache
from pathlib import Path

import pytest
import yaml

from voicegame.session.sample_turns import turn_of_kind

sample_turn = cache(turn_of_kind)

CASES = [
    (file.stem.removeprefix("sentences-"), source, kind, meaning, text)
    for file in sorted(Path(__file__).parent.glob("sentences-*.yaml"))
    for source, kinds in yaml.safe_load(file.read_text(encoding="utf-8")).items()
    for kind, meanings in kinds.items()
    for meaning, texts in meanings.items()
    for text in texts
]


@pytest.mark.parametrize(("language", "source", "kind", "meaning", "text"), CASES)
def test_sentence(language, source, kind, meaning, text):
    turn = sample_turn(kind, language)
    assert str(turn.parser.typed(text) or "nothing") == meaning
    if source == "heard":
        assert str(turn.parser.heard(text) or "nothing") == meaning


@pytest.mark.parametrize("text", ["Does it have a", "is it", "um", "tell me about the", "does it have, um"])
def test_a_sentence_that_breaks_off_is_unfinished(text):
    assert sample_turn("question", "en").parser.unfinished(text)


@pytest.mark.parametrize("text", ["Does it have a hat?", "can you eat it", "help", "does it like trombones"])
def test_a_whole_sentence_is_finished(text):
    assert not sample_turn("question", "en").parser.unfinished(text)
