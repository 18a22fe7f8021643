"""A language's Fluent messages, each parsed when it is first needed: parsing them all takes a third of a launch."""

import re
import threading
from collections.abc import Callable
from typing import Any

from fluent.runtime import FluentBundle
from fluent.runtime.resolver import Message
from fluent.syntax import FluentParser

from voicegame.language import files

_NAME = r"-?[a-zA-Z][a-zA-Z0-9_-]*"
_ENTRY_START = re.compile(f"^(?=({_NAME}) *=)", re.MULTILINE)


class LazyBundle(FluentBundle):
    def __init__(self, language: str, functions: dict[str, Callable[..., Any]]) -> None:
        super().__init__([language], functions=functions, use_isolating=False)
        self._lock = threading.Lock()
        self._unparsed: dict[str, str] = {}
        for file in files.folder(language).iterdir():
            if file.name.endswith(".ftl"):
                _, *entries = _ENTRY_START.split(file.read_text(encoding="utf-8"))
                self._unparsed.update(zip(entries[::2], entries[1::2], strict=True))

    def get_message(self, message_id: str) -> Message:
        with self._lock:
            self._parse(message_id)
            return super().get_message(message_id)

    def _parse(self, name: str) -> None:
        """The entry, and any that it may refer to."""
        if source := self._unparsed.pop(name, None):
            self.add_resource(FluentParser(with_spans=False).parse(source))
            for other in re.findall(_NAME, source):
                self._parse(other)
