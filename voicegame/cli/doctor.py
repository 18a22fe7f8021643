"""`voicegame doctor`: speaks and prints what works, and how to fix what does not."""

import queue
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

import click

from voicegame.core.hearing import Expectation
from voicegame.core.message import Listing, Message, Problem, say
from voicegame.language.wording import Wording, split_sentences
from voicegame.session.checks import (
    Finding,
    check_better_model,
    check_decks,
    check_log,
    check_models,
    check_saves,
    check_voices,
    fault,
)
from voicegame.session.device_choice import DeviceChoice, device_options
from voicegame.speech.audio.device import LOST_AFTER, driver_logs_hidden
from voicegame.speech.audio.device_monitor import DeviceMonitor, Sides
from voicegame.speech.audio.frames import Frame
from voicegame.speech.audio.samples import Samples
from voicegame.speech.input.dead_air import NOTHING
from voicegame.speech.input.vad import SpeechDetector
from voicegame.speech.models.locate import find_recogniser
from voicegame.speech.output.choose import voice_makers
from voicegame.speech.output.fallback import FallbackVoice
from voicegame.speech.recognisers import ENGINES, load_recogniser
from voicegame.speech.worker import NO_RUNTIME, RecogniserWorker
from voicegame.storage.language_choice import chosen_language
from voicegame.ui.command_line import Command
from voicegame.ui.usage import usage

LISTEN_SECONDS = 8.0
ECHO_SECONDS = 0.4  # after our own voice, which must not pass the microphone's test


@click.command(cls=Command, help=usage("usage-doctor"))
@click.option("--silent", is_flag=True, help=usage("usage-silent"))
@click.option("--lang", metavar="CODE", help=usage("usage-lang"))
@click.option("--engine", type=click.Choice(list(ENGINES)), help=usage("usage-engine"))
@click.option("--model", type=Path, metavar="FOLDER", help=usage("usage-model"))
@device_options
def doctor(
    silent: bool, lang: str | None, engine: str | None, model: Path | None, microphone: str | None, speaker: str | None
) -> None:
    language = chosen_language(lang)
    with driver_logs_hidden(), ExitStack() as cleanup:
        checks = _Checks(language, DeviceChoice(microphone, speaker), cleanup, silent=silent)
        checks.report(checks.check_devices())
        checks.report(check_models(model))
        checks.report([checks.check_recogniser(engine, model)])
        checks.report(() if engine or model else check_better_model(language))
        checks.report(check_voices(language, Wording(language).text(say("doctor-say-something"))))
        checks.report([check_saves(), check_decks(), check_log()])
        checks.report(checks.check_microphone())
        checks.tell(say("doctor-verdict", faults=checks.faults))
        checks.finish_speaking()
    sys.exit(1 if checks.faults else 0)


class _Checks:
    def __init__(self, language: str, choice: DeviceChoice, cleanup: ExitStack, *, silent: bool) -> None:
        self.faults = 0
        self._wording = Wording(language)
        self._cleanup = cleanup
        self._silent = silent
        self._recogniser: RecogniserWorker | None = None
        self._voice = FallbackVoice(voice_makers(language))
        cleanup.callback(self._voice.close)
        self._frames: queue.SimpleQueue[Frame] = queue.SimpleQueue()
        self._sides = Sides()
        self._monitor = DeviceMonitor(Sides(microphone=True, speaker=True), choice.names, self._frames.put)
        cleanup.callback(self._monitor.close)
        self._monitor.start(self._devices_changed)
        choice.remember_found(self._sides)

    def report(self, findings: Iterable[Finding]) -> None:
        for finding in findings:
            self.faults += finding.fault
            self.tell(finding.message)

    def tell(self, message: Message) -> None:
        text = self._wording.text(message)
        encoding = sys.stdout.encoding or "utf-8"
        click.echo(text.encode(encoding, "replace").decode(encoding))
        if self._sides.speaker and not self._silent:
            playback = self._monitor.playback
            with suppress(Problem):  # the voices have a check of their own
                for sentence in split_sentences(text):
                    playback.add(self._voice.synthesise(sentence).at(playback.rate))

    def finish_speaking(self) -> None:
        ends_at = self._monitor.playback.ends_at
        for frame in self._incoming_frames() if ends_at else ():
            if frame.played >= ends_at or not self._sides.speaker:
                return

    def check_devices(self) -> Iterator[Finding]:
        sides, listed = self._sides, self._monitor.listed
        if self._monitor.impossible:
            yield fault(say("doctor-no-portaudio"))
            return
        if listed is None:
            yield fault(say("doctor-devices-frozen"))
            return
        if listed["input"]:
            yield Finding(say("doctor-microphones", names=Listing(listed["input"])))
        if listed["output"]:
            yield Finding(say("doctor-speakers", names=Listing(listed["output"])))
        if not sides.microphone:
            yield fault(say("doctor-no-microphone"))
        elif sides.absent.microphone:
            yield fault(say("doctor-microphone-absent", name=sides.absent.microphone))
        if not sides.speaker:
            yield fault(say("doctor-no-speaker"))
        elif sides.absent.speaker:
            yield fault(say("doctor-speaker-absent", name=sides.absent.speaker))

    def check_recogniser(self, engine: str | None, folder: Path | None) -> Finding:
        try:
            model = find_recogniser(self._wording.code, engine, folder)
            if model is None:
                return fault(say("doctor-no-model"))
            worker = self._cleanup.enter_context(RecogniserWorker(partial(load_recogniser, model.engine, model.folder)))
            worker.start()
        except Problem as problem:
            if problem.message == NO_RUNTIME:
                return fault(NO_RUNTIME)
            return fault(say("doctor-recogniser-broken", why=problem.message))
        self._recogniser = worker
        return Finding(say("doctor-recogniser-works", name=model.folder.name))

    def check_microphone(self) -> Iterator[Finding]:
        if not self._sides.microphone:
            return
        detector = SpeechDetector()
        self.finish_speaking()
        while not self._frames.empty():
            self._frames.get()
        self.tell(say("doctor-say-something"))
        self.finish_speaking()
        seconds, loudest = 0.0 if self._silent else -ECHO_SECONDS, 0.0
        for frame in self._incoming_frames():
            seconds += frame.seconds
            if seconds > 0:
                loudest = max(loudest, abs(frame.microphone).max())
                if segment := detector.feed(frame.microphone):
                    yield self._recognised(segment.audio)
                    return
            if seconds > LISTEN_SECONDS and not detector.talking:
                yield fault(say("doctor-only-zeros") if loudest < NOTHING else say("doctor-no-speech"))
                return
        yield fault(say("doctor-devices-frozen"))

    def _recognised(self, audio: Samples) -> Finding:
        anything = Expectation(self._wording.code, (), open_ended=True)
        try:
            words = self._recogniser.recognise(audio, anything).transcript if self._recogniser else ""
        except Problem as problem:
            return fault(say("doctor-recogniser-broken", why=problem.message))
        return Finding(say("doctor-heard", words=words) if words else say("doctor-heard-speech"))

    def _incoming_frames(self) -> Iterator[Frame]:
        """Ends if the device stops."""
        with suppress(queue.Empty):
            while True:
                yield self._frames.get(timeout=LOST_AFTER)

    def _devices_changed(self, sides: Sides) -> None:
        self._sides = sides
