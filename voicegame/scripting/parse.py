"""From a script's text to its steps."""

import re
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from voicegame.core.message import Listing, Problem, say
from voicegame.scripting import steps
from voicegame.scripting.steps import Action, Check, Options, Script, Step, Verb
from voicegame.speech.recognisers import ENGINES
from voicegame.storage.decoding import decoded
from voicegame.ui.command_line import Command

VERSION = "1"
MAX_KILOBYTES = 100
MAX_SPOKEN_CHARACTERS = 500
MAX_PAUSE_SECONDS = 600
MAX_ECHO_SECONDS = 2
QUIETEST_DB, LOUDEST_DB = -99, 20
VOICE_ENGINES = ("espeak-ng", "flite", "piper")

_CHECK = re.compile(r"(must not|must|never) (\w+)")
_GAP = re.compile(r"\[([^]]*)\]")


@contextmanager
def blamed_on(script: str, line: int) -> Iterator[None]:
    """Adds the place to any Problem."""
    try:
        yield
    except Problem as problem:
        raise type(problem)(say("script-at-line", file=script, line=str(line), what=problem.message)) from problem


def read_script(path: Path) -> Script:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_KILOBYTES * 1000 + 1)
        if len(content) > MAX_KILOBYTES * 1000:
            raise Problem(say("script-too-large", file=str(path), kilobytes=MAX_KILOBYTES))
        text = decoded(content)
    except FileNotFoundError as error:
        raise Problem(say("script-missing", file=str(path))) from error
    except (OSError, ValueError) as error:
        raise Problem(say("script-unreadable", file=str(path))) from error
    return parse_script(text, str(path), path.parent)


def parse_script(text: str, name: str, folder: Path) -> Script:
    """Paths in the script are relative to `folder`."""
    options = Options()
    found: list[Step] = []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line.startswith("#"):
            continue
        keyword, _, argument = line.partition(":")
        keyword, argument = " ".join(keyword.lower().split()), argument.strip()
        with blamed_on(name, number):
            if "\0" in line:
                raise Problem(say("script-unreadable", file=name))
            if keyword == "version":
                if argument != VERSION:
                    raise Problem(say("script-other-version", version=VERSION))
            elif keyword == "options":
                if found or options.line:
                    raise Problem(say("script-options-late"))
                options = _options(argument, folder, number)
            else:
                found.append(Step(number, line, _action(keyword, argument, folder)))
    if not found:
        raise Problem(say("script-empty", file=name))
    return Script(name, options, tuple(found))


def _action(keyword: str, argument: str, folder: Path) -> Action:
    if found := _CHECK.fullmatch(keyword):
        check = Check(_verb(found[2]), _phrases(argument) if argument else ())
        return steps.Never(check) if found[1] == "never" else steps.Must(check, happen=found[1] == "must")
    match keyword:
        case "voice":
            return steps.UseVoice(tuple(_voice(name.strip(), folder) for name in argument.split("|")))
        case "say":
            return _say(argument)
        case "type":
            return steps.Type(argument)
        case "play":
            return steps.Play(folder / argument)
        case "pause":
            return steps.Pause(_seconds(argument))
        case "interrupt":
            return steps.Interrupt(_seconds(argument))
        case "echo":
            delay, _, level = argument.partition(" ")
            if _seconds(delay) > MAX_ECHO_SECONDS:
                raise Problem(say("script-bad-echo", seconds=MAX_ECHO_SECONDS))
            return steps.Echo(float(delay), _decibels(level.strip() or "0"))
        case "noise":
            return steps.Noise(_decibels(argument))
        case "when asked":
            asked, arrow, answer = argument.partition("->")
            if not arrow:
                raise Problem(say("script-bad-rule"))
            return steps.When(_phrases(asked), _say(answer))
        case "play on":
            if argument and not re.fullmatch(r"[1-9][0-9]{0,2}", argument):
                raise Problem(say("script-bad-turns"))
            return steps.PlayOn(int(argument) if argument else None)
    raise Problem(say("script-unknown-step", step=keyword[:40]))


def _options(argument: str, folder: Path, line: int) -> Options:
    engine = click.Option(["--engine"], type=click.Choice(list(ENGINES)))
    parser = Command(None, params=[engine, click.Option(["--model"], metavar="FOLDER")], add_help_option=False)
    try:
        words = shlex.split(argument.replace("\\", "\\\\"))  # a backslash is part of a Windows path
    except ValueError as error:
        raise Problem(say("script-open-quote")) from error
    parsed = parser.make_context(None, words, ignore_unknown_options=True)
    model = parsed.params["model"]
    return Options(tuple(parsed.args), parsed.params["engine"], folder / model if model else None, line, folder)


def _verb(word: str) -> Verb:
    try:
        return Verb(word)
    except ValueError:
        raise Problem(say("script-unknown-verb", verbs=Listing(tuple(map(str, Verb)), "or"))) from None


def _phrases(argument: str) -> tuple[str, ...]:
    phrases = tuple(phrase.strip() for phrase in argument.split("|"))
    if not all(any(map(str.isalnum, phrase)) for phrase in phrases):
        raise Problem(say("script-no-words"))
    return phrases


def _voice(argument: str, folder: Path) -> steps.VoiceName:
    engine, _, name = argument.partition(" ")
    name = name.strip()
    if engine not in VOICE_ENGINES:
        raise Problem(say("script-unknown-voice-engine", engines=Listing(VOICE_ENGINES, "or")))
    return steps.VoiceName(engine, str(folder / name) if name.endswith(".onnx") else name or None)


def _say(argument: str) -> steps.Say:
    if len(argument) > MAX_SPOKEN_CHARACTERS:
        raise Problem(say("script-line-too-long", characters=MAX_SPOKEN_CHARACTERS))
    parts = [part.strip() for part in _GAP.split(argument)]  # words and gaps in turn
    if not any(map(str.isalnum, "".join(parts[::2]))):
        raise Problem(say("script-no-words"))
    return steps.Say(tuple(_seconds(part) if i % 2 else part for i, part in enumerate(parts) if part))


def _decibels(argument: str) -> float:
    level = re.fullmatch(r"([+-]?[0-9]{1,2})(?: ?dB)?", argument)
    if not level or int(level[1]) > LOUDEST_DB:
        raise Problem(say("script-bad-level", least=QUIETEST_DB, most=LOUDEST_DB))
    return float(level[1])


def _seconds(argument: str) -> float:
    if not re.fullmatch(r"[0-9]*\.?[0-9]+", argument) or float(argument) > MAX_PAUSE_SECONDS:
        raise Problem(say("script-bad-pause", seconds=MAX_PAUSE_SECONDS))
    return float(argument)
