"""Play with a person: real devices, real time."""

from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path

from voicegame.app.access import Access, AccessOptions
from voicegame.app.device_choice import DeviceChoice
from voicegame.app.errands import Runners
from voicegame.app.floor import Listen
from voicegame.app.inbox import Begin, Inbox, KeyboardClosed, LanguageReady
from voicegame.app.keyboard import reading_keyboard
from voicegame.app.loop import Loop
from voicegame.app.page import Page
from voicegame.app.saved_picture import save_pictures
from voicegame.app.saves import Keeper
from voicegame.app.saves.endings import ClosableScreen, signals_quit
from voicegame.app.terminal import Terminal
from voicegame.dialogue.dialogue import Dialogue
from voicegame.dialogue.effects import ShowPage
from voicegame.games.color_it.keeping import SavePictures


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
    dialogue: Dialogue, terminal: Terminal, options: SoundOptions, keeper: Keeper | None = None, *, board: bool = False
) -> None:
    """Returns after goodbye. Raises a Problem only for options that cannot work, and before anything is said."""
    inbox = Inbox()
    access = Access(options.access, microphone=not options.keyboard, speaker=not options.silent, listen=options.listen)
    with signals_quit(inbox), ExitStack() as cleanup:
        screen = access.screen(ClosableScreen(terminal, inbox), lambda: dialogue.language, inbox, cleanup)
        page = cleanup.enter_context(closing(Page(screen, dialogue, inbox, terminal.board)))
        page.show_at_start = board
        mouth = setup = None
        if not (access.microphone or access.speaker):
            inbox.put(Begin())
        else:
            from voicegame.app.sound_setup import SoundSetup

            setup = SoundSetup(dialogue.language.code, options.engine, options.model, inbox, cleanup)
            mouth = setup.start(
                microphone=access.microphone,
                speaker=access.speaker,
                choice=DeviceChoice(options.microphone, options.speaker),
                words=not options.access.switch,
                deck=options.deck,
                voice=options.voice,
            )
        get_ready_for = setup.get_ready_for if setup else lambda language: inbox.put(LanguageReady(language))
        errands: Runners = {ShowPage: lambda *_: page.show(), SavePictures: save_pictures}
        loop = Loop(dialogue, page, mouth, access.listen, keeper=keeper, errands=errands, get_ready_for=get_ready_for)
        while not loop.finished:
            event = inbox.take()
            if isinstance(event, KeyboardClosed) and board and page.is_served:
                continue  # the player can still tap
            access.handle(loop, event)
            page.note(loop.activity)
            if isinstance(event, Begin):
                # Not sooner: lines typed ahead must wait for the first question.
                cleanup.enter_context(reading_keyboard(inbox, each_key=mouth is not None or options.access.switch))
