"""Questions about the figures and not about the secret: "can penguins fly", "which ones have hats"."""

from collections.abc import Iterable

from voicegame.core.intent import Intent, intent
from voicegame.language.gist import normaliser
from voicegame.language.questions import Questions
from voicegame.language.words import Words

FACT, WHICH, STILL_IN = INTENTS = ("figure-fact", "which-figures", "still-in")
_FIGURE = "@figure"  # stands for the name in the patterns


class About:
    def __init__(self, language: str, names: Iterable[tuple[str, str]], questions: Questions) -> None:
        self._normaliser, self._questions = normaliser(language), questions
        spelt = ((self._normaliser.words(text), figure) for text, figure in names)
        self._names = sorted((name for name in spelt if name[0]), key=lambda name: -len(name[0]))

    def match(self, words: Words) -> list[Intent] | None:
        """None if it is no such question, and empty if it is one that cannot be answered."""
        if self._questions.is_example(words):  # a family may write any name or heading
            return None
        for marked, slots in (self._named(words), (words, {})):
            if not (found := self._normaliser.about(marked)):
                continue
            name, question = found
            if name == STILL_IN:
                return [intent(name, **slots)]
            if _FIGURE in question or not self._normaliser.gist(self._normaliser.tidied(question)).said:
                continue  # "The robot, right?" is a guess.
            traits = [trait for meant in self._questions.match(question) if (trait := meant.get("trait"))]
            return [intent(name, trait=trait, **slots) for trait in traits[:1]]
        return None

    def _named(self, words: Words) -> tuple[Words, dict[str, str]]:
        """The words with the first name replaced by its mark, and that figure as a slot."""
        for at in range(len(words)):
            for name, figure in self._names:
                if len(name) <= len(words) - at and all(map(self._is_form_of, words[at:], name)):
                    return (*words[:at], _FIGURE, *words[at + len(name) :]), {"figure": figure}
        return words, {}

    def _is_form_of(self, word: str, name: str) -> bool:
        """A plural has the stem of its name and is no shorter: "zaubern" is no "Zauberer"."""
        return (
            word[0] == name[0] and len(word) >= len(name) and self._normaliser.stem(word) == self._normaliser.stem(name)
        )
