"""How many freely worded questions What Am I? answers rightly.

FILE is a TSV with the columns `question`, `yes` and `no`: the default deck's figures for which the writer was sure.
An answer is right if the question is understood and no figure's yes or no contradicts the writer's. A guess counts
as yes for that figure and no for the rest. The game's "sometimes" contradicts nothing, so the report also says how
many of the writer's sure facts the right answers confirmed. "It has no legs, has it?" is labelled like "has it legs?",
which is also what the game says back and answers.
"""

import argparse
import csv
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from voicegame.cli.hear import open_recogniser
from voicegame.dialogue.policy import Outcome, Verdict
from voicegame.games.what_am_i.deck import NEGATED
from voicegame.session.recordings import hear_sound
from voicegame.session.sample_turns import HeardTurn, turn_of_kind
from voicegame.speech.inline import InlineExecutor
from voicegame.speech.input.collector import UtteranceCollector

GRADES = ("right", "wrong", "offered or asked back", "not understood")


def grade(turn: HeardTurn, verdict: Verdict, yes: set[str], no: set[str]) -> tuple[str, set[str]]:
    """The grade, and the figures that were contradicted if it is wrong, or confirmed if it is right."""
    value = turn.value(verdict.intent)
    if not isinstance(value, dict) or verdict.outcome not in (Outcome.ACT, Outcome.CONFIRM):
        return "not understood", set()
    if verdict.outcome is Outcome.CONFIRM:
        return "offered or asked back", set()
    if "guess" in value:
        value = {"yes": [value["guess"]], "no": (yes | no) - {value["guess"]}}
    elif verdict.intent and verdict.intent["trait"].startswith(NEGATED):
        value = {"yes": value["no"], "no": value["yes"]}
    contradicted = no.intersection(value["yes"]) | yes.intersection(value["no"])
    confirmed = yes.intersection(value["yes"]) | no.intersection(value["no"])
    return ("wrong", contradicted) if contradicted else ("right", confirmed)


def listener(turn: HeardTurn, engine: str | None) -> Callable[[str, int], Verdict]:
    """The voices take turns, one question each."""
    from synthetic_voices import VOICES, spoken
    from voicegame.speech.audio.samples import RATE, Sound

    collector = UtteranceCollector(open_recogniser(turn.expectation.language, engine, None), InlineExecutor())
    return lambda text, row: hear_sound(Sound(spoken(text, VOICES[row % len(VOICES)]), RATE), turn, collector)[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--spoken", action="store_true", help="say each question in a synthetic English voice")
    parser.add_argument("--engine", choices=["parakeet", "whisper", "vosk"])
    parser.add_argument("--lang", default="en")
    parser.add_argument("--misses", action="store_true", help="list the questions that were not answered rightly")
    args = parser.parse_args()

    turn = turn_of_kind("question", args.lang)
    hear = listener(turn, args.engine) if args.spoken else lambda text, _: turn.typed(text)
    with args.file.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))
    if not rows or not {"question", "yes", "no"} <= rows[0].keys():
        parser.error("the file needs the columns question, yes and no, and at least one question")

    grades: Counter[str] = Counter()
    sure = confirmed = 0
    for number, row in enumerate(rows):
        yes, no = set(row["yes"].split()), set(row["no"].split())
        verdict = hear(row["question"], number)
        result, figures = grade(turn, verdict, yes, no)
        grades[result] += 1
        if result == "right":
            sure, confirmed = sure + len(yes | no), confirmed + len(figures)
        elif args.misses:
            heard = [repr(verdict.text)] if args.spoken else []
            print(f"{result}: {row['question']}", *heard, f"[{verdict.intent}]", *sorted(figures))

    print(f"{len(rows)} questions, {'synthetic speech' if args.spoken else 'typed'}")
    for name in GRADES:
        print(f"{name:>21}: {grades[name]:4} {grades[name] / len(rows):6.1%}")
    print(f"The right answers confirmed {confirmed} of {sure} sure facts; for the rest the game said “sometimes”.")


if __name__ == "__main__":
    main()
