"""Brings up the devices, the voice and the recogniser for live play, and makes do with whichever of them work."""

import threading
from collections.abc import Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.core.message import Message, Problem, say
from voicegame.language.wording import Wording
from voicegame.session.device_choice import DeviceChoice
from voicegame.session.device_news import device_news, is_loss
from voicegame.session.fetching import fetch_missing
from voicegame.speech.audio.device import driver_logs_hidden
from voicegame.speech.audio.device_monitor import DeviceMonitor, Sides
from voicegame.speech.models.locate import RecogniserModel, find_recogniser
from voicegame.speech.output.choose import own_voice, voice_makers
from voicegame.speech.output.fallback import NO_VOICE_FOR_LANGUAGE
from voicegame.speech.output.speech_queue import SpeechQueue
from voicegame.speech.output.voice_pool import LanguageVoices, VoicePool
from voicegame.speech.recognisers.load import load_recogniser
from voicegame.speech.worker import RecogniserWorker
from voicegame.ui.inbox import Begin, Crashed, Inbox, LanguageReady, Notice, SoundChanged

if TYPE_CHECKING:
    from voicegame.speech.input.collector import UtteranceCollector

VOICE_HEAD_START = 2.0  # seconds at most; loading the recogniser at the same time would delay the greeting
FIRST_RETRY, SLOWEST_RETRY = 2.0, 60.0  # seconds between tries at a model that does not load


class SoundSetup:
    """Reports through the inbox: notices, exactly one Begin, and each change. `cleanup` ends all that it starts."""

    def __init__(self, language: str, engine: str | None, model: Path | None, inbox: Inbox, cleanup: ExitStack) -> None:
        self._language = self._first_language = language
        self._engine = engine
        self._own_model = model
        self._inbox = inbox
        self._cleanup = cleanup
        self._words = True
        self._deck: str | None = None
        self._model: RecogniserModel | None = None
        self._voice: LanguageVoices | None = None
        self._own_voice: Path | None = None
        self._recogniser: RecogniserWorker | None = None
        self._voice_thread = self._new_thread("voice")
        self._voice_loading: list[Future[None]] = []
        self._hearing = threading.Thread(target=self._start_hearing, name="hearing", daemon=True)
        self._choosing = threading.Lock()  # over the language, and the model and recogniser that go with it
        self._ended = threading.Event()
        self._lock = threading.Lock()  # over what follows, so that the loop learns of changes in their order
        self._sides: Sides | None = None
        self._speech: SpeechQueue | None = None
        self._collector: UtteranceCollector | None = None
        self._had_switch = False  # a microphone that listened for any sound
        self._begun = False

    def start(
        self,
        *,
        microphone: bool,
        speaker: bool,
        choice: DeviceChoice,
        deck: str | None = None,
        words: bool = True,
        voice: Path | None = None,
    ) -> SpeechQueue | None:
        """Returns once the devices are open; whatever is slow goes on in the background. Only `words` need a model."""
        self._own_voice = voice and own_voice(voice, self._language)
        if speaker:
            self._start_voice()  # first: the greeting waits longest for this
        self._words = words
        self._deck, self._model = deck, self._find_model(self._language) if microphone and words else None
        wanted = Sides(microphone, speaker)
        self._cleanup.enter_context(driver_logs_hidden())
        monitor = DeviceMonitor(wanted, choice.names, self._inbox.offer)
        self._cleanup.callback(monitor.close)
        self._cleanup.callback(self._ended.set)
        monitor.start(partial(self._devices_changed, monitor, wanted, choice))
        return self._speech

    def get_ready_for(self, language: str) -> None:
        """Returns at once. A LanguageReady follows, with a refusal if a player could not hear it or be heard in it."""
        threading.Thread(target=self._change_language, args=[language], name="language", daemon=True).start()

    def _change_language(self, language: str) -> None:
        try:
            self._speak_in(language)
            self._hear_in(language)
        except Problem as problem:
            self._inbox.put(LanguageReady(language, problem.message))
        except Exception as error:
            self._inbox.put(Crashed(error))
        else:
            self._inbox.put(LanguageReady(language))

    def _speak_in(self, language: str) -> None:
        if self._voice:
            sample = Wording(language).text(say("word-yes"))
            try:
                self._voice_thread.submit(self._voice.speaking(language).synthesise, sample).result()
            except Problem as problem:
                if problem.message.id == NO_VOICE_FOR_LANGUAGE:
                    raise

    def _hear_in(self, language: str) -> None:
        """Also with no microphone yet, so that the right model loads when one comes."""
        with self._choosing:
            if self._model and self._model.engine == "vosk":  # such a model knows one language
                model = self._find_model(language, "vosk")
                if model is None:
                    raise Problem(say("models-vosk-missing", language=language))
                if self._recogniser:
                    self._recogniser.become(partial(load_recogniser, model.engine, model.folder))
                self._model = model
            elif self._recogniser:
                self._recogniser.try_out(language)
            self._language = language

    def _devices_changed(self, monitor: DeviceMonitor, wanted: Sides, choice: DeviceChoice, sides: Sides) -> None:
        choice.remember_found(sides)
        with self._lock:
            before, self._sides = self._sides, sides
            self._had_switch |= sides.microphone and not self._words
            if self._voice and sides.speaker and not self._speech:
                self._speech = SpeechQueue(self._voice, monitor.playback, self._voice_thread)
            news = [monitor.impossible] if monitor.impossible else device_news(wanted, before, sides)
            if before:
                self._publish(news, mended=not is_loss(before, sides))
            else:
                for message in news:
                    self._tell(message)
            if sides.microphone and self._words and self._hearing.ident is None:
                self._hearing.start()
            elif not before:
                self._begin()

    def _hearing_changed(self, collector: "UtteranceCollector | None", *news: Message) -> None:
        with self._lock:
            self._collector = collector
            if not self._begun:
                self._begin()
            elif collector or news:
                self._publish(news, mended=bool(collector and news))

    def _begin(self) -> None:
        self._begun = True
        heard = self._sides and self._sides.microphone
        self._inbox.put(Begin(self._collector if heard else None))
        if self._collector and not heard:  # lost while the model was being fetched
            self._publish((), mended=False)

    def _publish(self, news: Sequence[Message], *, mended: bool) -> None:
        sides = self._sides or Sides()
        speech, collector = self._speech if sides.speaker else None, self._collector if sides.microphone else None
        due = not sides.microphone and (self._collector is not None or self._had_switch)
        self._inbox.put(SoundChanged(speech, collector, tuple(news), mended, microphone_due=due))

    def _start_voice(self) -> None:
        def gather(language: str) -> VoicePool:
            return VoicePool(voice_makers(language, self._own_voice), language, self._tell, self._own_voice)

        self._voice = voice = LanguageVoices(gather, self._language)
        self._cleanup.callback(voice.close)
        self._voice_loading.append(self._voice_thread.submit(voice.speaking().warm_up))

    def _start_hearing(self) -> None:
        try:
            if recogniser := self._new_recogniser():
                self._load(recogniser)
            else:
                self._hearing_changed(None)
        except Exception as error:
            self._inbox.put(Crashed(error))

    def _new_recogniser(self) -> RecogniserWorker | None:
        """For the language of the moment, which may change while a model is being fetched."""
        fetched_for = None
        while True:
            with self._choosing:
                self._model = model = self._model or self._find_model(self._language)
                if model:
                    self._recogniser = RecogniserWorker(partial(load_recogniser, model.engine, model.folder))
                if model or fetched_for == self._language:
                    return self._recogniser
                fetched_for = self._language
            self._fetch_model(fetched_for)

    def _load(self, recogniser: RecogniserWorker) -> None:
        from voicegame.session.word_check import unhearable
        from voicegame.speech.input.collector import UtteranceCollector

        self._cleanup.callback(recogniser.close)
        # The greeting does not wait for the model. An answer that comes sooner waits inside the worker.
        collector = UtteranceCollector(recogniser, self._new_thread("recogniser"))
        self._hearing_changed(collector)
        wait(self._voice_loading, VOICE_HEAD_START)
        try:
            recogniser.start()
        except Problem as problem:
            self._hearing_changed(None, _unloadable(problem.message))
            if not self._keep_trying(recogniser):
                return
            self._hearing_changed(collector, say("sound-hearing-back"))
        with suppress(Problem):  # a failure will show again at the first answer
            is_vosk = self._model and self._model.engine == "vosk"
            if is_vosk and (warning := unhearable(recogniser.unknown_words, self._language, self._deck)):
                self._tell(warning)
        recogniser.warm_up(self._language)

    def _keep_trying(self, recogniser: RecogniserWorker) -> bool:
        """Until it loads, or the game ends."""
        pause = FIRST_RETRY
        while not self._ended.wait(pause):
            with suppress(Problem):
                recogniser.start()
                return True
            pause = min(2 * pause, SLOWEST_RETRY)
        return False

    def _find_model(self, language: str, engine: str | None = None) -> RecogniserModel | None:
        own = self._own_model if language == self._first_language else None
        return find_recogniser(language, engine or self._engine, own)

    def _fetch_model(self, language: str) -> None:
        voices_before = len(voice_makers(language))
        try:
            fetch_missing(language, self._engine, self._tell, voice=bool(self._voice and not self._own_voice))
        except Problem as problem:
            if self._find_model(language):  # only the natural voice is missing
                self._tell(problem.message)
            elif problem.message.id == "models-no-network":
                self._tell(say("sound-offline"))
            else:
                self._tell(say("sound-keyboard-instead", why=problem.message))
        if self._voice and not self._own_voice:
            self._voice.speaking(language).prefer(voice_makers(language)[:-voices_before])

    def _new_thread(self, name: str) -> Executor:
        executor = ThreadPoolExecutor(1, name)
        self._cleanup.callback(executor.shutdown, wait=False, cancel_futures=True)
        return executor

    def _tell(self, message: Message) -> None:
        self._inbox.put(Notice(message))


def _unloadable(why: Message) -> Message:
    if why.id in ("recogniser-bad-folder", "engine-failed"):
        return say("sound-model-broken", why=why)
    return say("sound-keyboard-instead", why=why)
