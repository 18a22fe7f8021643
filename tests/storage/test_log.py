import logging
import subprocess
import sys

import pytest
from faulty_engines import FaultyVoice, lacking_its_runtime, unloadable

from voicegame.core.message import Problem
from voicegame.speech.worker import NO_RUNTIME, VoiceWorker
from voicegame.storage.log import MOST_BYTES, SharedLog, log_file


@pytest.fixture
def log():
    logging.getLogger("voicegame").addHandler(handler := SharedLog())
    yield lambda: log_file().read_text("utf-8")
    logging.getLogger("voicegame").removeHandler(handler)


def python(program, *arguments):
    command = [sys.executable, "-c", f"from voicegame.storage.log import *; import logging\n{program}", *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


@pytest.mark.parametrize(
    ("fault", "logged"),
    [
        ("raise", ["RuntimeError at faulty_engines.py"]),
        ("abort", ["exit code -6", "in synthesise"]),
        ("hang", ["hung"]),
    ],
)
def test_a_childs_failure_is_logged_without_its_words(log, fault, logged):
    with VoiceWorker(FaultyVoice, timeout=1 if fault == "hang" else 30) as voice:
        voice.synthesise("print")
        with pytest.raises(Problem):
            voice.synthesise(fault)
    assert all(part in log() for part in logged), log()
    assert "native noise" not in log() and fault not in log()


def test_what_an_engine_prints_as_it_fails_to_load_is_logged(log):
    with VoiceWorker(unloadable) as voice, pytest.raises(Problem):
        voice.start()
    assert "no phoneme data" in log()


def test_unexpected_errors_of_any_thread_are_logged_without_their_messages(log):
    program = "keep_log(); t = threading.Thread(target=int, args=['penguin']); t.start(); t.join(); {}['giraffe']"
    python(program).communicate()
    assert "ValueError" in log() and "KeyError" in log()
    assert "penguin" not in log() and "giraffe" not in log()


def test_two_copies_share_a_log_that_stays_small(voicegame_home):
    program = "keep_log()\nfor n in range(90): logging.getLogger('voicegame').error('%s %s', n, 'x' * 2000)"
    assert [copy.communicate()[0] for copy in [python(program), python(program)]] == ["", ""]
    logs = [file.read_text() for file in voicegame_home.glob("errors.log*") if file.suffix != ".lock"]
    assert len(logs) == 2 and all(len(text) <= MOST_BYTES for text in logs)
    assert all(line.endswith(" " + "x" * 2000) for text in logs for line in text.splitlines())


def test_a_log_that_cannot_be_written_is_no_further_error(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("VOICEGAME_HOME", str(tmp_path / "file"))
    assert python("keep_log(); logging.getLogger('voicegame').error('fault'); print('on')").communicate()[0] == "on\n"


def test_a_child_names_a_missing_runtime():
    with VoiceWorker(lacking_its_runtime) as voice, pytest.raises(Problem) as raised:
        voice.start()
    assert raised.value.message == NO_RUNTIME


@pytest.mark.parametrize("command", ["doctor", "resume"])
def test_a_missing_runtime_gets_one_sentence(command):
    program = """
class Windows:
    def find_spec(name, *_):
        if name.partition('.')[0] in ('soxr', 'opencc', 'ctranslate2', 'onnxruntime', 'pywebrtc_audio', 'typst'):
            raise ImportError(f'DLL load failed while importing {name}: The specified module could not be found.')
sys.meta_path.insert(0, Windows)
from voicegame.cli.main import main; main()"""
    (line,) = python(program, command).communicate()[0].splitlines()
    assert "Visual C++" in line
