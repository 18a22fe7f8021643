import subprocess
import sys
import threading
import time
from functools import partial
from pathlib import Path

import pytest
from faulty_engines import FaultyVoice, unloadable

from voicegame.core.message import Problem
from voicegame.speech.output.fallback import FallbackVoice
from voicegame.speech.output.system import SystemVoice
from voicegame.speech.worker import VoiceWorker, WorkerFailed


@pytest.mark.parametrize("fault", ["crash", "hang", "raise"])
def test_a_failed_child_is_replaced(fault):
    with VoiceWorker(FaultyVoice, timeout=2) as voice:
        first = voice.synthesise("hello").rate
        with pytest.raises(WorkerFailed):
            voice.synthesise(fault)
        assert voice.synthesise("hello").rate != first


def test_a_problem_arrives_as_itself_and_the_child_lives_on():
    with VoiceWorker(FaultyVoice) as voice:
        first = voice.synthesise("hello").rate
        with pytest.raises(Problem) as raised:
            voice.synthesise("refuse")
        assert raised.value.message.id == "sound-no-voice"
        assert voice.synthesise("hello").rate == first


def test_engine_logs_stay_off_the_screen(capfd):
    with VoiceWorker(FaultyVoice) as voice:
        voice.synthesise("print")
    assert capfd.readouterr() == ("", "")


def test_closing_frees_a_thread_that_waits_for_a_hung_child():
    voice = VoiceWorker(FaultyVoice, timeout=600)
    voice.start()
    threading.Timer(0.1, voice.close).start()
    with pytest.raises(WorkerFailed):
        voice.synthesise("hang")


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_child_ends_when_its_parent_is_killed():
    program = (
        "from faulty_engines import FaultyVoice; from voicegame.speech.worker import VoiceWorker\n"
        "voice = VoiceWorker(FaultyVoice); print(voice.synthesise('hello').rate, flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(
        [sys.executable, "-c", program], cwd=Path(__file__).parents[1] / "support", **pipes
    ) as parent:
        status = Path(f"/proc/{int(parent.stdout.readline())}/status")
        assert _is_running(status)
        parent.kill()
    deadline = time.monotonic() + 30
    while _is_running(status):
        assert time.monotonic() < deadline
        time.sleep(0.02)


def _is_running(status: Path) -> bool:
    try:
        return "zombie" not in status.read_text()
    except OSError:
        return False


def test_the_next_voice_speaks_a_sentence_that_crashes_the_best():
    voice = FallbackVoice([FaultyVoice, partial(SystemVoice, "en")])
    try:
        assert voice.synthesise("crash").seconds > 0.2
        assert len(voice.synthesise("hello").samples) == 1, "one crash does not cost the best voice"
        assert voice.synthesise("crash").seconds > 0.2
        assert voice.synthesise("raise").seconds > 0.2
        assert voice.synthesise("hello").seconds > 0.2, "two in a row do"
    finally:
        voice.close()


def test_with_no_working_voice_there_is_one_problem():
    with pytest.raises(Problem) as raised:
        FallbackVoice([unloadable]).synthesise("hello")
    assert raised.value.message.id == "sound-no-voice"
