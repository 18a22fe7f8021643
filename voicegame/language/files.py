"""The files of each language, under prompts/."""

from functools import cache
from importlib.resources.abc import Traversable
from typing import Any

import yaml

from voicegame.core.resources import shipped


def folder(language: str) -> Traversable:
    return shipped("prompts") / language


@cache
def heard(language: str, name: str) -> dict[str, Any]:
    """A file of what can be heard. Every scalar stays text, so that `yes` and `no` are words."""
    text = (folder(language) / "heard" / f"{name}.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader)))
