"""Screen-reader mode, through the real Prism library with a back end that takes notes."""

from contextlib import ExitStack
from types import SimpleNamespace

import prism
import pytest
from prism.custom import CustomBackend, RegistryBuilder

from voicegame.session.access import Access, AccessOptions
from voicegame.session.events import Begin
from voicegame.session.listen_mode import Listen
from voicegame.session.loop import Loop
from voicegame.session.options import GameOptions, new_dialogue
from voicegame.ui import screen_reader
from voicegame.ui.inbox import Inbox, Typed
from voicegame.ui.terminal import Terminal


def running(monkeypatch, *names):
    monkeypatch.setattr("psutil.process_iter", lambda _: [SimpleNamespace(info={"name": name}) for name in names])


@pytest.fixture
def notes():
    class Notes(CustomBackend):
        read = []  # noqa: RUF012
        closed = False

        def output(self, text, interrupt):
            if self.closed:
                raise prism.PrismError
            self.read.append((text, interrupt))

    builder = RegistryBuilder()
    builder.add_backend("Notes", Notes)
    Notes.context = prism.Context(builder.freeze())
    Notes.reader = screen_reader.Reader(Notes.context, Notes.context.create(Notes.context.id_of("Notes")))
    return Notes


@pytest.mark.parametrize(
    ("program", "flag", "our_voice"),
    [("NVDA.exe", None, False), ("orca", False, True), ("speech-dispatcher", None, True), (None, True, False)],
)
def test_our_voice_gives_way_and_push_to_talk_is_the_default(monkeypatch, program, flag, our_voice):
    running(monkeypatch, program)
    monkeypatch.setattr(screen_reader, "connect", lambda: None)
    access = Access(AccessOptions(flag), microphone=True, speaker=True, listen=None)
    assert (access.speaker, access.listen) == ((True, None) if our_voice else (False, Listen.PUSH))
    assert Access(AccessOptions(flag), microphone=True, speaker=True, listen=Listen.ALWAYS).listen is Listen.ALWAYS


def test_a_speech_engine_is_not_a_screen_reader(monkeypatch, notes):
    monkeypatch.setattr(screen_reader, "READERS", screen_reader.READERS - {"ORCA", "NVDA", "JAWS", "VOICE_OVER"})
    monkeypatch.setattr(prism, "Context", lambda: notes.context)
    assert screen_reader.connect() is None
    screen_reader.READERS.add(notes.context.id_of("Notes").name)
    assert screen_reader.connect() is not None


def test_a_line_goes_to_the_reader_or_the_terminal_never_both(monkeypatch, notes, capsys):
    monkeypatch.setattr(screen_reader, "connect", lambda: notes.reader)
    access = Access(AccessOptions(None), microphone=False, speaker=True, listen=None)
    dialogue = new_dialogue(GameOptions("color-it", seed=1))
    loop = Loop(dialogue, access.screen(Terminal(as_json=False), lambda: dialogue.language, Inbox(), ExitStack()))
    loop.handle(Begin())
    loop.handle(Typed("roll"))
    assert [interrupt for _, interrupt in notes.read] == [False, True]
    assert "Which color?" in notes.read[-1][0] and capsys.readouterr().out == ""
    notes.closed = True
    loop.handle(Typed("repeat"))
    assert "Which color?" in capsys.readouterr().out


def test_text_is_held_back_from_a_reader_only_while_our_voice_works(capsys):
    dialogue, voice = new_dialogue(GameOptions("color-it", seed=1)), [True]
    screen = screen_reader.BlankScreen(Terminal(as_json=False), lambda: voice[0])
    reply = dialogue.start()
    screen.reply(reply)
    assert capsys.readouterr().out == ""
    voice[0] = False
    screen.line(reply.lines[0])
    assert reply.lines[-1].text in capsys.readouterr().out
