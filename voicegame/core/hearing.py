"""What passes between the dialogue and a recogniser."""

from dataclasses import dataclass, field
from enum import Enum, auto

from voicegame.core.word_order import WordOrder
from voicegame.core.writing import letters, word_count

# The longer a text, the less likely it is to make sense in a turn by accident.
SHORT_LETTERS, LONG_LETTERS = 6, 24
GAIN_A_LETTER = 1.35


def length_boost(text: str) -> float:
    return GAIN_A_LETTER ** (min(max(letters(text), SHORT_LETTERS), LONG_LETTERS) - SHORT_LETTERS)


class Moment(Enum):
    """When a player spoke."""

    ASKED = auto()  # once they had begun to hear the question
    EARLY = auto()  # before that, so only commands and corrections count
    STOP_ONLY = auto()  # over speech that too many false alarms have interrupted


@dataclass(frozen=True)
class Phrase:
    """Something short that a player may say now, in lower case and without punctuation."""

    text: str
    meaning: str  # opaque; phrases that mean the same share it
    likely: bool = True  # an answer to the question, as against an always-on command
    rare: bool = False  # asked less often than the other answers


@dataclass(frozen=True)
class Take:
    """One short utterance as a model's features, to compare with others of the same voice. Never audio."""

    model: str  # takes of different models cannot be compared
    frames: bytes = field(repr=False)
    clipped: bool = field(default=False, compare=False)  # too distorted to learn from


@dataclass(frozen=True)
class Taught:
    """How one player says a phrase."""

    text: str
    takes: tuple[Take, ...]
    meaning: str = ""  # in one turn, as a Phrase's. Without one, its sound only keeps others from being heard.


@dataclass(frozen=True)
class Expectation:
    """What to listen for in one turn. The grammar also understands sentences that are too many to list."""

    language: str
    phrases: tuple[Phrase, ...]
    question: str = ""  # what the game has just asked
    open_ended: bool = False  # the turn invites a sentence in the player's own words
    words: tuple[str, ...] = ()  # every word that the turn's grammar knows
    order: WordOrder = field(default_factory=WordOrder, compare=False, repr=False)  # of the turn's sentences
    taught: tuple[Taught, ...] = ()  # by the player whose turn it is


@dataclass(frozen=True)
class Reading:
    text: str
    confidence: float  # 0 to 1; the readings of one hearing exclude each other, so they sum to 1 at most
    unexpected: bool = False  # scored as any text in the world would be, with no thought of the turn
    taught: bool = False  # it sounds like the player's takes of this text, however long that is to spell


@dataclass(frozen=True)
class Thresholds:
    """How far to trust a recogniser's confidences. Each engine has its own."""

    sure: float = 0.76  # to act. A wrong move is far worse than a question.
    sure_in_noise: float = 0.79
    sure_if_ill_timed: float = 0.95  # speech too long or too short for its wording may have held other words
    certain: float = 0.95  # to reply without waiting for more words
    clear_lead: float = 5.0  # to act, a meaning must be this many times as likely as the next
    worth_confirming: float = 0.19  # below this, "did you say ...?" would mostly be answered with no
    meant_for_us: float = 0.3  # of all meanings together, to ask again
    underrates_length: bool = True  # its confidence in a text falls with each letter, however clear


@dataclass(frozen=True)
class Hearing:
    """What a recogniser made of one utterance."""

    transcript: str  # its own words, for showing
    readings: tuple[Reading, ...]
    seconds: float = 0.0  # of speech
    above_noise_db: float = 60.0  # how far the speech stood out from the room
    amid_talk: bool = False  # it came right after a sentence that was not for the game
    thresholds: Thresholds = Thresholds()
    take: Take | None = None  # of a short utterance, if the engine makes them

    @property
    def is_taught(self) -> bool:
        """The transcript is a phrase that the player taught, so it need not be as long as the sound."""
        return any(reading.taught and reading.text == self.transcript for reading in self.readings)

    @property
    def clarity(self) -> float:
        """How sure the recogniser is of each word of its transcript, from 0 to 1."""
        confidence = sum(reading.confidence for reading in self.readings if reading.text == self.transcript)
        return float(confidence ** (1 / max(1, word_count(self.transcript))))
