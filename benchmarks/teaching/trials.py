"""Who taught what, before each clip is heard. A clip is never among its own takes."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from accuracy.engines import sample_turn
from accuracy.recordings import Clip, Recordings
from accuracy.scoring import Result, is_right
from teaching.hearings import Heard, Hearings, take_in
from voicegame.core.hearing import Hearing, Take, Taught
from voicegame.session.recordings import most_telling
from voicegame.session.sample_turns import HeardTurn
from voicegame.speech.audio.samples import RATE
from voicegame.speech.takes.frames import LONGEST_SECONDS
from voicegame.speech.takes.weighing import with_taught

DRAWS = 3  # of takes, for each clip
FEWEST_CLIPS = 4  # of an adult, or half as many if they also said stray words


@dataclass(frozen=True)
class Trial:
    clip: Clip
    hearings: list[Hearing]
    taught: tuple[Taught, ...]

    @property
    def word_is_taught(self) -> bool:
        return any(each.text == self.clip.value for each in self.taught)

    @property
    def turn(self) -> HeardTurn:
        return replace(sample_turn(self.clip.expect, self.clip.lang), taught=self.taught)

    def result(self) -> Result:
        turn = self.turn
        verdict = most_telling([turn.judge(with_taught(hearing, turn.expectation)) for hearing in self.hearings])
        return Result(self.clip, verdict.outcome, is_right(self.clip.value, verdict.intent, turn), verdict.text)


class Trials:
    def __init__(self, recordings: Recordings, hearings: Hearings) -> None:
        clips, read = recordings.clips, recordings.read
        answers, strays = Counter(clip.speaker for clip in clips("adults", "stop")), clips("stray")
        answers.update(dict.fromkeys({clip.speaker for clip in strays} & answers.keys(), FEWEST_CLIPS // 2))
        adults = [clip for clip in (*clips("adults", "stop"), *strays) if answers[clip.speaker] >= FEWEST_CLIPS]
        # Anything longer has no take, so teaching cannot change how it is heard.
        chatter = [clip for clip in clips("chatter") if len(read(clip)) <= LONGEST_SECONDS * RATE]
        self.own_words = hearings.of(clips("own-words"), read)
        self.children = hearings.of(clips("children"), read)
        self.adults = hearings.of(adults, read)
        self.chatter = hearings.of(chatter, read)


def by_themselves(heard: Heard, takes: int, words: int | None = None) -> Iterator[Trial]:
    """The speaker taught up to so many takes of each word."""
    for clip, hearings in heard.items():
        own = {other: each for other, each in heard.items() if other.speaker == clip.speaker and other != clip}
        for draw in range(DRAWS):
            yield Trial(clip, hearings, _drawn(own, takes, Random(f"{clip.path} {draw}"))[:words])


def by_others(heard: Heard, teachers: Heard, takes: int) -> Iterator[Trial]:
    """Someone else taught. They are held out if the speaker is."""
    for clip, hearings in heard.items():
        speakers = sorted({other.speaker for other in teachers if other.held_out == clip.held_out})
        for draw in range(DRAWS if speakers else 0):
            rng = Random(f"{clip.path} {draw}")
            teacher = rng.choice(speakers)
            theirs = {other: each for other, each in teachers.items() if other.speaker == teacher}
            yield Trial(clip, hearings, _drawn(theirs, takes, rng))


def _drawn(heard: Heard, most: int, rng: Random) -> tuple[Taught, ...]:
    words: defaultdict[str, list[Take]] = defaultdict(list)
    for clip in rng.sample(list(heard), len(heard)):
        if clip.value and (take := take_in(heard[clip])):
            words[clip.value].append(take)
    return tuple(Taught(word, tuple(takes[:most])) for word, takes in words.items())
