"""Weighs what Parakeet hears by what the turn expects."""

from dataclasses import replace
from functools import partial

from voicegame.core.hearing import Expectation, Hearing, Thresholds
from voicegame.core.message import Problem, say
from voicegame.speech.audio.samples import RATE, Samples
from voicegame.speech.audio.voice import cropped, pitch
from voicegame.speech.recognisers.parakeet import LANGUAGE
from voicegame.speech.recognisers.parakeet.evidence import Evidence, Pass, Scorer
from voicegame.speech.recognisers.parakeet.model import Frames, ParakeetModel
from voicegame.speech.recognisers.parakeet.weighing import readings
from voicegame.speech.takes.weighing import with_taught

THRESHOLDS = Thresholds(
    sure=0.65, sure_in_noise=0.75, sure_if_ill_timed=0.8, certain=0.85, worth_confirming=0.08, underrates_length=False
)

# With silence around it, Parakeet takes a lone word for a yes, a no or a digit if it possibly can: "nose" is "no". That
# finds a mumbled answer, but only a close crop shows a near miss. So a word is first heard close, and a sentence wide,
# and doubt gets the other pass too.
WORD_SECONDS = 1.0
HOPELESS, BEYOND_DOUBT = -20.0, -0.3  # the log-likelihood of the best expected text
LONGEST_SECONDS = 3.0  # for a second pass; longer talk is rarely for us
# In the close pass a high voice is lowered, nearer to an adult's.
CHILDLIKE_HERTZ = 200
WARP = 1.2

_SHORTEST_SECONDS = 0.05


class ParakeetRecogniser:
    def __init__(self, model: ParakeetModel) -> None:
        self._model, self._scorer = model, Scorer(model.tokenizer)

    def recognise(self, audio: Samples, expectation: Expectation) -> Hearing:
        if expectation.language != LANGUAGE:
            raise Problem(say("recogniser-lacks-language", language=expectation.language))
        seconds = len(audio) / RATE
        if seconds < _SHORTEST_SECONDS or not audio.any():
            return Hearing("", (), seconds)
        evidence = self.evidence(audio, expectation)
        hearing = Hearing(evidence.transcript, readings(evidence, expectation), seconds, thresholds=THRESHOLDS)
        return with_taught(replace(hearing, take=evidence.close.take or evidence.wide.take), expectation)

    def model_id(self) -> str:
        return self._model.id

    def evidence(self, audio: Samples, expectation: Expectation) -> Evidence:
        speech = cropped(audio)
        seconds, childlike = len(speech) / RATE, pitch(speech) >= CHILDLIKE_HERTZ
        score = partial(self._scorer.score, expectation=expectation, childlike=childlike)

        def heard(sound: Samples, frames: Frames, *, is_first: bool) -> Pass:
            """Only the first pass makes a take, since whether there is a second depends on the turn."""
            found = score(frames.log_probs)
            take = self._model.take(sound, frames, found.transcript, cropped=is_word) if is_first else None
            return replace(found, take=take)

        def close() -> Pass:
            return heard(speech, self._model.run(speech, WARP if childlike else 1.0, margin=0), is_first=is_word)

        def wide() -> Pass:
            return heard(audio, self._model.run(audio), is_first=not is_word)

        is_word = seconds <= WORD_SECONDS
        first = close() if is_word else wide()
        meanings = {phrase.text: phrase.meaning for phrase in expectation.phrases if " " not in phrase.text}
        once = Evidence(first, first, childlike, meanings)
        best = max((chance for chance, _ in once.likelihoods.values()), default=HOPELESS)
        long_word = not is_word and " " not in first.transcript  # drawn out, or with an echo
        if seconds > LONGEST_SECONDS or best <= HOPELESS or (best >= BEYOND_DOUBT and not long_word):
            return once
        return replace(once, wide=wide()) if is_word else replace(once, close=close())
