"""Standard output. It only ever appends, so that a screen reader can follow it."""

import json
import sys
import time

from voicegame.dialogue.policy import Outcome
from voicegame.dialogue.reply import Line, Played, Reply, Source, Turn


class Terminal:
    def __init__(self, as_json: bool) -> None:
        self._as_json = as_json

    def reply(self, reply: Reply) -> None:
        if heard := reply.heard:
            self._event("heard", text=heard.text, source=heard.source, outcome=heard.outcome)
            if heard.source is not Source.KEYS and heard.outcome is not Outcome.IGNORE:
                self._plain(f"> {heard.text}")
        for happening in reply.happenings:
            if isinstance(happening, Played):
                self._event("move", seat=happening.seat, action=happening.action)
            else:
                self._event("end", winners=happening.winners)
        for line in reply.lines:
            self.line(line)

    def line(self, line: Line) -> None:
        self._event("said", text=line.text)
        self._plain(line.text)

    def turn(self, turn: Turn) -> None:
        self._event("turn", seat=turn.seat, expect=turn.expect, choices=turn.choices)

    def board(self, url: str) -> None:
        self._event("board", url=url)
        self._plain(url)

    def _event(self, kind: str, **fields: object) -> None:
        if self._as_json:
            self._write(json.dumps({"type": kind, "t": round(time.time(), 3), **fields}))

    def _plain(self, text: str) -> None:
        if not self._as_json:
            self._write(text)

    def _write(self, text: str) -> None:
        encoding = sys.stdout.encoding or "utf-8"
        print(text.encode(encoding, "replace").decode(encoding), flush=True)
