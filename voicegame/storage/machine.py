"""What is remembered for the whole machine, such as the microphone's name."""

from contextlib import suppress

from voicegame.storage.database import Database, Unavailable
from voicegame.storage.home import home

LANGUAGE = "language"  # the key of the one that was last chosen by voice


class MachineSettings:
    """Never raises. Telling the player of a fault in the saves is the autosave's job."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._unstored: dict[str, str] = {}

    def remembered(self, key: str) -> str | None:
        if key in self._unstored or not self._database.exists:
            return self._unstored.get(key)
        with suppress(Unavailable), self._database.transaction(write=False) as connection:
            row = connection.execute("SELECT value FROM machine WHERE key = ?", (key,)).fetchone()
            return row[0] if row and isinstance(row[0], str) else None
        return None

    def remember(self, key: str, value: str) -> None:
        self._unstored[key] = value.encode(errors="replace").decode()  # device names are not always valid text
        with suppress(Unavailable):
            with self._database.transaction(write=True) as connection:
                connection.executemany("REPLACE INTO machine VALUES (?, ?)", self._unstored.items())
            self._unstored.clear()


def machine_settings() -> MachineSettings:
    """Creates nothing until there is something to store."""
    return MachineSettings(Database(home()))
