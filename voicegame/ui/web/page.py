"""Keeps the picture page in step with the game. It follows from the start, so that it can be shown at any time."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from threading import Timer
from typing import TYPE_CHECKING, Any

from voicegame.core.message import Message, say
from voicegame.core.playable import Playable
from voicegame.dialogue.dialogue import Dialogue
from voicegame.dialogue.policy import Outcome
from voicegame.dialogue.reply import Line, Reply, Source, Turn
from voicegame.ui.inbox import Inbox, Notice, Tick
from voicegame.ui.screen import Activity, Screen
from voicegame.ui.web.scene import Captions, Question, Scene
from voicegame.ui.web.steps import Steps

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
        self._scene = Scene(dialogue.language, games)  # as the latest reply leaves it
        self._steps = Steps()
        self._alarm: Timer | None = None
        self._fresh_notices: tuple[str, ...] = ()  # since the game last waited, so they belong with the next reply
        self._server: PageServer | None = None
        self.show_at_start = False  # with the first reply, so that the first HTML holds the board
        self.share_at: str | None = None  # an address on the home network, for the page that is shown at the start

    @property
    def is_served(self) -> bool:
        return self._server is not None

    def show(self) -> Message:
        """Serves the page and opens it. Returns what to say."""
        from voicegame.ui.web.browser import open_in_browser
        from voicegame.ui.web.server import PageServer

        try:
            self._server = self._server or PageServer(self._shown, self._inbox.offer)
        except OSError:
            return say("page-cannot-serve")
        with suppress(OSError):  # the next line that is printed deals with a closed terminal
            self._print_address(self._server.url)
        open_in_browser(self._server.url, failed=lambda: self._tell(say("page-no-browser")))
        return say("page-opening")

    def stop_sharing(self) -> Message:
        """Returns what to say."""
        return self._server.sharing.stop() if self._server and self._server.sharing else say("share-off")

    def note(self, activity: Activity, line_spoken: int | None = None, *, has_voice: bool = False) -> None:
        """To be called after every event. `line_spoken` is None when there is no voice."""
        if self._steps.follow(line_spoken) or (activity, has_voice) != (self._scene.activity, self._scene.has_voice):
            self._change(activity=activity, has_voice=has_voice)
        if self._server and self._steps.current and line_spoken is None:
            self._wake_in(self._steps.seconds_left)

    def skip_ahead(self) -> None:
        self._steps = Steps()
        self._change()

    def close(self) -> None:
        if self._server:
            self._server.close()

    def reply(self, reply: Reply) -> None:
        if not (reply.heard and reply.heard.outcome is Outcome.IGNORE):  # talk in the room is not shown
            table = reply if reply.turn else self._scene  # the board stays after goodbye
            question = reply.turn and Question.of(reply.turn)
            captions, contrast, self._steps = self._captions(reply), reply.settings.contrast, Steps(reply)
            self._change(game=table.game, view=table.view, question=question, captions=captions, contrast=contrast)
            self._fresh_notices = ()
        elif reply.lines or reply.heard.source is not Source.VOICE:  # the voice is cut short, as by Enter
            self.skip_ahead()
        if self.show_at_start and reply.turn:
            self.show_at_start = False
            outcome = self.show()
            if self._server is None:
                self._tell(outcome)
            elif self.share_at:
                self._tell(self._server.share(self.share_at, self._tell))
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
            self._server.show(self._shown)

    @property
    def _shown(self) -> Scene:
        scene, step = self._scene, self._steps.current
        if step is None:
            return scene
        captions = replace(scene.captions, said=scene.captions.said[: self._steps.line + 1], question=())
        return replace(scene, game=step.game, view=step.view, step=step, captions=captions, activity=Activity.TALKING)

    def _wake_in(self, seconds: float) -> None:
        """Without sound, nothing else wakes the loop."""
        if self._alarm:
            self._alarm.cancel()
        self._alarm = Timer(seconds, self._inbox.offer, [Tick(0.0)])
        self._alarm.daemon = True
        self._alarm.start()

    def _tell(self, message: Message) -> None:
        self._inbox.put(Notice(message))
