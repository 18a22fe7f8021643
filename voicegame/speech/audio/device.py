"""The microphone and the speaker, through PortAudio."""

import atexit
import contextlib
import os
import queue
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeAlias, get_args

import numpy as np
import soxr

from voicegame.core.message import Problem, say
from voicegame.speech.audio.frames import Frame, Framer
from voicegame.speech.audio.playback import Playback
from voicegame.speech.audio.reference import Reference
from voicegame.speech.audio.samples import Samples

USUAL_RATE = 48_000
BLOCK_SECONDS = 0.02
BUFFER_SECONDS = 0.06  # less crackles while a recogniser takes every core; more delays each reply
MOST_BLOCKS_APART = 50
LOST_AFTER = 3.0  # seconds without a block; a device that vanishes or freezes raises nothing

Side: TypeAlias = Literal["input", "output"]


@dataclass(frozen=True)
class Names:
    """Part of each device's name. Empty means the system's default."""

    microphone: str = ""
    speaker: str = ""

    def only(self, *, microphone: bool, speaker: bool) -> "Names":
        return Names(self.microphone if microphone else "", self.speaker if speaker else "")


DEFAULTS = Names()
NO_PORTAUDIO = say("sound-no-portaudio")


class FalseStart(Problem):
    """PortAudio gave up on a stream before its first block. With ALSA's PulseAudio plugin, a second try works."""


def portaudio() -> Any:
    try:
        import sounddevice
    except (OSError, ImportError) as error:
        raise Problem(NO_PORTAUDIO) from error
    except Exception as error:  # importing starts PortAudio, and the class of that error is lost with the module
        raise Problem(say("sound-no-device")) from error
    atexit.unregister(sounddevice._exit_handler)  # it would wait for ever for a frozen device
    return sounddevice


def rescan() -> None:
    """PortAudio lists devices only as it starts. No stream may be open."""
    sounddevice = portaudio()
    try:
        if sounddevice._initialized:  # not after a start that failed
            sounddevice._terminate()
        sounddevice._initialize()
    except sounddevice.PortAudioError as error:
        raise Problem(say("sound-no-device")) from error


def device_names(side: Side) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each["name"] for each in _devices(side)))


def default_names() -> Names:
    """The whole names of the system's default devices; empty where it has none."""
    names = {each["index"]: each["name"] for each in portaudio().query_devices()}
    return Names(*(names.get(index, "") for index in portaudio().default.device))


def devices_named(names: Names) -> tuple[dict[Side, int | None], Names]:
    """The devices to open, where None is the default, and the names that matched nothing.

    Windows lists each device once for each host API, and one stream cannot span two of those. So both come from the
    API that has most of the names, which is the default API if that has as many.
    """
    sounddevice = portaudio()
    parts: dict[Side, str] = dict(zip(get_args(Side), (names.microphone, names.speaker), strict=True))
    apis = sounddevice.query_hostapis()
    found = [{side: _named(part, side, api) for side, part in parts.items()} for api in range(len(apis))]
    if all(index is None for each in found for index in each.values()):
        return dict.fromkeys(parts), names
    usual = sounddevice.default.hostapi
    api = min(range(len(apis)), key=lambda api: (list(found[api].values()).count(None), api != usual))
    chosen, absent = found[api], dict.fromkeys(parts, "")
    for side in (side for side in parts if chosen[side] is None):
        default = apis[api][f"default_{side}_device"]
        chosen[side], absent[side] = default if default >= 0 else None, parts[side]
    return chosen, Names(*absent.values())


def _named(part: str, side: Side, api: int) -> int | None:
    """The shortest name that holds `part`, so that a whole name always picks its own device."""
    names = {each["index"]: each["name"] for each in _devices(side) if each["hostapi"] == api}
    matches = [index for index, name in names.items() if part and part.casefold() in name.casefold()]
    return min(matches, key=lambda index: len(names[index]), default=None)


def _devices(side: Side) -> list[dict[str, Any]]:
    return [each for each in portaudio().query_devices() if each[f"max_{side}_channels"]]


class SoundDevice:
    """Opens as much of what is asked for as the machine has, and raises a Problem if that is nothing.

    Frames flow at the pace of the device whichever sides are open; a missing side is silence.
    Any call may block for as long as a device is frozen.
    """

    def __init__(
        self, *, microphone: bool, speaker: bool, names: Names = DEFAULTS, playback: Playback | None = None
    ) -> None:
        self._portaudio = sounddevice = portaudio()
        self._blocks: queue.SimpleQueue[tuple[Samples, Samples, int, bool] | None] = queue.SimpleQueue()
        self._flowing = threading.Event()
        self._closed = False
        self._takes_over = playback is not None
        self.gave_up = False  # PortAudio ended a stream, as it may after any underrun; the device is often still there
        self._played: deque[Samples] = deque(maxlen=MOST_BLOCKS_APART)  # by a separate stream, since the last recording
        wanted = names.only(microphone=microphone, speaker=speaker)
        self._chosen, self.absent = devices_named(wanted)  # the default stands in for those that are absent
        duplex = self._open_duplex() if microphone and speaker else None
        self._input = duplex or (self._open("input", sounddevice.InputStream, self._record) if microphone else None)
        self._output = duplex or (self._open("output", sounddevice.OutputStream, self._play) if speaker else None)
        self._streams = [duplex] if duplex else [stream for stream in (self._input, self._output) if stream]
        self.has_microphone = self._input is not None
        self.has_speaker = self._output is not None
        if not self._streams:
            raise Problem(say("sound-no-device"))
        rate = round(self._streams[-1].samplerate)
        self.playback = playback or Playback(rate)
        self._pull = self.playback.pull if rate == self.playback.rate else _Resampled(self.playback, rate).pull
        self._pulled_at = time.monotonic()
        round_trip = sum(duplex.latency) if duplex else sum(stream.latency for stream in self._streams)
        self._in_flight = round(round_trip * self.playback.rate)

    def start(self, on_frame: Callable[[Frame], None], on_lost: Callable[[], None]) -> None:
        """Returns once sound flows. Both functions are called from another thread."""
        try:
            for stream in self._streams:
                stream.start()
        except self._portaudio.PortAudioError as error:
            raise Problem(say("sound-no-device")) from error
        self._pulled_at = time.monotonic()
        deadline = self._pulled_at + LOST_AFTER
        while not self._flowing.wait(BLOCK_SECONDS):
            if not all(stream.active for stream in self._streams):
                raise FalseStart(say("sound-no-device"))
            if time.monotonic() > deadline:
                raise Problem(say("sound-no-device"))
        threading.Thread(target=self._pass_on, args=(on_frame, on_lost), name="frames", daemon=True).start()

    def close(self) -> None:
        self._closed = True
        self._blocks.put(None)
        for stream in self._streams:
            stream.close()

    def _open_duplex(self) -> Any:
        """One stream keeps both signals in step. The speaker's rate comes first, since that is the one heard."""
        stream = self._portaudio.Stream
        return self._open("output", stream, self._exchange) or self._open("input", stream, self._exchange)

    def _open(self, rate_of: Side, stream: Any, callback: Callable[..., None]) -> Any:
        device = tuple(self._chosen.values()) if stream is self._portaudio.Stream else self._chosen[rate_of]
        for rate in (None, USUAL_RATE):  # a driver may name a default that its device refuses
            with contextlib.suppress(self._portaudio.PortAudioError, ValueError):
                rate = rate or self._portaudio.query_devices(self._chosen[rate_of], rate_of)["default_samplerate"]
                return stream(
                    device=device,
                    samplerate=rate,
                    blocksize=round(rate * BLOCK_SECONDS),
                    latency=BUFFER_SECONDS,
                    channels=1,
                    dtype="float32",
                    callback=callback,
                    finished_callback=self._give_up,
                )
        return None

    # PortAudio's callbacks only copy and queue. `dropout` is true after an underflow or an overflow.

    def _exchange(self, recorded: Samples, to_play: Samples, count: int, _: object, dropout: object) -> None:
        self._queue(recorded[:, 0].copy(), self._fill(to_play, count), dropout)

    def _record(self, recorded: Samples, count: int, _: object, dropout: object) -> None:
        played = [self._played.popleft() for _ in range(len(self._played))]
        silence = np.zeros(0 if self.has_speaker else count, np.float32)
        self._queue(recorded[:, 0].copy(), np.concatenate([silence, *played]), dropout)

    def _play(self, to_play: Samples, count: int, _: object, dropout: object) -> None:
        block = self._fill(to_play, count)
        if self.has_microphone:
            self._played.append(block)
        else:
            self._queue(np.zeros(count, np.float32), block, dropout)

    def _give_up(self) -> None:
        self.gave_up = True
        self._blocks.put(None)

    def _fill(self, to_play: Samples, count: int) -> Samples:
        to_play[:, 0] = block = self._pull(count)
        self._pulled_at = time.monotonic()
        return block

    def _queue(self, microphone: Samples, speaker: Samples, dropout: object) -> None:
        after_a_gap = self._takes_over and not self._flowing.is_set()
        self._blocks.put((microphone, speaker, self.playback.position, bool(dropout) or after_a_gap))
        self._flowing.set()

    def _pass_on(self, on_frame: Callable[[Frame], None], on_lost: Callable[[], None]) -> None:
        rates = [round(stream.samplerate) for stream in self._streams]
        framer = Framer(rates[0])
        reference = Reference(rates[1], rates[0]) if len(rates) == 2 else None
        with contextlib.suppress(queue.Empty):
            while len(self._streams) == 1 or time.monotonic() - self._pulled_at < LOST_AFTER:
                if (block := self._blocks.get(timeout=LOST_AFTER)) is None:
                    break
                microphone, speaker, position, dropout = block
                if reference:
                    speaker, slipped = reference.beside(len(microphone), speaker)
                    dropout |= slipped
                for frame in framer.push(microphone, speaker, position - self._in_flight, dropout=dropout):
                    on_frame(frame)
        if not self._closed:
            on_lost()


class _Resampled:
    """Feeds a speaker whose rate is not that of the one it replaces."""

    def __init__(self, playback: Playback, rate: int) -> None:
        self._playback = playback
        self._resampler = soxr.ResampleStream(playback.rate, rate, 1, dtype="float32")
        self._ready = np.zeros(0, np.float32)

    def pull(self, count: int) -> Samples:
        while len(self._ready) < count:
            self._ready = np.concatenate([self._ready, self._resampler.resample_chunk(self._playback.pull(count))])
        block, self._ready = self._ready[:count], self._ready[count:]
        return block


@contextlib.contextmanager
def driver_logs_hidden() -> Iterator[None]:
    """ALSA and PortAudio write to standard error from C. Python's own `sys.stderr` keeps working."""
    python_stderr = sys.stderr
    try:
        screen = os.dup(2)
    except OSError:  # started with no standard error: nothing to hide
        yield
        return
    with os.fdopen(screen, "w", 1, errors="backslashreplace") as reopened, Path(os.devnull).open("w") as nowhere:
        os.dup2(nowhere.fileno(), 2)
        if python_stderr is sys.__stderr__:
            sys.stderr = reopened
        try:
            yield
        finally:
            sys.stderr = python_stderr
            os.dup2(screen, 2)
