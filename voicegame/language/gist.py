"""A sentence boiled down to its form, its frame (has, is a, lives in...) and the stems of the words with meaning."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from voicegame.language.phrase_lists import MEANINGFUL, TAG, VERBS, WORD, PhraseLists, Token, Tokens, phrase_lists
from voicegame.language.words import Words

# Frames: where it is, what one does with its help, what one does to it, and what it has, is a kind of, is and does.
WHERE, USED, DONE, HAS, KIND, IS, DOES = "where", "used", "done", "has", "kind", "is", "does"
ANY = "any"  # the frame of a lone "wings?"

SUBJECTS = ("it", "players", "anyone")
_OTHER_SUBJECT = Token("other")  # "do fish eat it" is not "does it eat fish"


@dataclass(frozen=True)
class Gist:
    form: str  # question, statement, word or chatter
    frame: str
    negations: int
    said: Words  # stems
    usual: Words  # the same, with the usual word for each
    may_ask: bool  # meant for the game, even if it is not understood
    hedged: bool  # "a bit hot" is only near "hot"


@lru_cache(maxsize=16384)
def gist(language: str, words: Words) -> Gist:
    lists = phrase_lists(language)
    remark = lists.trimmed(words)[0] in lists.lists["remarks"].values
    return gist_of(lists, (*lists.tokens(words), *[Token("chatter")] * remark))


def gist_of(lists: PhraseLists, tokens: Tokens) -> Gist:
    marks = {token.role for token in tokens}
    sentence = _Sentence(lists, [token for token in tokens if token.role not in ("asking", "hedges", TAG)], marks)
    said = lists.stems_of(sentence.content())
    usual = lists.usual(said)
    if sentence.compares_the_other_way():
        said = usual = sentence.turned_round(usual)
    form = sentence.form()
    addressed = sentence.subject is not None or ("asking" in marks and form == "question" and sentence.is_whole())
    may_ask = addressed and (form == "question" or (form == "statement" and lists.asks_by_tone))
    frame = sentence.frame()
    lone = frame == DOES and sentence.subject is None and not sentence.opens_with_verb
    return Gist(form, ANY if lone else frame, sentence.negations(), said, usual, may_ask, "hedges" in marks)


class _Sentence:
    def __init__(self, lists: PhraseLists, tokens: Sequence[Token], marks: set[str]) -> None:
        self._lists, self._marks = lists, marks
        self._tokens = tokens = _after_restart(tokens)
        if lists.drops_subject and _lacks_subject(lists, tokens):
            self._tokens = tokens = [Token("it"), *tokens]
        self._roles = roles = [token.role for token in tokens]
        self.opens_with_verb = bool(roles) and roles[0] in (*VERBS, "lives", "no", "not")
        self.subject = _first(roles, SUBJECTS)
        self._stand_in = self.subject is None and self._opens_with_stand_in()
        if self._stand_in:
            self.subject = roles.index("its")
        # The words before the first with a meaning set the frame, unless that one was moved to the front.
        start = _first(roles, MEANINGFUL)
        self._fronted = start is not None and _first(roles[:start], (*SUBJECTS, *VERBS, "lives")) is None
        self._head = roles if self._fronted else roles[:start]
        if roles[-1:] in (["has"], ["is"]) and _first(self._head, VERBS) is None:  # "ob es Augen hat"
            self._head = [*self._head, roles[-1]]
        self._done = self._someone_does_it()

    def form(self) -> str:
        roles, subject = self._roles, self.subject
        if not roles or "chatter" in roles or "either" in (roles[0], roles[-1]) or self._is_everyday_talk():
            return "chatter"
        if subject is None:
            return self._form_without_subject()
        after_verbs = subject == 1 or roles[:subject] == [WORD, "either", WORD]
        if self._marks & {"asking", TAG} or roles[0] in VERBS or (after_verbs and self._lists.verb_first):
            return "question"
        if subject > 0:
            fronted = self._lists.asks_by_tone or (self._lists.verb_first and roles[subject - 1] in VERBS)
            return "statement" if fronted else "chatter"
        # "You are sweet" and "that is cute" are said to others too often.
        unclear = self._stand_in or (roles[0] == "players" and not self._done and not self._lists.asks_by_tone)
        return "chatter" if unclear and self.frame() != KIND else "statement"

    def is_whole(self) -> bool:
        """Whether it is a sentence although nothing in it stands for the secret."""
        return self.opens_with_verb or self._has_another_subject()

    def frame(self) -> str:
        head = self._head
        if "than" in self._roles:
            return IS
        if self._tells_where():
            return WHERE
        if "using" in self._roles:
            return USED
        if self._done:
            return DONE
        if "has" in head:
            return HAS
        if "is" not in head:
            return DOES
        article = "a" in head or head.count("its") > self._stand_in
        return ANY if self._roles[-1] == "things" else KIND if article else IS

    def negations(self) -> int:
        """ "Can't it fly?" asks whether it flies, and "It has no wings, has it?" whether it has wings."""
        after_subject = self._roles[self.subject or 0 :]
        return 0 if TAG in self._marks else self._roles.count("no") + after_subject.count("not")

    def content(self) -> Iterator[Token]:
        roles, subject = self._roles, self.subject
        bare = _first(roles, MEANINGFUL) is None
        needless = self._lists.lists["after_has"].values if self.frame() == HAS else {}
        if self._has_another_subject():
            yield _OTHER_SUBJECT
        for at, token in enumerate(self._tokens):
            compared = "than" in roles[:at]
            if (token.text,) in needless and at != _first(roles, MEANINGFUL):
                continue
            if (
                token.role in MEANINGFUL
                or (token.role == "lives" and not self._tells_where())
                or (token.role == "things" and bare)
            ):
                yield token
            elif at != subject and (compared or not self._done) and token.role in ("anyone", "players", "me"):
                if token.role == "anyone":
                    yield token
                elif compared or subject is None or token.text != self._tokens[subject].text:
                    yield Token("me")

    def compares_the_other_way(self) -> bool:
        """As "is a car smaller than it" does."""
        return bool(self.subject) and "than" in self._roles[: self.subject]

    def turned_round(self, stems: Words) -> Words:
        opposites = self._lists.opposites
        at = next((at for at in reversed(range(len(stems))) if stems[at] in opposites), None)
        return (*stems, "@it") if at is None else (*stems[:at], opposites[stems[at]], *stems[at + 1 :])

    def _form_without_subject(self) -> str:
        roles, marked = self._roles, bool(self._marks & {"asking", TAG})
        if _first(roles, VERBS) is None:
            asks = self._has_another_subject() or (marked and not {"no", "not", "than"}.isdisjoint(roles))
            return "question" if asks else "word"
        if "asking" in self._marks or (marked and self.opens_with_verb):
            return "question"
        # "Has wings" tells of the figure. "Is so big" is only the end of a sentence, where words have spaces.
        tells = self.opens_with_verb and roles[0] != "does" and (roles[0] != "is" or self._lists.unspaced)
        return "statement" if tells else "chatter"

    def _opens_with_stand_in(self) -> bool:
        """Whether a word such as "that" is the subject, as it is beside the first verb."""
        lists, roles = self._lists, self._roles
        if "its" not in roles[:2]:
            return False
        others = [token for token in self._tokens[: None if lists.asks_by_tone else 2] if token.role != "its"]
        others = others[:1] if roles[0] != "its" else others
        return any(role in (*VERBS, "lives") or text.endswith(lists.endings) for role, text in others)

    def _has_another_subject(self) -> bool:
        roles, subject = self._roles, self.subject
        if "than" in roles:
            return False
        if self._lists.unspaced:
            return roles[:1] == [WORD] and subject == len(roles) - 1 and "at" not in roles
        if subject is None:
            return "asking" in self._marks and roles[:1] == ["a"]
        return roles[0] in VERBS and WORD in roles[:subject]

    def _tells_where(self) -> bool:
        if _first(self._roles, MEANINGFUL) is None or "using" in self._roles:
            return False
        if "lives" in self._head or ("lives" in self._roles and "at" in self._roles):
            return True
        return "at" in self._head

    def _someone_does_it(self) -> bool:
        """ "Can you eat it" and "can people eat it", but not "can you eat" or "can it eat you"."""
        at = _first(self._head, ("players", "anyone"))
        if at is None or "than" in self._roles or _first(self._roles, (*MEANINGFUL, "lives")) is None:
            return False
        doer = self._tokens[at]
        others = (token.role for token in self._tokens if token != doer)
        return doer.role == "anyone" or any(role in ("it", "players", "me", "using") for role in others)

    def _is_everyday_talk(self) -> bool:
        """With nothing that points at the secret, "quiet" and "go to sleep, okay" are meant for someone else."""
        if self.subject is not None and (self._roles[self.subject] != "players" or TAG not in self._marks):
            return False
        everyday, stem = self._lists.everyday, self._lists.stem
        words = [stem(token.text) for token in self._tokens if token.role in (WORD, "whole", "lives", "me")]
        if "asking" not in self._marks and (TAG in self._marks or self.opens_with_verb):
            first = next((token for token in self._tokens if token.role not in ("players", "no", "does")), Token(WORD))
            if (stem(first.text),) in everyday.values:
                return True
        if self.subject is not None or (self.opens_with_verb and self._roles[0] != "lives"):
            return False
        return all(known for _, known in everyday.split(tuple(words)))


def _lacks_subject(lists: PhraseLists, tokens: Sequence[Token]) -> bool:
    """Whether it opens with its verb, as Italian "ha le ali" and "non si mangia" do, and names no subject."""
    first = next((token for token in tokens if token.role not in ("not", "no", "me", "a")), Token(WORD))
    return (lists.is_verb(first) or first.role == "anyone") and not any(token.role == "it" for token in tokens)


def _after_restart(tokens: Sequence[Token]) -> Sequence[Token]:
    """ "Is it, does it have a hat": the last beginning counts."""
    roles = [token.role for token in tokens]
    for at in reversed(range(2, (_first(roles, MEANINGFUL) or 0) - 1)):
        if roles[at] in ("is", "can", "does") and tokens[at + 1] in tokens[:at] and roles[at + 1] in SUBJECTS:
            return tokens[at:]
    return tokens


def _first(roles: Sequence[str], wanted: Sequence[str]) -> int | None:
    return next((at for at, role in enumerate(roles) if role in wanted), None)
