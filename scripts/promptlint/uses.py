"""What the program asks of the messages."""

import ast
import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import voicegame

_ID = r"[a-z][a-z0-9]*(?:-[a-z0-9]+)*"


@dataclass
class Uses:
    words: set[str] = field(default_factory=set)  # every text that could be an id
    patterns: set[str] = field(default_factory=set)  # of ids that are put together, such as figure-.+
    # The arguments of each say("id", ...); None where they cannot be read from the call.
    calls: defaultdict[str, list[set[str] | None]] = field(default_factory=lambda: defaultdict(list))

    def mention(self, message_id: str) -> bool:
        return message_id in self.words or any(re.fullmatch(pattern, message_id) for pattern in self.patterns)


@cache
def uses() -> Uses:
    found, package = Uses(), Path(voicegame.__file__).parent
    for file in package.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            _note(node, found)
    for file in (*package.rglob("*.html"), *package.rglob("*.svg")):
        found.words.update(re.findall(_ID, file.read_text(encoding="utf-8")))
    return found


def _note(node: ast.AST, found: Uses) -> None:
    match node:
        case ast.Constant(str(text)):
            found.words.add(text)
        case ast.JoinedStr([ast.Constant(str(start)), *_] as parts) if re.fullmatch(f"{_ID}-", start):
            found.patterns.add("".join(re.escape(str(p.value)) if isinstance(p, ast.Constant) else ".+" for p in parts))
        case ast.Call(ast.Name("say" | "usage"), [ast.Constant(str(message_id))], keywords):
            found.calls[message_id].append(_arguments(keywords))


def _arguments(keywords: list[ast.keyword]) -> set[str] | None:
    names = set()
    for keyword in keywords:
        match keyword:
            case ast.keyword(str(name)):
                names.add(name)
            case ast.keyword(None, ast.Call(ast.Name("who"))):
                names |= {"who", "name"}
            case _:
                return None
    return names
