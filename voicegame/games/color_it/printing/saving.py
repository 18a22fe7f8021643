"""\"Save my picture\": puts pictures, or a blank sheet, where a family will find them."""

import os
from pathlib import Path

import platformdirs

from voicegame.core.message import Listing, Message, Problem, say
from voicegame.games.color_it.artwork import Artwork, SavePictures
from voicegame.games.color_it.printing.files import rendered_picture, write_new
from voicegame.games.color_it.printing.layout import blank_page, picture_title
from voicegame.games.color_it.printing.pdf import to_pdf
from voicegame.games.color_it.printing.stored import stored_pictures
from voicegame.games.color_it.sheet import built_in
from voicegame.games.paper.files import why_not_written
from voicegame.games.paper.sizes import usual_size
from voicegame.language.wording import Wording
from voicegame.storage.home import home


def save_pictures(task: SavePictures, wording: Wording) -> Message:
    if task.blank_sheet:
        page = blank_page(built_in(task.blank_sheet), wording, usual_size())
        return _saved("blank", [_write(page.title, to_pdf(page), wording)])
    pictures = task.pictures or _latest_of(task.players)
    if not pictures:
        raise Problem(say("saved-nothing"))
    files = []
    for picture in pictures:
        pdf, _ = rendered_picture(picture, to_pdf, wording, usual_size())
        files.append(_write(picture_title(picture.sheet, picture.artist, wording), pdf, wording))
    return _saved("this" if task.pictures else "last", files)


def _latest_of(players: tuple[str, ...]) -> tuple[Artwork, ...]:
    stored = stored_pictures(home())
    latest = (next((picture for picture in stored if picture.is_by(player)), None) for player in players)
    return tuple(filter(None, latest))


def _is_moved() -> bool:
    return bool(os.environ.get("VOICEGAME_HOME"))


def _write(title: str, pdf: bytes, wording: Wording) -> Path:
    pictures = home() / "Pictures" if _is_moved() else platformdirs.user_pictures_path()
    try:
        return write_new(pictures / wording.text(say("saved-folder")), title, ".pdf", pdf)
    except OSError as error:
        raise Problem(say("saved-failed", why=why_not_written(error))) from error


def _saved(what: str, files: list[Path]) -> Message:
    names = Listing(tuple(say("quoted", words=file.stem) for file in files))
    return say("saved", what=what, names=names, count=len(files), home="moved" if _is_moved() else "usual")
