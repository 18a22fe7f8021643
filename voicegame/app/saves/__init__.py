"""Games, scores and settings that outlast the process. docs/saves.md describes the format and each fault."""

from voicegame.app.saves.keeper import Keeper, open_keeper
from voicegame.app.saves.store import Store, open_store

__all__ = ["Keeper", "Store", "open_keeper", "open_store"]
