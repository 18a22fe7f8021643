"""Brings up the devices, the voice and the recogniser for live play, and makes do with whichever of them work."""

import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from functools import partial

from voicegame.core.message import Message, Problem, say
from voicegame.core.talk import Wishes
from voicegame.language.wording import Wording
from voicegame.session.better_model import BetterModel
from voicegame.session.device_choice import DeviceChoice
from voicegame.session.events import Crashed, LanguageReady
from voicegame.session.fetching import fetch_missing
from voicegame.session.recogniser_loader import RecogniserLoader, keep_trying
from voicegame.session.sound_options import SoundOptions
from voicegame.session.sound_state import SoundState
from voicegame.speech.audio.device import driver_logs_hidden
from voicegame.speech.audio.device_monitor import DeviceMonitor, Sides
from voicegame.speech.output.choose import own_voice, voice_makers
from voicegame.speech.output.fallback import NO_VOICE_FOR_LANGUAGE
from voicegame.speech.output.speech_queue import SpeechQueue
from voicegame.speech.output.voice_pool import LanguageVoices, VoicePool
from voicegame.ui.inbox import Inbox, Notice

VOICE_HEAD_START = 2.0  # seconds at most; loading the recogniser at the same time would delay the greeting


class SoundSetup:
    """Reports through the inbox. `cleanup` ends all that it starts."""

    def __init__(self, language: str, options: SoundOptions, inbox: Inbox, cleanup: ExitStack) -> None:
        self._options, self._inbox, self._cleanup = options, inbox, cleanup
        self._loader = RecogniserLoader(language, options.engine, options.model, self._tell)
        self.better_model = BetterModel(self._loader, lambda work: self._thread("download", work).start())
        cleanup.callback(self.better_model.close)
        self._voice: LanguageVoices | None = None
        self._voice_thread = self._new_executor("voice")
        self._voice_loading: list[Future[None]] = []
        self._ended = threading.Event()

    @property
    def model_id(self) -> str | None:
        return self._loader.model_id

    def start(self, wishes: Wishes, *, microphone: bool, speaker: bool) -> SpeechQueue | None:
        """Returns once the devices are open; whatever is slow goes on in the background."""
        words, wanted = not self._options.access.switch, Sides(microphone, speaker)  # a switch needs no model
        self._start_voice(speaker=speaker)  # first: the greeting waits longest for this
        if microphone and words:
            self._loader.prepare()
        choice = DeviceChoice(self._options.microphone, self._options.speaker)
        state = SoundState(self._inbox, wanted, words=words)
        hearing = self._thread("hearing", partial(self._start_hearing, state, wishes))
        self._cleanup.enter_context(driver_logs_hidden())
        monitor = DeviceMonitor(wanted, choice.names, self._inbox.offer)
        self._cleanup.callback(monitor.close)
        self._cleanup.callback(self._ended.set)

        def devices_changed(sides: Sides) -> None:
            choice.remember_found(sides)
            if self._voice and sides.speaker and not state.speech:
                state.speech = SpeechQueue(self._voice, monitor.playback, self._voice_thread)
            state.devices_changed(sides, monitor.impossible)
            if sides.microphone and words and hearing.ident is None:
                hearing.start()

        monitor.start(devices_changed)
        return state.speech

    def load_language(self, language: str) -> None:
        """Returns at once. A LanguageReady follows, with a refusal if a player could not hear it or be heard in it."""
        self._thread("language", partial(self._change_language, language)).start()

    def _change_language(self, language: str) -> None:
        try:
            self._speak_in(language)
            self._loader.change_language(language)
        except Problem as problem:
            self._inbox.put(LanguageReady(language, problem.message))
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

    def _start_voice(self, *, speaker: bool) -> None:
        own = self._options.voice and own_voice(self._options.voice, self._loader.language)
        if speaker:
            self._voice = voice = LanguageVoices(
                lambda language: VoicePool(voice_makers(language, own), language, self._tell, own),
                self._loader.language,
            )
            self._cleanup.callback(voice.close)
            self._voice_loading.append(self._voice_thread.submit(voice.speaking().warm_up))

    def _start_hearing(self, state: SoundState, wishes: Wishes) -> None:
        from voicegame.speech.input.collector import UtteranceCollector

        worker = self._loader.new_worker(self._fetch)
        if worker is None:
            state.hearing_changed(None)
            return
        self._cleanup.callback(worker.close)
        # The greeting does not wait for the model. An answer that comes sooner waits inside the worker.
        collector = UtteranceCollector(worker, self._new_executor("recogniser"))
        state.hearing_changed(collector)
        wait(self._voice_loading, VOICE_HEAD_START)
        try:
            self._loader.load(worker)
        except Problem as problem:
            state.hearing_changed(None, _unloadable(problem.message))
            if not keep_trying(worker, self._ended):
                return
            state.hearing_changed(collector, say("sound-hearing-back"))
        self._loader.identify()
        for warning in self._loader.warnings(wishes):
            self._tell(warning)
        worker.warm_up(self._loader.language)
        self.better_model.resume()

    def _fetch(self, language: str) -> None:
        voices, voices_before = None if self._options.voice else self._voice, len(voice_makers(language))
        try:
            fetch_missing(language, self._options.engine, self._tell, voice=voices is not None)
        except Problem as problem:
            if problem.message.id == "models-no-network":
                self._tell(say("sound-offline"))
            else:
                self._tell(say("sound-keyboard-instead", why=problem.message))
        if voices:
            voices.speaking(language).prefer(voice_makers(language)[:-voices_before])

    def _thread(self, name: str, work: Callable[[], None]) -> threading.Thread:
        def reporting_bugs() -> None:
            try:
                work()
            except Exception as error:
                self._inbox.put(Crashed(error))

        return threading.Thread(target=reporting_bugs, name=name, daemon=True)

    def _new_executor(self, name: str) -> Executor:
        executor = ThreadPoolExecutor(1, name)
        self._cleanup.callback(executor.shutdown, wait=False, cancel_futures=True)
        return executor

    def _tell(self, message: Message) -> None:
        self._inbox.put(Notice(message))


def _unloadable(why: Message) -> Message:
    if why.id in ("recogniser-bad-folder", "engine-failed"):
        return say("sound-model-broken", why=why)
    return say("sound-keyboard-instead", why=why)
