"""A picture to color, as data."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

SHEETS = ("house", "balloons", "rainbow", "flowers")


@dataclass(frozen=True)
class Space:
    id: str
    number: int
    group: str | None  # its row or flower
    touches: tuple[str, ...]
    shape: str  # an SVG path
    label: tuple[float, float]  # where its number goes
    details: str  # an SVG path of lines drawn over it


@dataclass(frozen=True)
class Sheet:
    id: str
    spaces: Mapping[str, Space]
    size: tuple[float, float]
    scenery: str  # an SVG path of lines that are not for coloring

    @classmethod
    def from_content(cls, content: Mapping[str, Any]) -> Sheet:
        spaces = {
            name: Space(
                name,
                space["number"],
                space.get("group"),
                tuple(space["touches"]),
                space["shape"],
                tuple(space["label"]),
                space.get("details", ""),
            )
            for name, space in content["spaces"].items()
        }
        return cls(content["id"], spaces, tuple(content["size"]), content["scenery"])

    @property
    def groups(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(space.group for space in self.spaces.values() if space.group))


def built_in(sheet: str) -> Sheet:
    if sheet not in SHEETS:
        raise LookupError(sheet)
    return Sheet.from_content(built_in_content(sheet))


@cache
def built_in_content(sheet: str) -> Mapping[str, Any]:
    return {"id": sheet, **tomllib.loads((files(__package__) / "sheets" / f"{sheet}.toml").read_text(encoding="utf-8"))}
