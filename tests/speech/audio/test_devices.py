"""The devices, on a stand-in for sounddevice that lists them as Windows does. Windows itself is untested."""

import builtins
import queue
import sys
import threading
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest

from voicegame.speech.audio import device_monitor
from voicegame.speech.audio.device import Names, SoundDevice
from voicegame.speech.audio.device_monitor import DeviceMonitor, Sides

BOTH = Sides(microphone=True, speaker=True)
DEVICES = [  # MME cuts names at 31 characters
    (0, "input", "Microphone (Realtek Audio)"),
    (0, "input", "Headset Microphone (Jabra Evolv"),
    (0, "output", "Speakers (Realtek Audio)"),
    (0, "output", "Headphones (Jabra Evolve 20)"),
    (1, "input", "Headset Microphone (Jabra Evolve 20)"),
    (1, "output", "Speakers (Realtek Audio)"),
    (2, "input", "Mic (Jabra)"),
    (2, "output", "Speakers (Realtek)"),
]


class PortAudioError(Exception):
    pass


class FakeSounddevice:
    """As PortAudio does, it reads the defaults only as it starts, and refuses one stream across two host APIs."""

    PortAudioError = PortAudioError

    def __init__(self):
        self.system_default, self.broken, self.duplex, self.streams = [0, 2], False, True, []
        self.Stream = lambda **options: self._stream(**options)
        self.InputStream = self.OutputStream = self._stream
        self._initialized = 0
        self._initialize()

    def _exit_handler(self):
        pass

    def _initialize(self):
        if self.broken:
            raise PortAudioError("Error initializing PortAudio")
        self._initialized += 1
        self.default = SimpleNamespace(device=list(self.system_default), hostapi=0)

    def _terminate(self):
        self.query_hostapis()
        self._initialized -= 1

    def query_hostapis(self):
        if not self._initialized:
            raise PortAudioError("PortAudio not initialized")
        pairs = [self.default.device, (4, 5), (6, 7)]
        return [{"default_input_device": first, "default_output_device": second} for first, second in pairs]

    def query_devices(self, device=None, kind=None):
        self.query_hostapis()
        if kind:
            return {"default_samplerate": 16_000 if kind == "input" else 48_000}
        none = {"max_input_channels": 0, "max_output_channels": 0}
        return [
            none | {"index": index, "name": name, "hostapi": api, f"max_{side}_channels": 2}
            for index, (api, side, name) in enumerate(DEVICES)
        ]

    def _stream(self, device, samplerate, blocksize, callback, **_):
        def block():
            return np.zeros((blocksize, 1), np.float32)

        duplex = isinstance(device, tuple)
        if duplex:
            device = tuple(
                usual if own is None else own for own, usual in zip(device, self.default.device, strict=True)
            )
            if not self.duplex or DEVICES[device[0]][0] != DEVICES[device[1]][0]:
                raise PortAudioError("Illegal combination of I/O devices")

        def tick():
            callback(*[block() for _ in range(1 + duplex)], blocksize, None, False)

        stream = SimpleNamespace(device=device, samplerate=samplerate, active=True, start=tick, tick=tick, close=bool)
        stream.latency = (0.06, 0.06) if duplex else 0.06
        self.streams.append(stream)
        return stream


@pytest.fixture
def system(monkeypatch):
    fake = FakeSounddevice()
    monkeypatch.setitem(sys.modules, "sounddevice", fake)
    return fake


@pytest.fixture
def monitor(system, monkeypatch):
    """Its scout is in this process, where the stand-in is."""

    def nearby(make):
        return SimpleNamespace(call=lambda method, *arguments: getattr(make(), method)(*arguments), close=bool)

    monkeypatch.setattr(device_monitor, "Worker", nearby)
    monkeypatch.setattr(device_monitor, "POLL_EVERY", 0.01)
    monkeypatch.setattr(device_monitor, "STREAMS_STAY_PUT", True)
    with closing(DeviceMonitor(BOTH, Names(), lambda frame: None)) as monitor:
        yield monitor


def reports_of(monitor):
    reports = queue.SimpleQueue()
    monitor.start(reports.put)
    return lambda: reports.get(timeout=20)


@pytest.mark.parametrize(
    ("names", "opened", "absent"),
    [
        (Names("jabra"), (1, 2), Names()),
        (Names("jabra", "headphones"), (1, 3), Names()),
        (Names("Headset Microphone (Jabra Evolve 20)"), (4, 5), Names()),
        (Names("jabra", "television"), (1, 2), Names(speaker="television")),
    ],
)
def test_named_devices_share_one_stream(system, names, opened, absent):
    assert SoundDevice(microphone=True, speaker=True, names=names).absent == absent
    assert [stream.device for stream in system.streams] == [opened]


def test_with_two_streams_the_frames_still_hold_what_was_played(system):
    system.duplex, frames = False, queue.SimpleQueue()
    with closing(SoundDevice(microphone=True, speaker=True)) as device:
        device.start(frames.put, lambda: None)
        device.playback.add(np.full(48_000, 0.5, np.float32))
        for number in range(40):
            for stream in system.streams[:: 1 if number % 3 else -1]:
                stream.tick()
        settled = [frames.get(timeout=20) for _ in range(20)][8:]
    np.testing.assert_allclose([frame.speaker for frame in settled], 0.5, atol=0.01)
    assert not any(frame.dropout for frame in settled)


def test_a_new_default_is_followed(system, monitor):
    next_report = reports_of(monitor)
    assert next_report() == BOTH
    system.system_default = [1, 3]
    assert next_report() == BOTH
    assert [stream.device for stream in system.streams] == [(0, 2), (1, 3)]


def test_sound_comes_after_portaudio_failed_at_import(monitor, monkeypatch):
    real_import, mended = builtins.__import__, threading.Event()

    def failing(name, *arguments, **options):
        if name == "sounddevice" and not mended.is_set():
            raise PortAudioError("Error initializing PortAudio")
        return real_import(name, *arguments, **options)

    monkeypatch.setattr(builtins, "__import__", failing)
    next_report = reports_of(monitor)
    assert (next_report(), monitor.impossible) == (Sides(), None)
    mended.set()
    assert next_report() == BOTH


def test_sound_returns_after_portaudio_failed_at_a_rescan(system, monitor):
    next_report = reports_of(monitor)
    assert next_report() == BOTH
    system.broken = True
    monitor._wake.set()  # as a lost device does
    assert next_report() == Sides()
    system.broken = False
    assert next_report() == BOTH
