"""Which label a sentence has, learned from the examples that are most like it.

A sentence is a weighted set of words, word pairs and letter groups. Ridge regression over its nearest examples scores
each label. Nothing is trained beforehand, so a turn can leave out the labels that make no sense in it.
"""

import threading
from collections import Counter
from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from itertools import pairwise

import numpy as np

from voicegame.core.intent import Intent
from voicegame.language.examples import Label, example_words, labelled
from voicegame.language.words import Lexicon, Words, lexicon, starts_with

NEIGHBOURS = 120
RIDGE = 0.15
LETTERS = 4  # in a group
# Against a whole word.
PAIR_WEIGHT, LETTERS_WEIGHT, POLARITY_WEIGHT, SPOKEN_WEIGHT = 0.8, 0.4, 1.0, 0.5
PLACEHOLDER_WEIGHT = 1.5
UNSEEN_WEIGHT = 0.5
NEGATED_WORDS = 2  # after a negation

_building = threading.Lock()


class Classifier:
    def __init__(self, language: str, sentences: str) -> None:
        self._lexicon = lexicon(language)
        groups = list(labelled(language, sentences))
        self.labels = [label for label, _ in groups]
        examples = [example_words(line, self._lexicon) for _, lines in groups for line in lines]
        self.word_counts = Counter(word for words in examples for word in words)
        self._label_of = np.repeat(np.arange(len(groups)), [len(lines) for _, lines in groups])
        self._columns: dict[str, int] = {}
        features = [self._features(words) for words in examples]
        lengths = [len(each) for each in features]
        self._row_of = np.repeat(np.arange(len(examples)), lengths)
        self._starts = np.cumsum([0, *lengths])
        ids = self._columns
        self._column_of = np.array([ids.setdefault(name, len(ids)) for each in features for name in each], np.intp)
        self._rarity = np.log((len(examples) + 1) / (np.bincount(self._column_of, minlength=1) + 1)) + 1
        values = np.array([weight for each in features for weight in each.values()]) * self._rarity[self._column_of]
        self._values = (values / np.sqrt(np.bincount(self._row_of, values**2))[self._row_of]).astype(np.float32)

    def scores(self, words: Words, spoken: Iterable[str], wanted: Collection[Label]) -> dict[Intent, float]:
        """About 1 for a sure label and 0 for a wrong one. `spoken` are the words that placeholders stand for."""
        features = {self._lexicon.stem(word): SPOKEN_WEIGHT for word in spoken} | self._features(words)
        query = np.zeros(len(self._rarity), np.float32)
        unseen = 0.0  # words that no example has make every label less sure
        for name, weight in features.items():
            if (column := self._columns.get(name)) is not None:
                query[column] = weight * self._rarity[column]
            elif " " not in name:
                unseen += (UNSEEN_WEIGHT * weight * self._rarity.max()) ** 2
        query /= np.sqrt(query @ query + unseen) or 1
        likeness = np.bincount(self._row_of, self._values * query[self._column_of], len(self._label_of))
        likeness *= np.array([label in wanted for label in self.labels])[self._label_of]
        nearest = np.argsort(-likeness, kind="stable")[:NEIGHBOURS]
        nearest = nearest[likeness[nearest] > 0]
        if not len(nearest):
            return {}
        weights = np.linalg.solve(self._gram(nearest) + RIDGE * np.eye(len(nearest)), likeness[nearest])
        scores: dict[Intent, float] = {}
        for label, weight in zip(self._label_of[nearest], weights, strict=True):
            scores[self.labels[label].meaning] = scores.get(self.labels[label].meaning, 0.0) + float(weight)
        return scores

    def _gram(self, rows: np.ndarray) -> np.ndarray:
        spans = [np.arange(self._starts[row], self._starts[row + 1]) for row in rows]
        entries = np.concatenate(spans)
        used, columns = np.unique(self._column_of[entries], return_inverse=True)
        dense = np.zeros((len(rows), len(used)), np.float32)
        dense[np.repeat(np.arange(len(rows)), [len(span) for span in spans]), columns] = self._values[entries]
        return dense @ dense.T

    def _features(self, words: Words) -> dict[str, float]:
        features: dict[str, float] = {}
        stems = []
        for word in words:
            stem, own = _word_features(word, self._lexicon)
            stems.append(stem)
            features |= own
        features |= dict.fromkeys(map(" ".join, pairwise(("<", *stems, ">"))), PAIR_WEIGHT)
        marks = polarity(words, self._lexicon)
        for at, mark in marks:
            if mark == "not":
                features |= {f"not {stem}!": POLARITY_WEIGHT / 2 for stem in stems[at + 1 : at + 1 + NEGATED_WORDS]}
        if marks:
            features[f"first {marks[0][1]}!"] = features[f"last {marks[-1][1]}!"] = POLARITY_WEIGHT
        return features


def polarity(words: Words, language: Lexicon) -> list[tuple[int, str]]:
    """Where a sentence says yes, no or not."""
    marks, free = [], 0
    for at, word in enumerate(words):
        if at >= free and word in language.polarity_starts:
            length, mark = max((starts_with(words[at:], phrases), mark) for mark, phrases in language.polarity.items())
            if length:
                marks.append((at, mark))
                free = at + length
    return marks


@lru_cache(maxsize=32768)
def _word_features(word: str, language: Lexicon) -> tuple[str, dict[str, float]]:
    if word.startswith("{"):
        return word, {word: PLACEHOLDER_WEIGHT}
    padded = f"<{word}>"
    groups = {f"#{padded[at : at + LETTERS]}": LETTERS_WEIGHT for at in range(len(padded) - LETTERS + 1)}
    return language.stem(word), {**groups, language.stem(word): 1.0}


def classifier(language: str, sentences: str) -> Classifier:
    """Built once, by whichever thread asks first."""
    with _building:
        return _built(language, sentences)


_built = cache(Classifier)
