"""Unpacking a zipped model."""

import shutil
import zipfile
import zlib
from pathlib import Path, PureWindowsPath

from voicegame.core.message import Problem, say

MOST_GROWTH = 20  # a Vosk model about doubles when unpacked


def unzip(archive: Path, folder: Path) -> None:
    """Unpack into `folder`, without the one top folder that holds everything. Makes plain files only, never links."""
    unusable = Problem(say("models-unusable", name=archive.name))
    try:
        with zipfile.ZipFile(archive) as zipped:
            # Windows paths are the stricter reading: either slash divides them, and they can name a drive.
            paths = {member: PureWindowsPath(member.filename) for member in zipped.infolist() if not member.is_dir()}
            if any(path.anchor or ".." in path.parts or ":" in str(path) or not path.parts for path in paths.values()):
                raise unusable
            if sum(member.file_size for member in paths) > MOST_GROWTH * archive.stat().st_size:
                raise unusable
            wrapped = len({path.parts[0] for path in paths.values()}) == 1 and len(paths) > 1
            for member, path in paths.items():
                target = folder.joinpath(*path.parts[1 if wrapped else 0 :])
                target.parent.mkdir(parents=True, exist_ok=True)
                with zipped.open(member) as content, target.open("wb") as output:
                    shutil.copyfileobj(content, output)
    except (zipfile.BadZipFile, zlib.error) as error:
        raise unusable from error
