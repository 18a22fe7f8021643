"""Questions about the figures and not about the secret: "can penguins fly", "which ones have hats"."""

from collections.abc import Iterable

from voicegame.core.intent import Intent, intent
from voicegame.language.gist import DONE, HAS, IS, gist, gist_of
from voicegame.language.phrase_lists import MEANINGFUL, VERBS, Token, Tokens, phrase_lists
from voicegame.language.questions import NEAR_QUESTION, Questions
from voicegame.language.words import Words

FACT, WHICH, STILL_IN = INTENTS = ("figure-fact", "which-figures", "still-in")
_GAP = "@"  # stands for a name among the words, which are only letters and digits
_SUBJECT = Token("it", _GAP)


class About:
    def __init__(self, language: str, names: Iterable[tuple[str, str]], questions: Questions) -> None:
        self._language, self._lists, self._questions = language, phrase_lists(language), questions
        spelt = ((self._lists.words(text), figure) for text, figure in names)
        self._names: dict[str, list[tuple[Words, str]]] = {}  # by first letter, the longest first
        for name, figure in sorted((name for name in spelt if name[0]), key=lambda name: -len(name[0])):
            self._names.setdefault(name[0][0], []).append((name, figure))

    def match(self, words: Words) -> list[Intent] | None:
        """None if it is no such question, and empty if it is one that cannot be answered."""
        if self._questions.is_example(words):  # a family may write any name or heading
            return None
        named = self._named(words)
        if named and self._asks_whether_still_in(named[0], named[1]):
            return [intent(STILL_IN, figure=named[2])]
        for at, end in self._lists.lists["which"].spans(words):
            tokens = self._with_subject(words[:at], words[end:])
            if not any(token.role == "it" for token in tokens if token != _SUBJECT):
                return self._answer(WHICH, (Token("asking"), *tokens))
        if not (named and (question := self._about_the_named(named[0], named[1]))):
            return None
        # A trait may hold a name, as in "do monkeys eat it". One that begins the sentence is its subject.
        asked = any(found.name != NEAR_QUESTION and found.get("trait") for found in self._questions.match(words))
        if asked and named[0] not in self._lists.lists["the"].values:
            return None
        return self._answer(FACT, question, figure=named[2])

    def _answer(self, name: str, question: Tokens, **slots: str) -> list[Intent] | None:
        asked = gist_of(self._lists, question)
        if not asked.said or asked.form == "chatter":  # "The robot, right?" is a guess.
            return None
        trait = self._questions.trait_of(question)
        return [intent(name, trait=trait, **slots)] if trait else []

    def _asks_whether_still_in(self, before: Words, after: Words) -> bool:
        words, _ = self._lists.trimmed((*self._without_article(before), _GAP, *after))
        return tuple(word for word in words if word != _GAP) in self._lists.lists["still_in"].values

    def _about_the_named(self, before: Words, after: Words) -> Tokens | None:
        """The question, if the name stands where a word for the secret would."""
        bare = self._without_article(before)
        tokens = self._with_subject(bare, after)
        if _SUBJECT not in tokens:
            return None
        at = tokens.index(_SUBJECT)
        earlier, later = _roles(tokens[:at]), _roles(tokens[at + 1 :])
        if "than" in earlier or ("it" in later and (earlier or "than" in later)):
            return None
        if "it" in earlier:  # "does he have a hat, the wizard"
            whole = bare != before and not later and gist(self._language, bare).frame in (HAS, IS)
            return tokens if whole and self._questions.trait_of(self._lists.tokens(bare)) else None
        if "players" in earlier or "anyone" in earlier:  # "can you eat the banana"
            return tokens if bare != before and gist_of(self._lists, tokens).frame == DONE else None
        if any(role in MEANINGFUL for role in earlier[self._lists.verb_first :]):
            # Where the subject may be left out, it may also come last: "¿lleva sombrero el mago?".
            last = self._lists.drops_subject and bare != before and not later and earlier[-1] in MEANINGFUL
            return (_SUBJECT, *tokens[:at]) if last and self._questions.trait_of(self._lists.tokens(bare)) else None
        earlier_tokens = tuple(token for token in tokens[:at] if token.role not in ("a", "its"))
        question = (*earlier_tokens, *(token for token in tokens[at:] if token.role != "it" or token == _SUBJECT))
        sentence = gist_of(self._lists, question).may_ask or any(role in VERBS for role in later)
        return question if sentence else None

    def _with_subject(self, before: Words, after: Words) -> Tokens:
        tokens = self._lists.tokens((*before, _GAP, *after))
        return tuple(_SUBJECT if token.text == _GAP else token for token in tokens)

    def _without_article(self, words: Words) -> Words:
        return words[: len(words) - self._lists.lists["the"].length_at_end(words)]

    def _named(self, words: Words) -> tuple[Words, Words, str] | None:
        """The words before and after the first name, and its figure."""
        for at in range(len(words)):
            for name, figure in self._names.get(words[at][0], ()):
                if len(name) <= len(words) - at and all(map(self._is_form_of, words[at:], name)):
                    return words[:at], words[at + len(name) :], figure
        return None

    def _is_form_of(self, word: str, name: str) -> bool:
        """A plural has the stem of its name and is no shorter: "zaubern" is no "Zauberer"."""
        return word[0] == name[0] and len(word) >= len(name) and self._lists.stem(word) == self._lists.stem(name)


def _roles(tokens: Tokens) -> list[str]:
    return [token.role for token in tokens if token.role != "asking"]
