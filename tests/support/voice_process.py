"""The voice tests' side of a child process, which must be able to import it."""

loaded = []


def load(maker) -> None:
    loaded.append(maker())


def synthesise(*arguments):
    return loaded[-1].synthesise(*arguments)
