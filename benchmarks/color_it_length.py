"""How long a game of Color It! takes in the default voice.

python benchmarks/color_it_length.py [--games 200] ["color-it --variant 2" ...]
"""

import argparse
import shlex
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random
from statistics import linear_regression, median, quantiles

from voicegame.core.message import Cue
from voicegame.dialogue.reply import RoundOver
from voicegame.session.options import new_dialogue, parse_game_options
from voicegame.speech.audio.playback import Playback
from voicegame.speech.inline import InlineExecutor
from voicegame.speech.output.choose import voice_makers
from voicegame.speech.output.cues import cue_samples
from voicegame.speech.output.protocol import Voice
from voicegame.speech.output.speech_queue import BREATH_SECONDS, SpeechQueue

ANSWER_SECONDS = 3.0  # to think, to speak and to be recognised
MOST_ANSWERS = 1000
FITTED, CHECKED = 80, 40  # sentences
RATE = 24_000


@dataclass
class Talk:
    sentences: Counter[str] = field(default_factory=Counter)
    cues: Counter[Cue] = field(default_factory=Counter)
    answers: int = 0


def play(options: str, seed: int) -> Talk:
    """All that is said up to the win. People pick at random among the choices offered, and never interrupt."""
    dialogue = new_dialogue(parse_game_options([*shlex.split(options), "--seed", str(seed)]))
    talk, random, reply = Talk(), Random(seed), dialogue.start()
    while reply.turn and talk.answers < MOST_ANSWERS:
        talk.sentences.update(sentence for line in reply.lines for sentence in line.sentences)
        talk.cues.update(line.cue for line in reply.lines if line.cue)
        if any(isinstance(happening, RoundOver) for happening in reply.happenings):
            return talk
        talk.answers += 1
        reply = dialogue.typed(random.choice(reply.turn.choices))
    raise SystemExit(f"The game of seed {seed} did not end.")


def spoken_seconds(voice: Voice, sentence: str) -> float:
    playback = Playback(RATE)
    speech = SpeechQueue(voice, playback, InlineExecutor())
    speech.say([sentence])
    speech.advance(0)
    return playback.ends_at / RATE


def fit_pace(talks: Iterable[Talk]) -> tuple[float, float]:
    """Seconds per character and per sentence, from sentences drawn as often as they are said."""
    said = [sentence for talk in talks for sentence in talk.sentences.elements()]
    sample = Random(0).sample(said, FITTED + CHECKED)
    voice = voice_makers("en")[0]()
    seconds = {sentence: spoken_seconds(voice, sentence) for sentence in set(sample)}
    fitted, checked = sample[:FITTED], sample[FITTED:]
    slope, intercept = linear_regression([len(text) for text in fitted], [seconds[text] for text in fitted])
    error = sum(slope * len(text) + intercept for text in checked) / sum(seconds[text] for text in checked) - 1
    print(f"{type(voice).__name__}: {intercept:.2f} s a sentence and {slope:.4f} s a character.")
    print(f"That is off by {error:+.1%} on the total of {CHECKED} further draws.\n")
    return slope, intercept


def minutes_of_sound(talk: Talk, per_character: float, per_sentence: float) -> float:
    speech = sum(per_character * len(text) + per_sentence for text in talk.sentences.elements())
    cues = sum(len(cue_samples(cue, RATE)) / RATE * times for cue, times in talk.cues.items())
    return (speech + cues + BREATH_SECONDS * (talk.sentences.total() + talk.cues.total())) / 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("options", nargs="*", default=["color-it"], help="a game and its options, in quotes")
    arguments = parser.parse_args()
    played = {options: [play(options, seed) for seed in range(arguments.games)] for options in arguments.options}
    pace = fit_pace(talk for talks in played.values() for talk in talks)
    print("| Game | Median minutes | Nine in ten within | The game's own sound | Answers |\n|---|---|---|---|---|")
    for options, talks in played.items():
        sound = [minutes_of_sound(talk, *pace) for talk in talks]
        whole = [minutes + talk.answers * ANSWER_SECONDS / 60 for minutes, talk in zip(sound, talks, strict=True)]
        print(
            f"| `{options}` | {median(whole):.1f} | {quantiles(whole, n=10)[-1]:.1f} "
            f"| {median(sound):.1f} | {median(talk.answers for talk in talks):.0f} |"
        )


if __name__ == "__main__":
    main()
