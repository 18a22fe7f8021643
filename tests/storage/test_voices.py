"""The file of learned voices."""

import sqlite3
import stat
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from voicegame.core.hearing import Take, Taught
from voicegame.storage import voices as module
from voicegame.storage.database import Fault
from voicegame.storage.voices import MOST_LEARNED, MOST_TAUGHT, VERSION, Voices


def take(seed, model="model", size=9000):
    return Take(model, Random(seed).randbytes(size))


def on_disk(folder):
    return b"".join(file.read_bytes() for file in folder.iterdir())


def left_of(gone, folder):
    stored = on_disk(folder)
    return [at for at in range(0, len(gone.frames) - 16, 100) if gone.frames[at : at + 16] in stored]


@pytest.fixture
def voices(tmp_path):
    return Voices(tmp_path / "home")


def test_nothing_is_created_by_reading_or_before_consent(voices):
    assert voices.add("Mia", "en", "yes", take(1)) is None
    assert (voices.players(), voices.taught("Mia", "en", "model")) == ([], ())
    assert not voices.has_other_model("Mia", "en", "model")
    assert voices.forget("Mia") and voices.remove(1)
    assert not voices.file.parent.exists()


def test_takes_belong_to_a_player_a_language_and_a_model(voices):
    assert voices.teach("Mia", "en", "yes", [take(1), take(2)])
    assert voices.add("Leo", "en", "yes", take(3)) is None
    assert voices.taught("MIA", "en", "model") == (Taught("yes", (take(1), take(2))),)
    assert voices.taught("Mia", "de", "model") == voices.taught("Mia", "en", "other") == ()
    assert voices.has_other_model("Mia", "en", "other") and not voices.has_other_model("Mia", "en", "model")
    assert voices.players() == ["mia"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_only_the_owner_can_read_it(voices):
    voices.consent("Mia")
    assert stat.S_IMODE(voices.file.stat().st_mode) == 0o600


def test_newer_takes_replace_older_ones_of_their_own_kind(voices):
    taught, learned = [take(seed) for seed in range(7)], [take(seed) for seed in range(10, 20)]
    voices.teach("Mia", "en", "yes", taught)
    for each in learned:
        voices.add("Mia", "en", "yes", each, learned=True)
    assert voices.taught("Mia", "en", "model")[0].takes == (*taught[-MOST_TAUGHT:], *learned[-MOST_LEARNED:])


def test_a_full_player_loses_learned_takes_first(voices, monkeypatch):
    monkeypatch.setattr(module, "MOST_TAKES", 3)
    voices.teach("Mia", "en", "yes", [take(1)])
    for phrase in ("red", "green", "blue"):
        voices.add("Mia", "en", phrase, take(phrase), learned=True)
    assert [each.text for each in voices.taught("Mia", "en", "model")] == ["yes", "green", "blue"]


def test_a_removed_take_is_gone_and_its_id_is_not_used_again(voices):
    voices.consent("Mia")
    first = voices.add("Mia", "en", "yes", take(1))
    assert left_of(take(1), voices.file.parent)
    assert voices.remove(first) and not left_of(take(1), voices.file.parent)
    assert voices.add("Mia", "en", "yes", take(2)) != first


def test_forgetting_leaves_no_byte_of_the_player_and_all_of_the_others(voices):
    own = [take(seed, size=300 * seed) for seed in range(1, 30)]
    for number, each in enumerate(own):
        voices.teach("Rosalind", "en", str(number % 4), [each])
        voices.teach("Leo", "de", str(number), [take(100 + number, size=500)])
    voices.teach("Leo", "en", "yes", [take(99)])
    assert voices.forget("rosalind")
    assert not any(left_of(each, voices.file.parent) for each in own) and b"rosalind" not in on_disk(voices.file.parent)
    assert voices.players() == ["leo"] and voices.taught("Leo", "en", "model") == (Taught("yes", (take(99),)),)


def test_a_damaged_file_is_put_aside_until_someone_is_forgotten(voices):
    voices.teach("Mia", "en", "yes", [take(1)])
    voices.file.write_bytes(b"damage" + voices.file.read_bytes())
    assert voices.taught("Mia", "en", "model") == () and voices.fault is Fault.DAMAGED
    assert voices.teach("Leo", "en", "no", [take(2)]) and left_of(take(1), voices.file.parent)
    assert voices.forget("Mia") and not left_of(take(1), voices.file.parent)
    assert voices.players() == ["leo"]


def test_a_newer_file_is_left_untouched(voices):
    voices.teach("Mia", "en", "yes", [take(1)])
    with closing(sqlite3.connect(voices.file)) as connection:
        connection.execute(f"PRAGMA user_version = {VERSION + 1}")
    before = voices.file.read_bytes()
    assert not voices.teach("Mia", "en", "no", [take(2)]) and not voices.forget("Mia")
    assert voices.fault is Fault.NEWER and voices.file.read_bytes() == before


def test_a_folder_that_cannot_be_made_raises_nothing(voices):
    voices.file.parent.write_text("a file in its place")
    assert not voices.consent("Mia") and voices.fault


def test_the_sample_of_format_1_opens_whole(tmp_path):
    voices = Voices(tmp_path)
    with closing(sqlite3.connect(voices.file)) as connection:
        connection.executescript((Path(__file__).parent / "samples/voices/format-1.sql").read_text(encoding="utf-8"))
    assert voices.players() == ["leo", "mia"]
    (yes,) = voices.taught("Mia", "en", "whisper-0123456789abcdef")
    assert (yes.text, [each.frames.hex() for each in yes.takes]) == ("yes", ["02007f00007f", "0200817f"])
    assert voices.add("Leo", "en", "no", take(1)) == 3
