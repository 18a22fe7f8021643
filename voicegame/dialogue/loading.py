"""Reads the file that a chosen game needs. The flow cannot: it also tries out choices that nobody has made."""

from dataclasses import replace

from voicegame.core.message import Problem
from voicegame.core.talk import Load, Response, Start


def loaded(response: Response, language: str) -> Response:
    """With a Start for each Load, or else only the reason why not."""
    try:
        return replace(response, do=[Start(e.read(language)) if isinstance(e, Load) else e for e in response.do])
    except Problem as problem:
        return Response([problem.message])
