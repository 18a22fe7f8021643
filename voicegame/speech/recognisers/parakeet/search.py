"""The likeliest sentences that keep to the grammar's word order, by CTC prefix beam search."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from heapq import nlargest

import numpy as np

from voicegame.core.word_order import EDGE, WordOrder
from voicegame.speech.recognisers.parakeet.ctc import LogProbs

FEWEST_WORDS = 3  # the word order is loose, and some pair of little words fits any sound
BEAM = 24
TOKENS_A_FRAME = 16
LEAST_LOG_PROB = -13.0  # of a token worth trying


def sentences(log_probs: LogProbs, pieces: Sequence[str], order: WordOrder, most: int) -> list[str]:
    """`pieces` spells each token, with a space before one that begins a word."""
    blank = log_probs.shape[1] - 1

    @cache
    def beginnings(word: str) -> set[str]:
        return {each[:end] for each in order.followers.get(word, ()) for end in range(len(each) + 1)}

    @cache
    def may_add(before: str, word: str, piece: str) -> bool:
        if not piece.startswith(" "):
            return word + piece in beginnings(before)
        return (not word or word in order.followers.get(before, ())) and piece[1:] in beginnings(word or before)

    beam = {("", blank): 1.0}  # the chance of each text, by the token of its last frame
    for frame in log_probs:
        likeliest = np.argpartition(frame[:blank], -TOKENS_A_FRAME)[-TOKENS_A_FRAME:]
        tokens = likeliest[frame[likeliest] > LEAST_LOG_PROB].tolist()
        chances = np.exp(frame, dtype=float).tolist()
        grown: defaultdict[tuple[str, int], float] = defaultdict(float)
        for (text, last), chance in beam.items():
            for token in {blank, last}:
                grown[text, token] += chance * chances[token]
            before, word = _last_two(text)
            for token in tokens:
                if token != last and may_add(before, word, pieces[token]):
                    grown[text + pieces[token], token] += chance * chances[token]
        beam = dict(nlargest(BEAM, grown.items(), key=lambda each: each[1]))
    texts = dict.fromkeys(" ".join(text.split()) for text, _ in beam)
    return [text for text in texts if len(text.split()) >= FEWEST_WORDS and order.fits(text.split())][:most]


def _last_two(text: str) -> tuple[str, str]:
    """The last whole word, and the one that is being spelt."""
    whole, _, word = text.rpartition(" ")
    return (whole.split() or [EDGE])[-1], word
