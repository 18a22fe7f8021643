"""Games played through the real dialogue into a real database."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random

from voicegame.core.match import Match
from voicegame.core.message import say
from voicegame.games import GAMES
from voicegame.language.wording import Wording
from voicegame.session.options import GameOptions, new_dialogue
from voicegame.storage.autosave import Autosave

COLOR_IT = GameOptions("color-it", players="Ada,computer", seed=5)
WHAT_AM_I = GameOptions("what-am-i", players="Ada,computer", seed=5, for_games={"guesser": "people"})


def words(message_id: str) -> str:
    return Wording("en").text(say(message_id))


class Sitting:
    """One run of the game. With no options, it resumes."""

    def __init__(self, autosave: Autosave, options: GameOptions | None) -> None:
        self.said: list[str] = []
        self.match = None  # until the first reply
        self._autosave = autosave
        self._dialogue = new_dialogue(options or GameOptions(), autosave.memory, resume=options is None)
        self._hear(self._dialogue.start())

    def type(self, text: str) -> None:
        self._dialogue.remember(self._autosave.records())
        self._hear(self._dialogue.typed(text))

    def move(self, times: int = 1) -> list[str]:
        """The answers depend only on how far the match has come, so an interruption does not change them."""
        answers = []
        for _ in range(times):
            before = self.match
            chance = Random(len(before.moves))
            while self.match is before:
                assert len(answers) < 20 * times, self.said[-5:]
                answers.append("yes" if "yes" in self.turn.choices else chance.choice(self.turn.choices))
                self.type(answers[-1])
        return answers

    def finish(self) -> Match:
        while not self.match.is_over:
            self.move()
        return self.match

    def goodbye(self) -> None:
        self._hear(self._dialogue.goodbye())

    def times_told(self, message_id: str) -> int:
        return self.said.count(words(message_id))

    def _hear(self, reply) -> None:
        reply = self._autosave.keep(reply, self._dialogue)
        self.said += [line.text for line in reply.lines]
        self.turn = reply.turn
        self.match = reply.matches[-1] if reply.matches else self.match


@contextmanager
def sitting(folder: Path, options: GameOptions | None = None) -> Iterator[Sitting]:
    with closing(Autosave(folder, GAMES)) as autosave:
        yield Sitting(autosave, options)


def memory(folder: Path):
    with closing(Autosave(folder, GAMES)) as autosave:
        return autosave.memory


def unfinished(folder: Path) -> Match | None:
    saved = memory(folder).unfinished
    return saved and saved.match


@dataclass
class Uninterrupted:
    match: Match
    answers: dict[int, list[str]]  # by the number of moves before them


def uninterrupted(folder: Path, options: GameOptions) -> Uninterrupted:
    answers = {}
    with sitting(folder, options) as game:
        while not game.match.is_over:
            made = len(game.match.moves)
            answers[made] = game.move()
        return Uninterrupted(game.match, answers)
