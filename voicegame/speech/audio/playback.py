"""Sound on its way to the speaker."""

import threading
from collections import deque

import numpy as np

from voicegame.speech.audio.samples import Samples

FADE_SECONDS = 0.008  # a cut with no fade clicks


class Playback:
    """One thread adds sound and the device pulls it. A position counts the samples pulled so far, silence included."""

    def __init__(self, rate: int) -> None:
        self.rate = rate
        self.position = 0
        self.ends_at = 0  # the position just after the last sample that was added
        self._clips: deque[Samples] = deque()
        self._lock = threading.Lock()

    def add(self, samples: Samples) -> None:
        with self._lock:
            self._clips.append(samples)
            self.ends_at = max(self.ends_at, self.position) + len(samples)

    def clear(self) -> None:
        with self._lock:
            if not self._clips:
                return
            last = self._clips[0][: round(FADE_SECONDS * self.rate)]
            self._clips = deque([last * np.linspace(1, 0, len(last), dtype=np.float32)])
            self.ends_at = self.position + len(last)

    def pull(self, count: int) -> Samples:
        block = np.zeros(count, np.float32)
        filled = 0
        with self._lock:
            while self._clips and filled < count:
                clip = self._clips.popleft()
                taken = min(len(clip), count - filled)
                block[filled : filled + taken] = clip[:taken]
                filled += taken
                if taken < len(clip):
                    self._clips.appendleft(clip[taken:])
            self.position += count
        return block
