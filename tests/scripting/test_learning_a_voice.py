"""Nonsense words in a synthetic voice, through speech detection and Whisper."""

from click.testing import CliRunner
from synthetic_speech import spoken, write_recording

from voicegame.cli.main import voicegame
from voicegame.speech.audio.samples import RATE, Sound
from voicegame.storage.home import home
from voicegame.storage.voices import Voices

LESSON = """
options: --seed 1
echo: 0.1 -10
noise: -35
voice: flite slt
type: learn my voice
say: Mooba.
must say: show me your yes
say: Mooba.
say: Mooba!
say: Moo ba.
must say: got it
say: Mooba.
must say: sounds like your yes
say: Tisky.
say: Tisky!
say: Tiskee.
must say: may I learn your voice
say: Moobah.
must say: red
never move
pause: 10
must say: yellow
type: stop
must say: learned 2 of your words
say: Tisky.
must say: how about Color It
say: Mooba.
must say: with you
"""

PLAY = """
options: what-am-i --players Mia,computer --seed 1
voice: flite slt
say: Mooba!
say: Mooba.
must move: Mia ask
type: forget my voice
say: Mooba.
must say: forgotten
"""


def run(*arguments):
    result = CliRunner().invoke(voicegame, [*map(str, arguments)])
    assert result.exit_code == 0, (result.output, result.exception)


def test_a_player_teaches_yes_and_no_and_plays_with_them(tmp_path, whisper_folder):
    (tmp_path / "script.txt").write_text(LESSON)
    run("script", tmp_path / "script.txt")
    assert not Voices(home()).file.exists()


def test_a_script_hears_by_stored_takes_and_leaves_them_as_they_are(tmp_path, whisper_folder):
    for phrase, sound in (("yes", "Mooba."), ("no", "Tisky.")):
        write_recording(tmp_path / "take.wav", Sound(spoken(sound, "slt"), RATE))
        run("players", "teach", "Mia", phrase, tmp_path / "take.wav")
    before = Voices(home()).file.read_bytes()
    (tmp_path / "script.txt").write_text(PLAY)
    run("script", tmp_path / "script.txt")
    assert Voices(home()).file.read_bytes() == before
