"""Play with a person: real devices, real time."""

import threading
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import cache

from voicegame.dialogue.dialogue import Dialogue
from voicegame.dialogue.effects import ShowPage, StopSharing
from voicegame.games import GAMES
from voicegame.session.access import Access
from voicegame.session.events import Begin, LanguageReady
from voicegame.session.lesson_offers import LessonOffers
from voicegame.session.loop import Loop, Services
from voicegame.session.signals import ClosableScreen, signals_quit
from voicegame.session.sound_options import SoundOptions
from voicegame.session.tasks import Runners, games_runners
from voicegame.session.voice_learning import VoiceLearning
from voicegame.storage.autosave import Autosave
from voicegame.storage.home import home
from voicegame.storage.machine import machine_settings
from voicegame.storage.voices import Voices
from voicegame.ui.inbox import Inbox, KeyboardClosed, SkipAhead
from voicegame.ui.keyboard import reading_keyboard
from voicegame.ui.terminal import Terminal
from voicegame.ui.web.page import Page


def play_live(
    dialogue: Dialogue,
    terminal: Terminal,
    options: SoundOptions,
    autosave: Autosave | None = None,
    *,
    board: bool = False,
    share_at: str | None = None,
) -> None:
    """Returns after goodbye. Raises a Problem only for options that cannot work, and before anything is said."""
    inbox = Inbox()
    access = Access(options.access, microphone=not options.keyboard, speaker=not options.silent, listen=options.listen)
    with signals_quit(inbox), ExitStack() as cleanup:
        screen = access.screen(ClosableScreen(terminal, inbox), lambda: dialogue.language, inbox, cleanup)
        page = cleanup.enter_context(closing(Page(screen, dialogue, GAMES, inbox, terminal.board)))
        page.show_at_start, page.share_at = board, share_at
        speech = setup = None
        if not (access.microphone or access.speaker):
            inbox.put(Begin())
        else:
            from voicegame.session.sound_setup import SoundSetup

            setup = SoundSetup(dialogue.language.code, options, inbox, cleanup)
            speech = setup.start(dialogue.wishes, microphone=access.microphone, speaker=access.speaker)
        load_language = setup.load_language if setup else lambda language: inbox.put(LanguageReady(language))
        tasks: Runners = {
            ShowPage: lambda *_: page.show(),
            StopSharing: lambda *_: page.stop_sharing(),
            **games_runners(),
        }
        voices = VoiceLearning(Voices(home()), lambda: setup.model_id if setup and not options.access.switch else None)
        services = Services(autosave, tasks, load_language, prefetch=True, voices=voices)
        if setup and access.microphone and not options.access.switch:
            better = setup.better_model
            services = replace(services, tasks={**tasks, **better.runners}, amend=better.amend)
            services = replace(services, lessons=LessonOffers(voices, machine_settings()))
        loop = Loop(dialogue, page, speech, access.listen, services)
        learnt_for = None
        while not loop.finished:
            event = inbox.take()
            if isinstance(event, KeyboardClosed) and board and page.is_served:
                continue  # the player can still tap
            for each in access.translate(event, loop):
                loop.handle(each)
            if isinstance(event, SkipAhead):
                page.skip_ahead()
            page.note(loop.activity, loop.output.line_spoken, has_voice=loop.output.works)
            if loop.awaited and loop.awaited.id != learnt_for:
                learnt_for = loop.awaited.id
                _learn_in_background(dialogue.language.code, dialogue.sentences)
            if isinstance(event, Begin):
                # Not sooner: lines typed ahead must wait for the first question.
                cleanup.enter_context(reading_keyboard(inbox, each_key=speech is not None or options.access.switch))


@cache
def _learn_in_background(language: str, sentences: str) -> None:
    """So that neither the launch nor the first everyday sentence waits for the examples."""

    def learn() -> None:
        from voicegame.language.classifier import classifier

        classifier(language, sentences)

    threading.Thread(target=learn, name="examples", daemon=True).start()
