"""Fixtures and settings that all tests share."""

import gc
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from rig import running_rig

from voicegame.cli.main import COLLECT_AFTER
from voicegame.speech.models.catalog import catalog, model_named
from voicegame.speech.models.folders import kind_of, models_home
from voicegame.speech.models.store import install

MODELS = models_home()

# The same examples on every run, and no limit on time, which a busy machine would break.
settings.register_profile(
    "quick", derandomize=True, max_examples=50, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("quick")

# A suite that is started in the background ignores these signals, and so would every game that it starts.
signal.signal(signal.SIGINT, signal.default_int_handler)
if hasattr(signal, "SIGHUP"):
    signal.signal(signal.SIGHUP, signal.SIG_DFL)

gc.set_threshold(COLLECT_AFTER)  # as the game does
os.environ["LANGUAGE"] = "en"
os.environ["OPENBLAS_NUM_THREADS"] = "1"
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


@pytest.fixture(scope="session", autouse=True)
def small_models(tmp_path_factory: pytest.TempPathFactory) -> Iterator[None]:
    """Hides the better models, which are slow to load, from every test that does not name one."""
    folder = tmp_path_factory.mktemp("models")
    with pytest.MonkeyPatch.context() as patch:
        with suppress(OSError):  # Windows may not allow links
            for model in catalog():
                if not model.better_for:
                    (folder / model.name).symlink_to(MODELS / model.name, target_is_directory=True)
            patch.setenv("VOICEGAME_MODELS", str(folder))
        yield


def _installed(name: str) -> Path:
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("VOICEGAME_MODELS", str(MODELS))
        return install(model_named(name), tell=lambda message: None)


@pytest.fixture(scope="session")
def whisper_folder() -> Path:
    """The default Whisper model, converted and ready to load; fetched if missing."""
    return _installed("whisper-base")


@pytest.fixture(scope="session")
def parakeet_folder() -> Path:
    """Parakeet, if it is installed, as by scripts/test. It is too large to fetch for a test."""
    folder = MODELS / model_named("parakeet").name
    if kind_of(folder) is None:
        pytest.skip("needs `voicegame models install parakeet`")
    return folder


@pytest.fixture(scope="session")
def piper_voice() -> Path:
    """The .onnx file of the default Piper voice; fetched if missing."""
    return _installed("en_US-ljspeech-medium") / "en_US-ljspeech-medium.onnx"
