import threading
from collections.abc import Iterator
from pathlib import Path

import pytest
from model_server import ModelServer


@pytest.fixture(autouse=True)
def checkout_models(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """Stands in for the checkout's models/ folder, where a developer may keep models."""
    folder = tmp_path / "checkout-models"
    folder.mkdir()
    monkeypatch.setattr("voicegame.speech.models.folders.shipped", lambda _: folder)
    return folder


@pytest.fixture(autouse=True)
def models(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """A models folder that does not exist yet."""
    monkeypatch.setenv("VOICEGAME_MODELS", str(tmp_path / "models"))
    return tmp_path / "models"


@pytest.fixture
def server(monkeypatch: pytest.MonkeyPatch) -> Iterator[ModelServer]:
    """Also takes the place of Hugging Face."""
    with ModelServer() as running:
        monkeypatch.setenv("HF_ENDPOINT", running.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield running
        running.go_on.set()
        running.shutdown()
