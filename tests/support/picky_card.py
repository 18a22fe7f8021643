"""Runs `python -m voicegame ...` with a driver that names 44.1 kHz as its default, opens only at 48 kHz, and
whose first stream dies as it starts, and its second a second later.

The card is real, and only the faults are simulated: with ALSA's own fixed-rate plugin in front of PulseAudio, PortAudio
passes no sound, and real streams rarely die.
"""

import sys
from itertools import count

import sounddevice

from voicegame.cli.main import main

_open, _start, _query = sounddevice._StreamBase.__init__, sounddevice._StreamBase.start, sounddevice.query_devices
_blocks = count()


def _open_at_48_khz(stream, *arguments, callback, samplerate=None, **options):
    def dying_once(*block):
        if next(_blocks) == 50:
            raise sounddevice.CallbackAbort
        callback(*block)

    if samplerate != 48_000:
        raise sounddevice.PortAudioError("Invalid sample rate")
    _open(stream, *arguments, callback=dying_once, samplerate=samplerate, **options)


def _start_next_time(stream):
    sounddevice._StreamBase.start = _start


def _misleading(*arguments):
    found = _query(*arguments)
    return found | {"default_samplerate": 44_100.0} if isinstance(found, dict) else found


sounddevice._StreamBase.__init__, sounddevice.query_devices = _open_at_48_khz, _misleading
sounddevice._StreamBase.start = _start_next_time
del sys.argv[1 : sys.argv.index("voicegame") + 1]
main()
