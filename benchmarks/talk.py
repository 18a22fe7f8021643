"""How well typed everyday talk and free questions are understood: python -m benchmarks.talk

The lines are in talk_sets/. They are model-written, by a writer who had not seen the game's own examples. The held-out
third is reported only as a total, so that nothing is fitted to it.

A line is right if the game does what its label says, at once or on a yes to the one question that it asks back. A
doubtful yes or no is asked back as "yes, or no?". A bystander's line is right if it changes nothing and offers no move.
"""

import argparse
import csv
import statistics
import time
from collections import Counter
from copy import copy
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from benchmarks import questions
from voicegame.core.hearing import Hearing, Reading
from voicegame.core.intent import Intent
from voicegame.core.languages import languages
from voicegame.core.message import say
from voicegame.dialogue.dialogue import Dialogue
from voicegame.dialogue.policy import Outcome
from voicegame.dialogue.reply import Turn
from voicegame.games.color_it import real_dice
from voicegame.language.words import bare
from voicegame.session.options import new_dialogue, parse_game_options
from voicegame.session.sample_turns import turn_of_kind

SETS = Path(__file__).with_name("talk_sets")
# The options and the English lines that lead to each turn.
TURNS = {
    "game": ("", ""),
    "kind": ("", "what am I"),
    "guesser": ("", "what am I / a little one"),
    "players": ("", "color it"),
    "name": ("", "color it / three people"),
    "picture": ("", "color it / alone"),
    "pick": ("what-am-i --seed 2", ""),
    "ask": ("what-am-i --seed 2", "yes"),
    "fly": ("what-am-i --seed 2", "yes / is it alive / yes / does it have wings"),
    "hat": ("what-am-i --guesser computer --seed 13", "yes"),
    "dragon": ("what-am-i --guesser computer --level easy --seed 5", "yes"),
    "offer": ("what-am-i --seed 2", "yes / hint"),
    "again": ("what-am-i --seed 3", "yes / is it the robot"),
    "roll": ("color-it --seed 1", "roll / green"),
    "color": ("color-it --seed 1", "roll"),
    "number": (
        "color-it --variant 2 --sheet house --players Ana --dice real",
        "red / the wall / red green three five / red",
    ),
    "space": ("color-it --players Ana --dice real", "let me choose / red red three"),
    "dice": ("color-it --dice real --seed 1", ""),
    "paper": ("color-it --seed 1 --paper", "roll / green"),
}
# The intents that give a label's result, where they are not named like it.
INTENTS = {
    "about-games": "about-game about-games rules",
    "fact": "figure-fact",
    "having": "which-figures",
    "left": "board how-many left needs",
    "meaning": "meaning",
    "not-in-game": "stranger shade",
    "about-space": "describe color-of touches",
    "colored": "board",
    "rival-needs": "rival-left",
    "better": "better hint",
    "dice-part": "dice-part",
}
CLEARLY = 0.6  # a recogniser's confidence in a whole sentence
_CHANGE_NOTHING = ("small-talk", "other", "unknown-question", "not-done")


@dataclass(frozen=True)
class Result:
    grade: str  # right, asked, missed or wrong
    got: str
    seconds: float


@cache
def turn(name: str, language: str) -> tuple[Dialogue, Turn]:
    options, lines = TURNS[name]
    dialogue = new_dialogue(parse_game_options(options.split()))
    reply = dialogue.start()
    for line in filter(None, lines.split(" / ")):
        reply = dialogue.typed(line)
    reply = dialogue.go_back_to(language, say("never-mind"))
    assert reply.turn
    reply.turn.judge.typed("a line to warm up with")  # as play does, in the background
    return dialogue, reply.turn


def labels_of(meant: Intent, name: str) -> set[str]:
    """The labels of the sets that an intent fulfils."""
    slots = {slot: value for slot, value in meant.slots if slot != "form"}
    match meant.name:
        case "game":
            extras = {f"{'people' if slot == 'number' else slot}={value}" for slot, value in slots.items()}
            return {" ".join(["game", slots["game"], *sorted(extras - {f"game={slots['game']}"})])}
        case "pick":
            return {f"{slot} {value}" for slot, value in slots.items() if slot == name or len(slots) == 1}
        case "picture":
            return {f"sheet {slots['sheet']}" if "sheet" in slots else "tricky"}
        case "dice" | "told-dice":
            dice = real_dice.read(slots["dice"], 1) if meant.name == "told-dice" else real_dice.dice_said(meant)
            whole = (len(dice.faces), len(dice.numbers)) == (2, 1)
            return {" ".join(["dice", *sorted(dice.faces), *map(str, dice.numbers)]) if whole else "dice-part"}
        case "guess" | "ready" if name == "pick":
            return {"yes"}
        case "ask" if name == "offer" and slots["trait"] == "legs":  # the question that was offered
            return {"yes"}
        case "again":
            return {"yes"}
        case "yes" if name == "roll":
            return {"roll"}
        case "yes" | "no" if name == "paper":
            return {"not-done"}
        case "own-name":
            return {f"name {slots['called']}"}
        case "level":
            return {"easier" if slots["level"] == "easy" else "harder"}
        case "board" | "left" | "needs" if slots.get("player") == "1":
            return {"rival-board", "rival-needs"}
        case "guess" | "name" | "guesser" | "people" | "count":
            return {" ".join([meant.name.replace("count", "people"), *slots.values()])}
    return {meant.name, *(label for label, names in INTENTS.items() if meant.name in names.split())}


def _in_order(label: str) -> str:
    """The order of two dice, or of a game's extras, makes no difference."""
    kind, *rest = label.split()
    return " ".join([kind, *sorted(rest[:2]), *rest[2:]] if kind == "dice" else [kind, *rest[:1], *sorted(rest[1:])])


def grade(row: dict[str, str], language: str) -> Result:
    dialogue, asked = turn(row["turn"], language)
    wanted = {_in_order(label) for label in row["right"].split(" | ")}
    began = time.perf_counter()
    verdict = asked.judge.typed(row["line"])
    seconds = time.perf_counter() - began
    playing = copy(dialogue)
    playing._narrator = copy(dialogue._narrator)  # a change of language or settings must not outlast the line
    reply, meant = playing.typed(row["line"]), verdict.intent
    at_once = reply.heard.outcome is Outcome.ACT
    is_answer = meant is not None and meant.name in asked.judge.parser.prompt.listen
    moved_on = is_answer and meant.name not in asked.judge.parser.prompt.free and reply.turn.id != asked.id
    moved = at_once and bool(reply.matches or moved_on or reply.turn is None)
    got = labels_of(meant, row["turn"]) if meant else set()
    if got & wanted:
        result = "right" if at_once else "asked"
    elif (not at_once and got & {"yes", "no", "unsure"} and wanted & {"yes", "no", "unsure", "roll"}) or (
        "more-people" in got and any(label.startswith("people") for label in wanted)
    ):
        result = "asked"
    elif "none" in wanted and (
        meant is None or meant.name in _CHANGE_NOTHING or (at_once and reply.turn.id == asked.id)
    ):
        result = "right"
    else:
        result = "wrong" if moved else "missed"
    return Result(result, f"{verdict.outcome} {meant}", seconds)


def rows_of(kind: str, language: str, part: str) -> list[dict[str, str]]:
    with (SETS / f"{kind}-{language}-{part}.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


def report(language: str, part: str, *, misses: bool) -> str:
    rows = rows_of("talk", language, part)
    results = [grade(row, language) for row in rows]
    for row, result in zip(rows, results, strict=True):
        if misses and result.grade in ("missed", "wrong"):
            print(f"{result.grade}: [{row['turn']}] {row['line']} => {row['right']}; got {result.got}")
    talk, asking = Counter(result.grade for result in results), turn_of_kind("question", language)
    asked = rows_of("questions", language, part)
    free = Counter(
        questions.grade(asking, asking.typed(row["question"]), set(row["yes"].split()), set(row["no"].split()))[0]
        for row in asked
    )
    slow = statistics.quantiles([result.seconds for result in results], n=20)[-1]
    cells = [
        f"{len(rows)}",
        *(f"{count / len(rows):.1%}" for count in (talk["right"], talk["right"] + talk["asked"], talk["wrong"])),
        f"{len(asked)}",
        *(f"{free[name] / len(asked):.1%}" for name in ("right", "offered or asked back", "wrong")),
        f"{slow * 1000:.0f} ms",
    ]
    return f"| {language} | {' | '.join(cells)} |"


def report_chatter(language: str, part: str) -> str:
    """Talk at home, as if clearly heard right after "What's your question?"."""
    lines, (_, asked) = [bare(row["line"]) for row in rows_of("chatter", language, part)], turn("ask", language)
    verdicts = [asked.judge(Hearing(line, (Reading(line, CLEARLY, unexpected=True),))) for line in lines]
    moves = sum(each.outcome is Outcome.ACT and each.intent.name in ("ask", "guess") for each in verdicts)
    speaks_up = sum(each.outcome is not Outcome.IGNORE for each in verdicts)
    return f"{language}: of {len(lines)} lines of chatter, {moves} make a move and {speaks_up} get a reply."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", action="append", choices=languages())
    parser.add_argument("--practice", action="store_true", help="score the practice lines, and list the misses")
    args = parser.parse_args()
    part = "practice" if args.practice else "held-out"
    rows = [report(language, part, misses=args.practice) for language in args.lang or languages()]
    print("| | Lines | At once | After one question | Wrong move | Questions | Right | Offered | Wrong | 95% within |")
    print("|---" * 10 + "|", *rows, sep="\n")
    for language in args.lang or languages():
        if (SETS / f"chatter-{language}-{part}.tsv").exists():
            print(report_chatter(language, part))


if __name__ == "__main__":
    main()
