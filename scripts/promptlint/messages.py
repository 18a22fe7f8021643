"""Missing and unused messages, and wrong arguments. English is held to the code, and the others to English."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from fluent.syntax import ast, parse

from promptlint.uses import uses
from voicegame.core.languages import FALLBACK
from voicegame.language import files
from voicegame.language.phrase_lists import KEYS, ROLES

_VARIANT = re.compile(r"first|short|v\d+")
_FAMILIES = ("figure", "space", "sheet", "group", "color", "number", "trait", "name")


@dataclass
class Entry:
    attributes: set[str]
    variables: set[str] = field(default_factory=set)
    spoken: set[str] = field(default_factory=set)  # the variables that do more than select
    references: set[str] = field(default_factory=set)
    forms: set[str] = field(default_factory=set)  # that it asks of its arguments


class Catalog:
    def __init__(self, language: str) -> None:
        self.entries: dict[str, Entry] = {}
        self.faults: list[str] = []
        for file in files.folder(language).iterdir():
            for item in parse(file.read_text(encoding="utf-8")).body if file.name.endswith(".ftl") else ():
                if isinstance(item, ast.Junk):
                    self.faults.append(f"{file.name} cannot be read at {str(item.content)[:40]!r}")
                elif isinstance(item, ast.Message):
                    if item.id.name in self.entries:
                        self.faults.append(f"{item.id.name} is there twice")
                    self.entries[item.id.name] = entry = Entry({attribute.id.name for attribute in item.attributes})
                    _gather(item, entry)

    def reached_from(self, message_id: str) -> list[Entry]:
        ids = [message_id]
        for known in ids:
            ids += (self.entries[known].references & self.entries.keys()).difference(ids)
        return [self.entries[known] for known in ids]

    def variables(self, message_id: str) -> set[str]:
        return {name for entry in self.reached_from(message_id) for name in entry.variables}

    def spoken(self, message_id: str) -> set[str]:
        return {name for entry in self.reached_from(message_id) for name in entry.spoken}


def _gather(node: Any, entry: Entry, selecting: bool = False) -> None:
    match node:
        case ast.VariableReference():
            entry.variables.add(node.id.name)
            entry.spoken.update(() if selecting else [node.id.name])
        case ast.MessageReference():
            entry.references.add(node.id.name)
        case ast.FunctionReference() if node.id.name == "FORM":
            entry.forms.update(arg.value for arg in node.arguments.positional[1:] if isinstance(arg, ast.StringLiteral))
    if isinstance(node, list | ast.BaseNode):
        for name, child in enumerate(node) if isinstance(node, list) else vars(node).items():
            _gather(child, entry, selecting or name == "selector")


def message_faults(language: str) -> Iterator[str]:
    ours, english = Catalog(language), Catalog(FALLBACK)
    yield from ours.faults
    referred_to = {name for entry in ours.entries.values() for name in entry.references}
    said_by_code = {name for name in english.entries if uses().mention(name)} | uses().calls.keys()
    yield from (f"{name} is missing" for name in sorted((said_by_code | referred_to) - ours.entries.keys()))
    yield from (f"{name} is unused" for name in sorted(ours.entries.keys() - said_by_code - referred_to))
    for name in sorted(said_by_code & ours.entries.keys() & english.entries.keys()):
        yield from _argument_faults(name, ours, english)
    yield from _form_faults(ours, english)
    yield from _intent_faults(language)
    yield from _question_faults(language, english)


def _argument_faults(name: str, ours: Catalog, english: Catalog) -> Iterator[str]:
    for call in uses().calls.get(name) or [None]:
        given = _surely_given(name, english) if call is None else call
        yield from (f"{name} is not given ${variable}" for variable in sorted(ours.variables(name) - given))
    yield from (f"{name} leaves out ${variable}" for variable in sorted(english.spoken(name) - ours.variables(name)))


def _surely_given(name: str, english: Catalog) -> set[str]:
    variables = english.variables(name)
    return variables | {"name"} if "who" in variables else variables


def _form_faults(ours: Catalog, english: Catalog) -> Iterator[str]:
    """A missing form is silently replaced by the message itself, so nothing else would show it."""
    defined = {attribute for entry in ours.entries.values() for attribute in entry.attributes}
    for name, entry in ours.entries.items():
        yield from (f'{name} asks for the form "{form}", which nothing has' for form in sorted(entry.forms - defined))
    families: defaultdict[str, list[str]] = defaultdict(list)
    for name, entry in english.entries.items():
        if (family := name.split("-")[0]) in _FAMILIES and name in ours.entries and not entry.spoken - {"it"}:
            families[family].append(name)
    for names in families.values():
        counts = Counter(form for name in names for form in ours.entries[name].attributes)
        usual = {form for form, count in counts.items() if count > 0.8 * len(names) and not _VARIANT.fullmatch(form)}
        for name in names:
            if english.entries[name].attributes:
                yield from (f"{name} lacks .{form}" for form in sorted(usual - ours.entries[name].attributes))


def _intent_faults(language: str) -> Iterator[str]:
    heard = Path(str(files.folder(FALLBACK) / "heard"))
    for file in sorted(path.relative_to(heard).as_posix() for path in heard.rglob("*.yaml")):
        if not (files.folder(language) / "heard" / file).is_file():
            yield f"heard/{file} is missing"
            continue
        ours, english = (files.heard(code, file.removesuffix(".yaml")) for code in (language, FALLBACK))
        for section in ("answers", "commands", "questions", "columns", "facts"):
            have, wanted = set(ours.get(section, ())), set(english.get(section, ()))
            yield from (f"heard/{file}: {name} is missing from {section}" for name in sorted(wanted - have))
            yield from (f"heard/{file}: {name} is unused" for name in sorted(have - wanted))


def _question_faults(language: str, english: Catalog) -> Iterator[str]:
    """A misspelt key would be passed over in silence."""
    if not all((files.folder(language) / "heard" / f"{name}.yaml").is_file() for name in ("questions", "traits")):
        return
    lists = files.heard(language, "questions")
    unknown = {*lists.keys() - set(KEYS), *lists.get("roles", {}).keys() - set(ROLES)}
    yield from (f"heard/questions.yaml: {name} is unused" for name in sorted(unknown))
    keys = (key for section in files.heard(language, "traits").values() for key in section)
    traits = {trait for key in keys for trait in re.split("[&|]", key) if f"trait-{trait}" not in english.entries}
    yield from (f"heard/traits.yaml: {trait} is no trait" for trait in sorted(traits))
