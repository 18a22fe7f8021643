"""Waits 500 ms, transcribes with stock Whisper, synthesises, plays. It has our voice and our sound device.

It knows no game: each line of standard input is its reply to the next utterance.
"""

import json
import queue
import sys

import psutil

from peers.plain import Endpointer
from peers.stock_whisper import StockWhisper
from voicegame.core.hearing import Expectation
from voicegame.speech.audio.device import DEFAULTS, driver_logs_hidden
from voicegame.speech.audio.device_monitor import Sides, working_device
from voicegame.speech.audio.frames import Frame
from voicegame.speech.output.choose import voice_makers

ANYTHING = Expectation("en", ())


def main() -> None:
    whisper, voice = StockWhisper(len(psutil.Process().cpu_affinity())), voice_makers("en")[0]()
    endpointer = Endpointer()
    whisper.transcribe(voice.synthesise("Warming up.").at(16_000), ANYTHING)
    frames: queue.SimpleQueue[Frame] = queue.SimpleQueue()
    device = working_device(Sides(microphone=True, speaker=True), DEFAULTS, on_frame=frames.put)
    assert device, "no sound card"
    while True:
        print(json.dumps({"type": "turn"}), flush=True)
        if not (reply := sys.stdin.readline()):
            return
        endpointer.reset()
        while (utterance := endpointer.feed(frames.get().microphone)) is None:
            pass
        print(json.dumps({"type": "heard", "text": whisper.transcribe(utterance, ANYTHING)}), flush=True)
        device.playback.add(voice.synthesise(reply).at(device.playback.rate))
        while frames.get().played < device.playback.ends_at:
            pass


if __name__ == "__main__":
    with driver_logs_hidden():
        main()
