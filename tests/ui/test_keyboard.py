import os
import select
import signal
import subprocess
import sys
from itertools import repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicegame.ui.keyboard import KEPT_CHARACTERS, split_lines
from voicegame.ui.keys import edited


@given(st.lists(st.text(st.characters(codec="utf-8", exclude_characters="\r\n"))), st.integers(1, 9))
def test_lines_survive_any_chunking(lines, size):
    data = "".join(f"{line}\r\n" for line in lines).encode()
    assert list(split_lines((data[at : at + size] for at in range(0, len(data), size)), "utf-8")) == lines


def test_bad_bytes_and_a_last_line_with_no_end():
    assert list(split_lines([b"\xffyes\nno"], "utf-8")) == ["\ufffdyes", "no"]


def test_an_endless_line_is_answered_before_its_end():
    assert next(split_lines(repeat(b"a" * 100), "utf-8")) == "a" * KEPT_CHARACTERS


def test_an_overlong_line_counts_once():
    assert list(split_lines([b"a" * 5000] * 3 + [b"a\nyes\n"], "utf-8")) == ["a" * KEPT_CHARACTERS, "yes"]


def test_single_keys_are_echoed_and_edited_as_a_terminal_would():
    shown = []
    keys = ["n", "o", "\x15", "red cat", "\x17", "\x1b", "猫", "\x7f", "hat\r", "a" * 50, "\n"]
    assert list(edited(keys, shown.append, longest=9)) == ["red hat", "a" * 9]
    rub = "\b \b"
    assert "".join(shown).startswith(f"no{rub * 2}red cat{rub * 3}猫{rub * 2}hat\r\n")


READER = """
from voicegame.ui.inbox import Inbox
from voicegame.ui.inbox import KeyboardClosed
from voicegame.ui.keyboard import reading_keyboard
with reading_keyboard(inbox := Inbox(), each_key=True):
    print("ready", flush=True)
    while (event := inbox.take()) != KeyboardClosed():
        print(event, flush=True)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("ending", ["end of input", "SIGTERM", "SIGINT"])
def test_a_terminal_reports_a_key_before_enter_and_is_always_restored(ending):
    import termios

    ours, terminal = os.openpty()
    before = termios.tcgetattr(terminal)
    with subprocess.Popen([sys.executable, "-c", READER], stdin=terminal, stdout=subprocess.PIPE, text=True) as reader:
        try:
            assert reader.stdout.readline() == "ready\n"
            os.write(ours, b"y")
            assert reader.stdout.readline() == "KeyPressed()\n"
            assert select.select([ours], [], [], 30)[0] and os.read(ours, 9) == b"y"
            for key in (b"\x1b", b"\x1b[A", b"\x1bOP"):  # Escape, Up and F1 count as presses and type nothing
                os.write(ours, key)
                assert reader.stdout.readline() == "KeyPressed()\n"
            os.write(ours, "猫\x7fes\r".encode())
            assert "text='yes'" in next(line for line in reader.stdout if "Typed" in line)
            os.write(ours, b"\x04") if ending == "end of input" else reader.send_signal(getattr(signal, ending))
            reader.wait(30)
        finally:
            reader.kill()
    assert termios.tcgetattr(terminal) == before
    os.close(ours)
    os.close(terminal)


# Gives the reader a controlling terminal and a process group of its own in the foreground, as a shell does.
SHELL = """
import fcntl, os, signal, termios
os.setsid()
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
if child := os.fork():
    while os.WIFSTOPPED(os.waitpid(child, os.WUNTRACED)[1]):
        print("stopped, echo", bool(termios.tcgetattr(0)[3] & termios.ECHO), flush=True)
        os.kill(child, signal.SIGCONT)
    print("ended, echo", bool(termios.tcgetattr(0)[3] & termios.ECHO), flush=True)
    os._exit(0)
os.setpgid(0, 0)
signal.signal(signal.SIGTTOU, signal.SIG_IGN)
signal.signal(signal.SIGTSTP, signal.SIG_DFL)
signal.signal(signal.SIGINT, signal.default_int_handler)
os.tcsetpgrp(0, os.getpid())
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_ctrl_z_and_ctrl_c_give_the_terminal_back():
    ours, terminal = os.openpty()
    command = [sys.executable, "-c", SHELL + READER]
    with subprocess.Popen(command, stdin=terminal, stdout=subprocess.PIPE, text=True) as shell:
        try:
            assert shell.stdout.readline() == "ready\n"
            for key, then in (("\x1a", "stopped, echo True"), ("y", "KeyPressed()"), ("\x03", "ended, echo True")):
                os.write(ours, key.encode())
                assert shell.stdout.readline() == f"{then}\n"
        finally:
            os.close(ours)
            os.close(terminal)


def test_a_pipe_is_read_without_the_terminal_library():
    program = READER + "import sys; print('prompt_toolkit' in sys.modules)"
    result = subprocess.run([sys.executable, "-c", program], input="yes\n", capture_output=True, text=True, check=True)
    assert "text='yes'" in result.stdout and result.stdout.endswith("False\n")
