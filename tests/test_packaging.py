"""Installed outside the checkout, from a wheel or a git URL, the game plays. Dependencies are borrowed, not fetched."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def run(*command: str | Path, cwd: Path, typed: str = "") -> str:
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("GIT_", "PYTHONPATH"))}
    done = subprocess.run(command, cwd=cwd, env=environment, input=typed, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory) -> Path:
    """A git repository of the project as it is now, with a model dropped in."""
    folder = tmp_path_factory.mktemp("project")
    wheel = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]["targets"]["wheel"]
    for name in (".gitignore", "LICENSE", "README.md", "pyproject.toml", *wheel["packages"], *wheel["force-include"]):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    (folder / "models" / "dropped").mkdir()
    (folder / "models" / "dropped" / "model.bin").write_text("weights")
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for step in (["init"], ["add", "."], ["commit", "--no-verify", "--message", "Test"]):
        run(*git, *step, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(project, tmp_path_factory) -> Path:
    """Built from the source archive, as an installer would."""
    out = tmp_path_factory.mktemp("dist")
    uv("build", "--no-build-isolation", "--python", sys.executable, "--out-dir", out, cwd=project)
    return next(out.glob("*.whl"))


def uv(*arguments: str | Path, cwd: Path) -> None:
    run(sys.executable, "-m", "uv", "--offline", "--no-cache", *arguments, cwd=cwd)


def test_the_wheel_holds_the_model_list_and_no_model(wheel):
    with zipfile.ZipFile(wheel) as archive:
        packed = [name for name in archive.namelist() if name.startswith("voicegame/models/")]
    assert packed == ["voicegame/models/catalog.toml"]


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_plays(source, project, wheel, tmp_path):
    home = tmp_path / "environment"
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": str(home), "platbase": str(home)})
    # A folder named in a .pth file has its own .pth files ignored, so this does not bring the checkout along.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    wanted = wheel if source == "wheel" else f"git+{project.as_uri()}"
    uv("pip", "install", "--python", home, "--no-deps", "--no-build-isolation", wanted, cwd=tmp_path)

    python, voicegame = Path(paths["scripts"], "python"), Path(paths["scripts"], "voicegame")
    assert run(python, "-c", "import voicegame; print(voicegame.__file__)", cwd=tmp_path).startswith(str(home))
    assert "whisper-base" in run(voicegame, "models", "list", cwd=tmp_path)
    arguments = ("play", "what-am-i", "--keyboard", "--silent", "--seed", "1", "--json")
    lines = run(voicegame, *arguments, cwd=tmp_path, typed="yes\ncan it fly\nno\n" * 2).splitlines()
    assert {"said", "heard", "move", "turn"} <= {json.loads(line)["type"] for line in lines}
