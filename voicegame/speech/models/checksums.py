"""Whether a model's files are still as they were installed.

A converted or unpacked model differs from its download, so its hashes are kept beside it, as `sha256sum` writes them.
"""

import hashlib
from pathlib import Path

from voicegame.speech.models.catalog import VOICE, File, catalog

CHECKSUMS = "SHA256SUMS"


def record_checksums(folder: Path) -> None:
    files = sorted(file for file in folder.rglob("*") if file.is_file() and file.name != CHECKSUMS)
    lines = [f"{sha256(file)}  {file.relative_to(folder).as_posix()}\n" for file in files]
    (folder / CHECKSUMS).write_text("".join(lines), encoding="utf-8")


def damaged_files(folder: Path) -> list[str] | None:
    """The files that are missing or changed. None when no hashes are known, as for a user's own model."""
    expected = _expected(folder)
    return [name for name, digest in expected.items() if not _matches(folder / name, digest)] if expected else None


def is_as_listed(file: Path, listed: File) -> bool:
    if listed.sha256:
        return sha256(file) == listed.sha256
    with file.open("rb") as content:
        return hashlib.file_digest(content, lambda: hashlib.md5(usedforsecurity=False)).hexdigest() == listed.md5


def sha256(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


def _expected(folder: Path) -> dict[str, str]:
    for model in catalog():
        is_as_downloaded = model.name == folder.name and model.kind == VOICE
        if is_as_downloaded and all(file.sha256 for file in model.files):
            return {file.name: file.sha256 for file in model.files}
    try:
        lines = (folder / CHECKSUMS).read_text(encoding="utf-8", errors="replace").splitlines()
    except OSError:
        return {}
    return {name or CHECKSUMS: digest for digest, _, name in (line.partition("  ") for line in lines)}


def _matches(file: Path, digest: str) -> bool:
    try:
        return file.is_file() and sha256(file) == digest
    except (OSError, ValueError):
        return False
