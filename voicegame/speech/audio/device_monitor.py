"""Keeps the microphone and the speaker open through unplugging, freezing, plugging in and a change of default."""

import logging
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import cast, get_args

from voicegame.core.message import Message, Problem
from voicegame.speech.audio.device import (
    DEFAULTS,
    NO_PORTAUDIO,
    USUAL_RATE,
    FalseStart,
    Names,
    Side,
    SoundDevice,
    default_names,
    device_names,
    devices_named,
    rescan,
)
from voicegame.speech.audio.frames import Frame
from voicegame.speech.audio.playback import Playback
from voicegame.speech.worker import Worker

POLL_EVERY = 1.5  # seconds, while something is missing or the default may change
LAUNCH_TIMEOUT = 10.0  # seconds; a device that takes longer to open counts as missing until it has opened
REOPEN_TIMEOUT = 3.0
CLOSE_TIMEOUT = 2.0
MOST_FALSE_STARTS = 4
DROPOUTS_APART = 1.0  # seconds
STREAMS_STAY_PUT = sys.platform in ("win32", "darwin")  # Linux's sound servers move a stream to the new default

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Sides:
    microphone: bool = False
    speaker: bool = False
    absent: Names = DEFAULTS  # chosen devices for which the default stands in


class DeviceMonitor:
    """One thread of its own makes every call to PortAudio, since any of them can block on a frozen device."""

    def __init__(self, wanted: Sides, names: Names, on_frame: Callable[[Frame], None]) -> None:
        self.impossible: Message | None = None  # why no device can ever open
        self.listed: dict[Side, tuple[str, ...]] | None = None  # the names at launch, if the system answered
        self._wanted = wanted
        self._names = names.only(microphone=wanted.microphone, speaker=wanted.speaker)
        self._on_frame = on_frame
        self._on_change: Callable[[Sides], None] = lambda _: None
        self._playback: Playback | None = None
        self._device: SoundDevice | None = None
        self._sides = Sides()
        self._defaults = DEFAULTS  # as last seen
        self._reporting = threading.Lock()
        self._opened = threading.Event()
        self._wake = threading.Event()  # the device is lost, or we are closing
        self._closing = False
        self._dropout_at = float("-inf")
        self._scanner = Worker(DeviceScanner)
        self._thread = threading.Thread(target=self._run, name="devices", daemon=True)

    @property
    def playback(self) -> Playback:
        """The same one whichever speaker is open."""
        self._playback = self._playback or Playback(USUAL_RATE)
        return self._playback

    def start(self, on_change: Callable[[Sides], None]) -> None:
        """Reports what is open before it returns, and from another thread after each loss or return."""
        self._thread.start()
        self._opened.wait(LAUNCH_TIMEOUT)
        with self._reporting:
            self._on_change = on_change
            on_change(self._sides)

    def close(self) -> None:
        self._closing = True
        self._wake.set()
        self._scanner.close()
        self._thread.join(CLOSE_TIMEOUT)

    def _run(self) -> None:
        self._catching_errors(self._launch)
        self._opened.set()
        while not (self._closing or self.impossible):
            self._catching_errors(self._poll)
        if self._device:
            self._device.close()

    def _catching_errors(self, step: Callable[[], None]) -> None:
        """Whatever the sound system raises, it counts as having no devices until the scanner finds some."""
        try:
            step()
        except Exception as error:
            _log.exception("the sound system failed")
            if isinstance(error, Problem) and error.message == NO_PORTAUDIO:
                self.impossible = NO_PORTAUDIO
            self.listed = self.listed or dict.fromkeys(get_args(Side), ())
            self._report(Sides())

    def _launch(self) -> None:
        self.listed = {side: device_names(side) for side in get_args(Side)}
        self._defaults = default_names()
        self._open()

    def _poll(self) -> None:
        lost = self._wake.wait(POLL_EVERY)
        moved = not self._closing and not lost and self._default_moved()
        if (lost or moved or self._device_appeared()) and not self._closing:
            self._reopen(announce=moved or (lost and not self._is_isolated_dropout()))

    def _default_moved(self) -> bool:
        sides, names, before = self._sides, self._names, self._defaults
        microphone = sides.microphone and names.microphone == sides.absent.microphone  # not named, or not found
        speaker = sides.speaker and names.speaker == sides.absent.speaker
        if STREAMS_STAY_PUT and (microphone or speaker):
            with suppress(Problem):
                self._defaults = cast(Names, self._scanner.call("defaults"))
        now = self._defaults
        return (microphone and now.microphone != before.microphone) or (speaker and now.speaker != before.speaker)

    def _device_appeared(self) -> bool:
        wanted, sides = self._wanted, self._sides
        lacking = Sides(wanted.microphone and not sides.microphone, wanted.speaker and not sides.speaker, sides.absent)
        with suppress(Problem):
            return lacking != Sides() and bool(self._scanner.call("finds", lacking, self._names))
        return False

    def _reopen(self, *, announce: bool) -> None:
        frozen = threading.Timer(REOPEN_TIMEOUT, self._report, [Sides()])
        frozen.daemon = True
        frozen.start()
        try:
            device, self._device = self._device, None
            if device:
                device.close()
            self._wake.clear()
            rescan()
            self._defaults = default_names()
            self._open(frozen.cancel, even_if_same=announce)
        finally:
            frozen.cancel()

    def _is_isolated_dropout(self) -> bool:
        """A stream that ends by itself is replaced in a moment. That is not reported, unless it keeps happening."""
        if not (self._device and self._device.gave_up):
            return False
        before, self._dropout_at = self._dropout_at, time.monotonic()
        return self._dropout_at - before > DROPOUTS_APART

    def _open(self, before_report: Callable[[], None] = lambda: None, *, even_if_same: bool = False) -> None:
        self._device = device = working_device(
            self._wanted, self._names, self._playback, self._on_frame, self._wake.set
        )
        before_report()
        if device is None:
            self._report(Sides())
        else:
            self._playback = device.playback
            self._report(Sides(device.has_microphone, device.has_speaker, device.absent), even_if_same=even_if_same)

    def _report(self, sides: Sides, *, even_if_same: bool = False) -> None:
        with self._reporting:
            if (sides != self._sides or even_if_same) and not self._closing:
                self._sides = sides
                self._on_change(sides)


def working_device(
    wanted: Sides,
    names: Names,
    playback: Playback | None = None,
    on_frame: Callable[[Frame], None] = lambda _: None,
    on_lost: Callable[[], None] = lambda: None,
) -> SoundDevice | None:
    """Started. One frozen side stalls both, so each is then tried alone."""
    alone = [Sides(speaker=True), Sides(microphone=True)] if wanted.microphone and wanted.speaker else []
    for sides in [wanted, *alone]:
        for _ in range(MOST_FALSE_STARTS):
            try:
                device = SoundDevice(microphone=sides.microphone, speaker=sides.speaker, names=names, playback=playback)
            except Problem:
                return None
            try:
                device.start(on_frame, on_lost)
            except Problem as problem:
                device.close()
                if not isinstance(problem, FalseStart):
                    break
            else:
                return device
    return None


class DeviceScanner:
    """Looks for devices from a child process, because a rescan would close the streams that still work."""

    def defaults(self) -> Names:
        rescan()
        return default_names()

    def finds(self, lacking: Sides, names: Names) -> bool:
        rescan()
        still_absent = devices_named(names)[1]
        absent = lacking.absent
        if (absent.microphone and not still_absent.microphone) or (absent.speaker and not still_absent.speaker):
            return True
        if device := working_device(lacking, names):
            device.close()
        return device is not None
