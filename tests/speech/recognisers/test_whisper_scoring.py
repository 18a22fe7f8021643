"""The phrase scorer, on a model whose probabilities are known, so that each score can be worked out by hand."""

import re

import numpy as np
import pytest
from synthetic_speech import silence

from voicegame.core.hearing import Expectation, Phrase
from voicegame.speech.recognisers.whisper import recogniser
from voicegame.speech.recognisers.whisper.model import Decoding
from voicegame.speech.recognisers.whisper.scoring import HOPEFUL_GUESS, Scorer


class KnownModel:
    """Writes each of the texts with the given probability. A token is a word or a mark."""

    end = 0

    def __init__(self, texts):
        self._pieces = [""]
        self._texts = {(*self.tokens(text), self.end): chance for text, chance in texts.items()}

    def tokens(self, text):
        pieces = re.findall(r" ?\w+|\.\.\.|\S", text)
        self._pieces += [piece for piece in dict.fromkeys(pieces) if piece not in self._pieces]
        return tuple(map(self._pieces.index, pieces))

    def text(self, tokens):
        return "".join(self._pieces[token] for token in tokens)

    def take(self, audio, encoded, written):
        return None

    def prompt(self, language, said_before):
        return ()

    def decode(self, encoded, prompt, beginnings, steps):
        return [self._follow(beginning, steps) for beginning in beginnings]

    def _follow(self, beginning, steps):
        tokens, seen = (), []
        for index in range(steps):
            step = np.full(200, 1e-12)
            for text, chance in self._texts.items():
                if text[:index] == tokens:
                    step[text[index]] += chance
            seen.append(step / step.sum())
            token = beginning[index] if index < len(beginning) else int(step.argmax())
            if token == self.end:
                break
            tokens += (token,)
        return Decoding(tokens, np.array(seen))


def listen(texts, *phrases, seconds=1.0, language="en"):
    expectation = Expectation(language, tuple(Phrase(text, text) for text in phrases))
    return Scorer(KnownModel(texts)).listen(silence(seconds), None, expectation, "")


def test_each_phrase_gets_the_models_own_probability():
    evidence = listen({" Red.": 0.6, " Green.": 0.3, " Bread.": 0.1}, "red", "green", "blue")
    assert evidence.transcript == "red"
    assert [evidence.chances.get(text, 0) for text in ("red", "green", "blue")] == pytest.approx([0.6, 0.3, 0])


def test_the_spellings_of_a_phrase_add_up():
    evidence = listen({" Two.": 0.4, " 2.": 0.3, " two!": 0.2, " Shoe.": 0.1}, "two")
    assert evidence.chances["two"] == pytest.approx(0.9)


def test_a_word_that_is_no_phrase_is_not_pressed_into_one():
    evidence = listen({" Bed.": 0.95, " Red.": 0.05}, "red")
    assert (evidence.transcript, evidence.chances) == ("bed", pytest.approx({"bed": 0.95, "red": 0.05}))


def test_a_phrase_whose_first_word_was_misheard_is_followed_to_its_end():
    evidence = listen({" Use turn visit.": 0.9, " Whose turn is it?": 0.1}, "whose turn is it", seconds=1.5)
    assert evidence.chances["whose turn is it"] == pytest.approx(0.1)


def test_a_sentence_that_only_begins_with_a_phrase_is_not_that_phrase():
    evidence = listen({" No, I told her so.": 1.0}, "no", seconds=2)
    assert evidence.transcript == "no i told her so" and evidence.chances["no"] < 0.001


@pytest.mark.parametrize(("seconds", "transcript"), [(1, "yes"), (3, "yes thank you")])
def test_a_second_sentence_counts_only_if_there_was_time_for_it(seconds, transcript):
    assert listen({" Yes. Thank you.": 1.0}, "yes", seconds=seconds).transcript == transcript


def test_noise_has_no_reading():
    evidence = listen({" [Music]": 1.0}, "yes", "no")
    assert (evidence.transcript, evidence.best) == ("", pytest.approx(0))


@pytest.mark.parametrize(("chance", "scored"), [(0.3, 0.3), (0.1, 0.1 * HOPEFUL_GUESS)])
def test_a_listed_near_miss_is_followed_if_it_is_likely_and_else_gets_the_benefit_of_the_doubt(chance, scored):
    assert listen({" Rot.": 1 - chance, " Brot.": chance}, "rot", language="de").chances["brot"] == pytest.approx(
        scored
    )


class KnownListener(KnownModel):
    """Writes `plain` when it is shown no examples."""

    id = "whisper"

    def __init__(self, width, prompted, plain):
        super().__init__(prompted)
        self._width, self._prompted = width, self._texts
        self._plain = {(*self.tokens(text), self.end): chance for text, chance in plain.items()}

    def encode(self, audio, *how):
        return np.zeros((1, 1, self._width))

    def prompt(self, language, said_before):
        self._texts = self._prompted if said_before else self._plain
        return ()


@pytest.mark.parametrize(
    ("width", "prompted", "plain", "sure"),
    [
        (768, {" Vier.": 1.0}, {" Wir.": 0.9, " Vier.": 0.1}, True),
        (768, {" Vier.": 1.0}, {" Bier.": 0.999, " Vier.": 0.001}, False),
        (512, {" Vier.": 1.0}, {" Bier.": 0.999, " Vier.": 0.001}, True),
        (512, {" Vier.": 0.8, " Wir.": 0.2}, {}, False),
        (512, {" Vier.": 0.8, " Mond.": 0.2}, {}, True),
    ],
)
def test_a_near_miss_adds_doubt_and_whisper_small_must_also_hear_the_answer_with_no_examples(
    monkeypatch, width, prompted, plain, sure
):
    monkeypatch.setattr(recogniser, "WhisperModel", lambda folder: KnownListener(width, prompted, plain))
    hearing = recogniser.WhisperRecogniser(None).recognise(silence(1) + 0.1, Expectation("de", (Phrase("vier", "4"),)))
    best = hearing.readings[0]
    assert (best.text, best.confidence > hearing.thresholds.sure) == ("vier", sure)
