"""What the table looks like while a line is said."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Snapshot:
    """Holds views, never a state, so it has no secret to give away."""

    game: str
    before: object  # the view before the move
    view: object
    seat: str | None  # the name of whoever acts
    event: object = None  # that the line tells of; None before the move
