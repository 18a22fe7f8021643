"""A photo beside a deck: finding its file, and making a small copy. Each raises a Problem with the reason."""

import io
import os
import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING

from voicegame.core.message import Problem, say

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_MEGABYTES, MOST_MEGAPIXELS = 40, 65
LONGEST_SIDE = 600  # pixels: 270 to the inch on a card

_FORMATS = ("JPEG", "PNG", "HEIF")
_ENDINGS = ("", ".jpg", ".jpeg", ".heic", ".heif", ".png")  # file managers hide them


def find_photo(folder: Path, written: str) -> Path:
    """The file that a cell names, as Windows would find it. It is in or below the folder, wherever links lead."""
    name = written.strip('"').replace("\\", "/")
    try:
        root = folder.resolve()
        # By the text alone first, since merely looking at //server/share reaches the network.
        wanted = Path(os.path.normpath(root / name))
        base = next((base for base in (root, folder.absolute()) if wanted.is_relative_to(base)), None)
        if base is None or (PureWindowsPath(name).drive and not Path(name).drive):
            raise Problem(say("photo-outside"))
        found = root
        for part in wanted.relative_to(base).parts:
            found = _entry(found, part).resolve()
            if not found.is_relative_to(root):
                raise Problem(say("photo-outside"))
        if not found.is_file():
            raise Problem(say("photo-missing"))
        if found.stat().st_size > MOST_MEGABYTES * 10**6:
            raise Problem(say("photo-too-big", most=MOST_MEGABYTES))
    except PermissionError:
        raise Problem(say("photo-forbidden")) from None
    except (OSError, ValueError, RuntimeError):  # no such path, or a circle of links
        raise Problem(say("photo-missing")) from None
    return found


def _entry(folder: Path, name: str) -> Path:
    if os.path.lexists(folder / name):
        return folder / name
    entries = {_folded(entry.name): entry for entry in sorted(folder.iterdir())}
    return next((entries[key] for ending in _ENDINGS if (key := _folded(name + ending)) in entries), folder / name)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFD", name).casefold()


def small_copy(file: Path) -> bytes:
    """An upright JPEG. It is drawn on a new image, so nothing but the pixels is passed on."""
    from PIL import Image, ImageOps

    with _opened(file) as photo:
        photo.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
        ImageOps.exif_transpose(photo, in_place=True)
        if photo.mode.startswith("I"):  # 16-bit gray, which would come out white
            photo = photo.point(lambda level: level / 256).convert("L")
        photo = photo.convert("RGBA" if photo.has_transparency_data else "RGB")
        photo.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        copy = Image.new("RGB", photo.size, "white")
        copy.paste(photo, mask=photo if photo.mode == "RGBA" else None)
    jpeg = io.BytesIO()
    copy.save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()


@contextmanager
def _opened(file: Path) -> Iterator["Image"]:
    from PIL import Image, UnidentifiedImageError

    _set_up_pillow()
    too_large = Problem(say("photo-too-many-pixels", most=MOST_MEGAPIXELS))
    try:
        with Image.open(file, formats=_FORMATS) as photo:
            if photo.width * photo.height > MOST_MEGAPIXELS * 10**6:
                raise too_large
            yield photo
    except Problem:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise Problem(say("photo-other-format")) from None
    except PermissionError:
        raise Problem(say("photo-forbidden")) from None
    except Exception:  # decoders fail in many ways
        raise Problem(say("photo-damaged")) from None


@cache
def _set_up_pillow() -> None:
    from pi_heif import register_heif_opener

    register_heif_opener()
    warnings.filterwarnings("ignore", module="PIL")  # of odd metadata, and of sizes that are refused here anyway
