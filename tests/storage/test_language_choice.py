"""Which language is chosen at the start."""

import pytest

from voicegame.storage.language_choice import chosen_language
from voicegame.storage.machine import machine_settings


@pytest.mark.parametrize(
    ("system", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "zh_TW.UTF-8"}, "zh"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "br:fr_FR"}, "fr"),
        ({"LANG": "C"}, "en"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
    ],
)
def test_the_flag_comes_first_then_the_saved_language_then_the_systems(monkeypatch, system, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, system.get(name, ""))
    assert chosen_language(None) == code
    machine_settings().remember("language", "fr")
    assert (chosen_language(None), chosen_language("zh-CN")) == ("fr", "zh")
