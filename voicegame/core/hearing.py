"""What passes between the dialogue and a recogniser."""

from dataclasses import dataclass, field

from voicegame.core.word_order import WordOrder
from voicegame.core.writing import letters

# The longer a text, the less likely it is to make sense in a turn by accident.
SHORT_LETTERS, LONG_LETTERS = 6, 24
GAIN_A_LETTER = 1.35


def length_boost(text: str) -> float:
    return GAIN_A_LETTER ** (min(max(letters(text), SHORT_LETTERS), LONG_LETTERS) - SHORT_LETTERS)


@dataclass(frozen=True)
class Phrase:
    """Something short that a player may say now, in lower case and without punctuation."""

    text: str
    meaning: str  # opaque; phrases that mean the same share it
    likely: bool = True  # an answer to the question, as against an always-on command
    rare: bool = False  # asked less often than the other answers


@dataclass(frozen=True)
class Expectation:
    """What to listen for in one turn. The grammar also understands sentences that are too many to list."""

    language: str
    phrases: tuple[Phrase, ...]
    question: str = ""  # what the game has just asked
    open_ended: bool = False  # the turn invites a sentence in the player's own words
    words: tuple[str, ...] = ()  # every word that the turn's grammar knows
    order: WordOrder = field(default_factory=WordOrder, compare=False, repr=False)  # of the turn's sentences


@dataclass(frozen=True)
class Reading:
    text: str
    confidence: float  # 0 to 1; the readings of one hearing exclude each other, so they sum to 1 at most
    unexpected: bool = False  # scored as any text in the world would be, with no thought of the turn


@dataclass(frozen=True)
class Hearing:
    """What a recogniser made of one utterance."""

    transcript: str  # its own words, for showing
    readings: tuple[Reading, ...]
    seconds: float = 0.0  # of speech
    above_noise_db: float = 60.0  # how far the speech stood out from the room
    amid_talk: bool = False  # it came on the heels of a sentence that was not for the game
