"""Keeps the picture page in step with the game. It follows from the start, so that it can be shown at any time."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from voicegame.core.message import Message, say
from voicegame.core.playable import Playable
from voicegame.dialogue.dialogue import Dialogue
from voicegame.dialogue.policy import Outcome
from voicegame.dialogue.reply import Line, Reply, Source, Turn
from voicegame.ui.inbox import Inbox, Notice, Typed
from voicegame.ui.screen import Activity, Screen
from voicegame.ui.web.scene import Captions, Question, Scene

if TYPE_CHECKING:
    from voicegame.ui.web.server import PageServer

MOST_NOTICES = 3


class Page:
    """A screen that passes everything on to another. Of a match, the page is given only the view."""

    def __init__(
        self,
        screen: Screen,
        dialogue: Dialogue,
        games: Mapping[str, Playable],
        inbox: Inbox,
        print_address: Callable[[str], None],
    ) -> None:
        self._screen = screen
        self._dialogue = dialogue
        self._inbox = inbox
        self._print_address = print_address
        self._scene = Scene(dialogue.language, games)
        self._fresh_notices: tuple[str, ...] = ()  # since the game last waited, so they belong with the next reply
        self._server: PageServer | None = None
        self.show_at_start = False  # with the first reply, so that the first HTML holds the board

    @property
    def is_served(self) -> bool:
        return self._server is not None

    def show(self) -> Message:
        """Serves the page and opens it. Returns what to say."""
        from voicegame.ui.web.browser import open_in_browser
        from voicegame.ui.web.server import PageServer

        try:
            self._server = self._server or PageServer(self._scene, self._tapped)
        except OSError:
            return say("page-cannot-serve")
        with suppress(OSError):  # the next line that is printed deals with a closed terminal
            self._print_address(self._server.url)
        open_in_browser(self._server.url, failed=lambda: self._inbox.put(Notice(say("page-no-browser"))))
        return say("page-opening")

    def note(self, activity: Activity) -> None:
        if activity is not self._scene.activity:
            self._change(activity=activity)

    def close(self) -> None:
        if self._server:
            self._server.close()

    def reply(self, reply: Reply) -> None:
        if not (reply.heard and reply.heard.outcome is Outcome.IGNORE):  # talk in the room is not shown
            table = reply if reply.turn else self._scene  # the board stays after goodbye
            question = reply.turn and _question(reply.turn)
            captions, contrast = self._captions(reply), reply.settings.contrast
            self._change(game=table.game, view=table.view, question=question, captions=captions, contrast=contrast)
            self._fresh_notices = ()
        if self.show_at_start and reply.turn:
            self.show_at_start = False
            outcome = self.show()
            if not self.is_served:
                self._inbox.put(Notice(outcome))
        self._screen.reply(reply)

    def line(self, line: Line) -> None:
        self._screen.line(line)
        self._fresh_notices = (*self._fresh_notices, line.text)[-MOST_NOTICES:]
        captions = self._scene.captions
        self._change(captions=replace(captions, notices=(*captions.notices, line.text)[-MOST_NOTICES:]))

    def turn(self, turn: Turn) -> None:
        self._screen.turn(turn)
        self._fresh_notices = ()

    def _captions(self, reply: Reply) -> Captions:
        before, lines = self._scene.captions, tuple(line.text for line in reply.lines)
        said, question = lines[: reply.question_at], lines[reply.question_at :]
        if not lines:  # told to be quiet
            return replace(before, heard=reply.heard.text if reply.heard else "")
        if reply.heard is None and reply.turn and self._scene.question:
            # A reminder must not take away what a slow reader is still reading.
            return replace(before, notices=(*self._fresh_notices, *said), question=question)
        return Captions(before.number + 1, reply.heard.text if reply.heard else "", said, self._fresh_notices, question)

    def _change(self, **changes: Any) -> None:
        self._scene = replace(self._scene, wording=self._dialogue.language, **changes)
        if self._server:
            self._server.show(self._scene)

    def _tapped(self, words: str, turn_id: int) -> None:
        self._inbox.offer(Typed(words, Source.PAGE, turn_id))


def _question(turn: Turn) -> Question:
    choices = tuple(zip(turn.choices, turn.meanings, strict=True))
    return Question(turn.id, turn.seat, turn.expect, choices, turn.aside, turn.doubted)
