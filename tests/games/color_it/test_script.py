"""Each variant of Color It! is played to its end in a synthetic voice, through the real recogniser."""

import pytest

from voicegame.scripting.parse import parse_script
from voicegame.scripting.runner import run_script
from voicegame.ui.terminal import Terminal


@pytest.mark.parametrize(("variant", "voice"), [(1, "flite slt"), (2, "flite rms")])
def test_a_quick_game_in_a_synthetic_voice(whisper_folder, tmp_path, variant, voice):
    script = f"""
        options: color-it --variant {variant} --quick --seed 1 --model "{whisper_folder}"
        voice: {voice}
        play on
        must act: roll
        must act: red | yellow | green | blue | purple
        must move: player color
        must move: computer color
        must end: player | computer
    """
    run_script(parse_script(script, "test", tmp_path), Terminal(as_json=False), None)


def test_on_paper_the_game_waits_quietly_for_a_synthetic_done(whisper_folder, tmp_path):
    script = f"""
        options: color-it --paper --seed 3 --model "{whisper_folder}"
        voice: flite slt
        type: roll
        type: red
        must await: done
        pause: 45
        must not say
        say: Done.
        must move: player color roof red
        type: roll
        type: blue
        say: I'm finished.
        must move: player color attic blue
    """
    run_script(parse_script(script, "test", tmp_path), Terminal(as_json=False), None)
