"""`voicegame models`, and what a first run fetches."""

import re

import pytest
from click.testing import CliRunner
from model_server import zipped

from voicegame.cli.models import models as command
from voicegame.core.languages import languages
from voicegame.core.message import Problem
from voicegame.session.fetching import fetch_missing, missing_models
from voicegame.speech.models.catalog import File, catalog, model_named
from voicegame.speech.models.checksums import damaged_files, is_as_listed, record_checksums

VOSK = "vosk-model-small-en-us-0.15"


@pytest.fixture
def local_vosk(server, monkeypatch):
    """The catalog, with the English Vosk model on the local server."""
    archive = zipped({f"{VOSK}/am/final.mdl": b"weights", f"{VOSK}/conf/mfcc.conf": b"settings"})
    local = server.offer(VOSK, "vosk", {f"{VOSK}.zip": archive})
    models = [local if model.name == VOSK else model for model in catalog()]
    monkeypatch.setattr("voicegame.speech.models.catalog.catalog", lambda: models)


def run(*arguments: str) -> str:
    return CliRunner().invoke(command, arguments, catch_exceptions=False).output


def missing(*arguments, **options) -> list[str]:
    return [model.kind for model in missing_models(*arguments, **options)]


def test_every_listed_file_comes_over_https_from_a_fixed_commit_with_a_hash():
    assert {model.kind for model in catalog()} == {"parakeet", "whisper", "vosk", "piper"}
    for model in catalog():
        assert model.source.startswith("https://")
        assert "huggingface.co" not in model.source or re.search("/resolve/[0-9a-f]{40}(/|$)", model.source)
        for file in model.files:
            only_md5 = model.kind in ("vosk", "piper") and re.fullmatch("[0-9a-f]{32}", file.md5)  # all that is listed
            assert re.fullmatch("[0-9a-f]{64}", file.sha256) or only_md5


def test_a_file_that_is_listed_by_md5_is_checked_by_it(tmp_path):
    (file := tmp_path / "model.zip").write_bytes(b"abc")
    assert is_as_listed(file, File("model.zip", 3, md5="900150983cd24fb0d6963f7d28e17f72"))
    assert not is_as_listed(file, File("model.zip", 3, md5="0" * 32))
    assert not is_as_listed(file, File("model.zip", 3))


def test_install_list_and_remove(local_vosk):
    assert f"{VOSK}: not installed. Vosk speech model, 42 MB to fetch, licence Apache-2.0." in run()
    assert "The speech model is ready." in run("install", "vosk")
    assert f"{VOSK}: installed." in run("list")
    assert run("install", VOSK) == f"{VOSK} is already installed.\n"
    assert run("remove", VOSK) == f"Removed {VOSK}.\n"
    assert f"{VOSK}: not installed." in run("list")


@pytest.mark.parametrize("verb", ["install", "remove"])
def test_a_name_is_never_taken_for_a_path(verb):
    with pytest.raises(Problem) as raised:
        run(verb, "..")
    assert raised.value.message.id == "models-unknown"


def test_install_without_a_name_fetches_whisper_from_the_chosen_mirror(server):
    with pytest.raises(Problem) as raised:
        run("install")
    assert raised.value.message.id == "models-refused"
    assert server.requests == [("config.json", 0)]


def test_a_first_run_fetches_only_what_it_lacks(local_vosk, monkeypatch):
    assert missing("en", None) == ["whisper", "piper"]
    assert missing("en", "vosk") == ["vosk", "piper"]
    assert missing("xx", None) == ["whisper"]
    assert missing("en", None, recogniser=False) == ["piper"]
    monkeypatch.setattr("voicegame.session.fetching.has_natural_extra", lambda: False)
    fetch_missing("en", "vosk", lambda message: None)
    assert missing("en", None) == []
    assert missing("en", "whisper") == ["whisper"]


@pytest.mark.parametrize("language", languages())
def test_each_language_has_a_natural_voice(language):
    assert missing(language, None, recogniser=False) == ["piper"]


@pytest.mark.parametrize("served", [{}, {"en_US-ljspeech-medium.onnx.json": b"another file"}])
def test_install_goes_on_without_a_voice_that_is_refused_or_is_not_the_listed_one(server, models, served):
    (whisper := models / "whisper-base").mkdir(parents=True)
    for name in ("model.bin", "config.json", "tokenizer.json"):
        (whisper / name).write_text("stand-in")
    server.files |= served
    *announced, last = run("install", "--small").splitlines()
    assert last == "I can't get the nicer voice, so I will speak with this computer's own."
    assert len(announced) == len(served) and missing("en", None) == ["piper"]


def test_a_voice_that_is_listed_by_md5_is_whole_until_it_changes(tmp_path):
    (folder := tmp_path / model_named("piper", "de").name).mkdir()
    (folder / "voice.onnx").write_text("weights")
    record_checksums(folder)
    assert damaged_files(folder) == []
    (folder / "voice.onnx").write_text("other weights")
    assert damaged_files(folder) == ["voice.onnx"]


def test_an_engine_without_a_model_for_the_language_is_refused():
    with pytest.raises(Problem) as raised:
        missing("xx", "vosk")
    assert raised.value.message.id == "models-none-for-language"
