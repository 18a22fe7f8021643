"""A private PulseAudio that gives PortAudio a real microphone and speaker, with no hardware."""

import contextlib
import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pytest

from voicegame.speech.audio.samples import Sound

RATE = 48_000
RAW = ["--raw", "--format=float32le", "--channels=1", "--latency-msec=40"]

_MODULES = f"""\
load-module module-native-protocol-unix socket={{folder}}/socket auth-anonymous=1
load-module module-null-sink sink_name=speaker rate={RATE} channels=1 format=s16le norewinds=1
load-module module-null-sink sink_name=room rate={RATE} channels=1 format=s16le norewinds=1
load-module module-remap-source source_name=microphone master=room.monitor
set-default-sink speaker
set-default-source microphone
"""


def sealed_environment(folder: Path) -> dict[str, str]:
    """Reaches no sound card but a server whose socket is in `folder`. With none there, there is no device."""
    (folder / "client.conf").write_text("autospawn = no\nenable-shm = no\n")
    (folder / "alsa.conf").write_text("pcm.default { type pulse }\nctl.default { type pulse }\n")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("PULSE_")}
    return inherited | {
        "PULSE_SERVER": f"unix:{folder}/socket",
        "PULSE_CLIENTCONFIG": f"{folder}/client.conf",
        "PULSE_COOKIE": f"{folder}/cookie",
        "ALSA_CONFIG_PATH": f"{folder}/alsa.conf",
        "XDG_RUNTIME_DIR": str(folder),
        "JACK_NO_START_SERVER": "1",
        "JACK_DEFAULT_SERVER": folder.name,
        "VOICEGAME_HOME": f"{folder}/home",
    }


class Rig:
    """A process that is given `environment` has this rig as its default input and output."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.environment = sealed_environment(folder)
        (folder / "rig.pa").write_text(_MODULES.format(folder=folder))
        (folder / "daemon.conf").write_text("flat-volumes = no\n")
        self._launch()

    def _launch(self) -> None:
        folder = self.folder
        no_bus = f"unix:path={folder}/no-bus"
        private = {
            "HOME": str(folder),
            "XDG_CONFIG_HOME": str(folder),
            "PULSE_CONFIG": f"{folder}/daemon.conf",
            "DBUS_SESSION_BUS_ADDRESS": no_bus,
            "DBUS_SYSTEM_BUS_ADDRESS": no_bus,
        }
        flags = "--daemonize=no --exit-idle-time=-1 --use-pid-file=no --realtime=no --high-priority=no --disable-shm"
        with (folder / "log").open("w") as log:
            self.server = subprocess.Popen(
                ["pulseaudio", "-n", "-F", folder / "rig.pa", *flags.split()],
                env=self.environment | private,
                stdout=log,
                stderr=log,
            )

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + 30
        while self._pactl("get-default-source") != "microphone":
            assert self.server.poll() is None and time.monotonic() < deadline, (self.folder / "log").read_text()
            time.sleep(0.05)

    def speak(self, sound: Sound) -> None:
        """Into the microphone. Returns when it is over."""
        command = ["pacat", "--device=room", f"--rate={sound.rate}", *RAW]
        subprocess.run(command, input=sound.samples.tobytes(), env=self.environment, check=True, timeout=60)

    def leak_speaker_into_microphone(self, milliseconds: int = 60) -> None:
        route = ["source=speaker.monitor", "sink=room", f"latency_msec={milliseconds}", "adjust_time=0"]
        assert self._pactl("load-module", "module-loopback", *route).isdigit()

    @contextlib.contextmanager
    def tape(self) -> Iterator["Tape"]:
        """Records the speaker."""
        path = self.folder / "speaker.raw"
        command = ["parec", "--device=speaker.monitor", f"--rate={RATE}", *RAW]
        with path.open("wb") as file, subprocess.Popen(command, stdout=file, env=self.environment) as recorder:
            try:
                yield Tape(path)
            finally:
                recorder.kill()

    def unplug(self) -> None:
        self.server.kill()
        self.server.wait()

    def plug_in(self) -> None:
        self._launch()
        self.wait_until_ready()

    @contextlib.contextmanager
    def frozen(self) -> Iterator[None]:
        self.server.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.server.send_signal(signal.SIGCONT)

    def mute(self, muted: bool) -> None:
        self._pactl("set-source-mute", "microphone", str(int(muted)))

    def offer(self, *, microphone: bool = True, speaker: bool = True, headset: bool = False) -> None:
        """Sets what a program finds when it next looks."""
        sides = "capture.pcm { type pulse } " * microphone + "playback.pcm { type pulse } " * speaker
        lines = ["ctl.default { type pulse }", f"pcm.default {{ type asym {sides}}}"]
        lines += ["pcm.usb_headset { type pulse }"] * headset
        (self.folder / "new.conf").write_text("\n".join(lines) + "\n")
        (self.folder / "new.conf").replace(self.folder / "alsa.conf")

    def _pactl(self, *words: str) -> str:
        done = subprocess.run(["pactl", *words], env=self.environment, capture_output=True, text=True, timeout=30)
        return done.stdout.strip()


class Tape:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._taken = 0

    @property
    def seconds(self) -> float:
        return self._taken / RATE

    def take(self) -> Sound:
        """What the speaker has played since the last call."""
        count = self._path.stat().st_size // 4 - self._taken
        samples = np.fromfile(self._path, np.float32, count, offset=self._taken * 4)
        self._taken += count
        return Sound(samples, RATE)


@contextlib.contextmanager
def running_rig() -> Iterator[Rig]:
    if not (shutil.which("pulseaudio") and shutil.which("pactl")):
        pytest.skip("needs pulseaudio, pulseaudio-utils and libasound2-plugins")
    with tempfile.TemporaryDirectory(prefix="rig") as folder:  # not tmp_path: a socket's path must be short
        rig = Rig(Path(folder))
        try:
            rig.wait_until_ready()
            yield rig
        finally:
            rig.unplug()
