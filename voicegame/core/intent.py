"""What a player meant, whatever the words and the language."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Intent:
    name: str
    slots: tuple[tuple[str, str], ...] = ()

    def get(self, slot: str) -> str | None:
        return dict(self.slots).get(slot)

    def __getitem__(self, slot: str) -> str:
        return dict(self.slots)[slot]

    def __str__(self) -> str:
        return " ".join([self.name, *(f"{slot}={value}" for slot, value in self.slots)])


def intent(name: str, /, **slots: str) -> Intent:
    return Intent(name, tuple(sorted(slots.items())))


@dataclass(frozen=True)
class Correction(Intent):
    """An answer to the question before this one: "no, I said red"."""

    def __str__(self) -> str:
        return f"correct {super().__str__()}"
