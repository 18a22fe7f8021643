"""Play with a person: real devices, real time."""

from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path

from voicegame.dialogue.dialogue import Dialogue
from voicegame.dialogue.effects import ShowPage
from voicegame.games.color_it.artwork import SavePictures
from voicegame.games.color_it.printing.saving import save_pictures
from voicegame.session.access import Access, AccessOptions
from voicegame.session.barge_in import Listen
from voicegame.session.device_choice import DeviceChoice
from voicegame.session.loop import Loop
from voicegame.session.signals import ClosableScreen, signals_quit
from voicegame.session.tasks import Runners
from voicegame.storage.autosave import Autosave
from voicegame.ui.inbox import Begin, Inbox, KeyboardClosed, LanguageReady
from voicegame.ui.keyboard import reading_keyboard
from voicegame.ui.terminal import Terminal
from voicegame.ui.web.page import Page


@dataclass(frozen=True)
class SoundOptions:
    keyboard: bool = False  # no microphone
    silent: bool = False  # no speaker
    engine: str | None = None
    model: Path | None = None
    listen: Listen | None = None  # None: as the player's settings say
    access: AccessOptions = field(default_factory=AccessOptions)
    microphone: str | None = None
    speaker: str | None = None
    voice: Path | None = None
    deck: str | None = None  # whose words must be hearable


def play_live(
    dialogue: Dialogue,
    terminal: Terminal,
    options: SoundOptions,
    autosave: Autosave | None = None,
    *,
    board: bool = False,
) -> None:
    """Returns after goodbye. Raises a Problem only for options that cannot work, and before anything is said."""
    inbox = Inbox()
    access = Access(options.access, microphone=not options.keyboard, speaker=not options.silent, listen=options.listen)
    with signals_quit(inbox), ExitStack() as cleanup:
        screen = access.screen(ClosableScreen(terminal, inbox), lambda: dialogue.language, inbox, cleanup)
        page = cleanup.enter_context(closing(Page(screen, dialogue, inbox, terminal.board)))
        page.show_at_start = board
        speech = setup = None
        if not (access.microphone or access.speaker):
            inbox.put(Begin())
        else:
            from voicegame.session.sound_setup import SoundSetup

            setup = SoundSetup(dialogue.language.code, options.engine, options.model, inbox, cleanup)
            speech = setup.start(
                microphone=access.microphone,
                speaker=access.speaker,
                choice=DeviceChoice(options.microphone, options.speaker),
                words=not options.access.switch,
                deck=options.deck,
                voice=options.voice,
            )
        get_ready_for = setup.get_ready_for if setup else lambda language: inbox.put(LanguageReady(language))
        tasks: Runners = {ShowPage: lambda *_: page.show(), SavePictures: save_pictures}
        loop = Loop(dialogue, page, speech, access.listen, autosave=autosave, tasks=tasks, get_ready_for=get_ready_for)
        while not loop.finished:
            event = inbox.take()
            if isinstance(event, KeyboardClosed) and board and page.is_served:
                continue  # the player can still tap
            access.handle(loop, event)
            page.note(loop.activity)
            if isinstance(event, Begin):
                # Not sooner: lines typed ahead must wait for the first question.
                cleanup.enter_context(reading_keyboard(inbox, each_key=speech is not None or options.access.switch))
