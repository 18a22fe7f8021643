"""Fixtures and settings that all tests share."""

import os
import signal
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from rig import running_rig

from voicegame.speech.models.catalog import model_named
from voicegame.speech.models.locate import find_recogniser
from voicegame.speech.models.store import install

# The same examples on every run, and no limit on time, which a busy machine would break.
settings.register_profile(
    "quick", derandomize=True, max_examples=50, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("quick")

# A suite that is started in the background ignores these signals, and so would every game that it starts.
signal.signal(signal.SIGINT, signal.default_int_handler)
if hasattr(signal, "SIGHUP"):
    signal.signal(signal.SIGHUP, signal.SIG_DFL)

os.environ["LANGUAGE"] = "en"
if "PYTEST_XDIST_WORKER" in os.environ:  # recognisers that each take every core slow each other down
    os.environ["OMP_THREAD_LIMIT"] = "1"


def pytest_itemcollected(item: pytest.Item) -> None:
    if "rig" in item.fixturenames:
        item.add_marker("card")


@pytest.fixture
def rig():
    """A real virtual sound card."""
    if sys.platform != "linux":
        pytest.skip("needs a private PulseAudio")
    with running_rig() as rig:
        yield rig


@pytest.fixture(autouse=True)
def voicegame_home(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    """Keeps every test away from the real saves and settings."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("VOICEGAME_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def whisper_folder() -> Path:
    """The default Whisper model, converted and ready to load; fetched if missing."""
    return install(model_named("whisper-base"), tell=lambda message: None)


@pytest.fixture(scope="session")
def parakeet_folder() -> Path:
    """Parakeet, if it is installed. It is too large to fetch for a test."""
    model = find_recogniser("en", "parakeet", None)
    if model is None:
        pytest.skip("needs `voicegame models install parakeet`")
    return model.folder


@pytest.fixture(scope="session")
def piper_voice() -> Path:
    """The .onnx file of the default Piper voice; fetched if missing."""
    model = model_named("en_US-ljspeech-medium")
    return install(model, tell=lambda message: None) / f"{model.name}.onnx"
