"""Weighs what Parakeet hears by what the turn expects."""

from voicegame.core.hearing import Expectation, Hearing, Thresholds
from voicegame.core.message import Problem, say
from voicegame.speech.audio.samples import RATE, Samples
from voicegame.speech.recognisers.parakeet import LANGUAGE
from voicegame.speech.recognisers.parakeet.evidence import Evidence, Scorer
from voicegame.speech.recognisers.parakeet.model import ParakeetModel
from voicegame.speech.recognisers.parakeet.pitch import pitch
from voicegame.speech.recognisers.parakeet.weighing import readings

THRESHOLDS = Thresholds(sure=0.76, sure_in_noise=0.79, certain=0.8, worth_confirming=0.19)

# A high voice that leaves doubt gets a second pass with its frequencies lowered, nearer to an adult's.
CHILDLIKE_HERTZ = 200
WARP = 1.2
BEYOND_DOUBT = -0.5  # the log-likelihood of an expected text
LONGEST_SECONDS = 3.0  # longer talk is rarely for us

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
        return Hearing(evidence.transcript, readings(evidence, expectation), seconds, thresholds=THRESHOLDS)

    def evidence(self, audio: Samples, expectation: Expectation) -> Evidence:
        childlike = pitch(audio) >= CHILDLIKE_HERTZ

        def one_pass(warp: float) -> Evidence:
            return self._scorer.evidence(self._model.run(audio, warp).log_probs, expectation, childlike=childlike)

        first = one_pass(1.0)
        in_doubt = max(first.expected.values(), default=0.0) < BEYOND_DOUBT
        if childlike and in_doubt and len(audio) <= LONGEST_SECONDS * RATE:
            return first.pooled(one_pass(WARP))
        return first
