"""The benchmark's own arithmetic."""

from pathlib import Path

import numpy as np
import pytest
import soundfile

from accuracy.mixing import in_noise, in_room
from accuracy.recordings import Clip, Recordings
from accuracy.report import tables
from accuracy.rows import all_rows
from accuracy.scoring import Result, Score, is_right, score
from voicegame.core.intent import intent
from voicegame.dialogue.policy import Outcome
from voicegame.session.sample_turns import turn_of_kind
from voicegame.speech.audio.samples import RATE


def tone(seconds: float, peak: float) -> np.ndarray:
    return (peak * np.sin(2 * np.pi * 500 * np.arange(round(seconds * RATE)) / RATE)).astype(np.float32)


@pytest.fixture
def recordings(tmp_path: Path) -> Recordings:
    soundfile.write(tmp_path / "tone.wav", tone(0.5, 0.2), RATE)
    lines = ["path\tset\texpect\tvalue\ttext\tlang\tspeaker", "tone.wav\tnoise\tyes-no", "tone.wav\tchatter\tnumber"]
    lines += [f"tone.wav\tadults\tyes-no\tyes\tyes\ten\t{speaker}" for speaker in range(30)]
    (tmp_path / "manifest.tsv").write_text("\n".join(lines))
    return Recordings(tmp_path)


def test_noise_is_10_db_below_the_loudest_240_ms_and_runs_a_second_either_side():
    rng = np.random.default_rng(0)
    word = np.concatenate([tone(0.3, 0.01), tone(0.24, 0.2), tone(0.4, 0.05)])
    noise = in_noise(word, rng.normal(size=RATE // 2).astype(np.float32), rng) - np.pad(word, RATE)
    for part in (noise, noise[:RATE], noise[-RATE:]):
        assert 10 * np.log10(0.2**2 / 2 / np.mean(part**2)) == pytest.approx(10, abs=0.1)


def test_a_room_adds_its_echo():
    response = np.zeros(1001, np.float32)
    response[[0, 1000]] = 1, 0.5
    heard = in_room(np.ones(1, np.float32), response, np.random.default_rng(0))
    direct, echo = np.flatnonzero(np.abs(heard) > 0.02)
    assert (echo - direct, heard[echo] / heard[direct]) == (1000, pytest.approx(0.5, abs=0.02))


def test_a_question_counts_only_when_it_offers_the_right_meaning():
    clip = Clip("a", "adults", "yes-no", "yes", "yes", "en", "a")
    cases = [(Outcome.ACT, True)] * 4 + [(Outcome.CONFIRM, True)] * 2 + [(Outcome.ACT, False), (Outcome.CONFIRM, False)]
    cases += [(Outcome.RETRY, True), (Outcome.IGNORE, True)]
    assert score([Result(clip, *case, "") for case in cases]) == Score(40, 60, 10, 90)


def test_labels_are_compared_with_meanings():
    turn = turn_of_kind("question", "en")
    hat, wizard = intent("ask", trait="hat"), intent("guess", figure="wizard")
    meanings = {"ask hat": hat, "guess wizard": wizard, "stop": intent("stop")}
    for label in [*meanings, "ask fly", "guess robot", ""]:
        for meant in [*meanings.values(), None]:
            assert is_right(label, meant, turn) == (label in meanings and meanings[label] == meant)


def test_rows_follow_the_manifest_and_samples_nest(recordings):
    rows = {row.key: row for row in all_rows(recordings)}
    assert list(rows) == ["adults", "in-noise", "chatter", "chatter-color", "chatter-question"]
    assert [clip.expect for clip in rows["chatter-question"].clips] == ["question"]
    assert set(rows["adults"].sample(5, seed=1)) < set(rows["adults"].sample(12, seed=1))


def test_held_out_speakers_get_a_line_of_their_own(recordings):
    row = all_rows(recordings)[0]
    results = [Result(clip, Outcome.ACT, clip.held_out, "") for clip in row.clips]
    held_out = sum(clip.held_out for clip in row.clips)
    assert 0 < held_out < 30
    *_, everyone, apart = next(tables([(row, {"voicegame": results})])).splitlines()
    assert "| voicegame | 30 | 30 |" in everyone
    assert apart.endswith(f"held-out speakers | {held_out} | {held_out} | 100.0% | 100.0% | 0.0% |  |")


def test_a_languages_words_make_one_row_and_one_voice_in_several_folders_is_one_speaker(tmp_path):
    lines = ["path\tset\texpect\tvalue\ttext\tlang\tspeaker"]
    speakers = {"de_words": "words", "de_colors": "words", "gcompris-de": "colors", "hd01": "numbers"}
    lines += [f"a.wav\t{name}\tnumber\t1\teins\tde\t{speaker}" for speaker, name in speakers.items()]
    (tmp_path / "manifest.tsv").write_text("\n".join(lines))
    (row,) = all_rows(Recordings(tmp_path))
    assert (len(row.clips), {clip.speaker for clip in row.clips}) == (4, {"gcompris-de", "hd01"})
