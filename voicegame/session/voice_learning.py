"""Joins the dialogue to the stored takes, and to the code that compares them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from voicegame.core.hearing import Hearing, Take, Taught
from voicegame.core.message import Message, say
from voicegame.core.seats import UNNAMED
from voicegame.core.talk import Prompt
from voicegame.dialogue.dialogue import Dialogue
from voicegame.dialogue.judge import ANY_SOUND
from voicegame.dialogue.reply import Reply, Turn
from voicegame.dialogue.taught import expectation_with
from voicegame.dialogue.voice.known import Consent, Forget, Learn, Place, Rename, Teach, Unlearn, VoiceChange
from voicegame.dialogue.voice.lesson import Step
from voicegame.storage.voices import Voices

LOADING = ""  # in place of a model's id


class VoiceLearning:
    """`model` gives the id of the recogniser's model without waiting, or None if that makes no takes."""

    def __init__(self, store: Voices, model: Callable[[], str | None]) -> None:
        self.microphone = False
        self._store, self._model = store, model
        self._cache: dict[tuple[str, str, str], tuple[Taught, ...]] = {}
        self._cached_at = 0
        self._nameless: str | None = None  # the present name of someone who consented before giving one
        self._learned: list[tuple[Place, int]] = []  # in this sitting, with the ids of the takes

    def obstacle(self) -> Message | None:
        if not self.microphone:
            return say("voice-no-microphone")
        return say("voice-not-with-engine") if self._model() is None else None

    def players(self) -> Sequence[str]:
        return self._store.players()

    def has_consent(self, player: str) -> bool:
        """Also when the file cannot be read, so that the player is not told that nothing is kept."""
        return self._store.has_consent(player) or self._store.fault is not None

    def speakers(self, prompt: Prompt, player: str) -> Sequence[str]:
        return self._store.players() if prompt.anyone and self.microphone else [player]

    def taught(self, player: str, language: str) -> tuple[Taught, ...]:
        """While the model loads, the takes of every model: the first answer may come before it is known."""
        model = self._model()
        if model is None or not self.microphone:
            return ()
        self._drop_stale()
        if (key := (player, language, model)) not in self._cache:
            taught = self._store.taught(player, language, model or None)
            if self._store.fault:
                return ()
            self._cache[key] = taught
        return self._cache[key]

    def needs_teaching_again(self, player: str, language: str) -> bool:
        """All that they taught was made by another model."""
        model = self._model()
        return (
            model != LOADING
            and not self.taught(player, language)
            and self._store.has_other_model(player, language, model)
        )

    # Silent keyboard play imports nothing that touches sound.

    def flaw(self, hearing: Hearing) -> Message | None:
        from voicegame.speech.takes.checks import flaw

        found = flaw(hearing)
        return say(f"voice-flaw-{found}") if found else None

    def agree(self, one: Take, other: Take) -> bool:
        from voicegame.speech.takes.checks import agree

        return agree(one, other)

    def too_alike(self, one: Sequence[Take], other: Sequence[Take]) -> bool:
        from voicegame.speech.takes.checks import too_alike

        return too_alike(one, other)

    def keep(self, reply: Reply, dialogue: Dialogue) -> Reply:
        """Stores what the reply asks for. Returns the reply to say instead."""
        told = [each for change in reply.voice_changes for each in self._apply(change, dialogue.language.code)]
        if reply.voice_changes:
            self._cache.clear()
        once = {message.id: message for message in told}
        return reply.preceded_by(tuple(map(dialogue.line, once.values())))

    def with_takes(self, turn: Turn) -> Turn:
        """Those of the player who is spoken to. A word that is being taught is heard afresh."""
        parser = turn.judge.parser
        held = parser.prompt.held if isinstance(parser.prompt, Step) else ()
        speakers = [] if turn.expect == ANY_SOUND else self.speakers(parser.prompt, turn.player)
        stored = (each for player in speakers for each in self.taught(player, parser.language))
        taught = [*held, *(each for each in stored if each.text not in (other.text for other in held))]
        return replace(turn, with_takes=expectation_with(parser, taught)) if taught else turn

    def _apply(self, change: VoiceChange, language: str) -> Iterator[Message]:
        store = self._store
        match change:
            case Consent(player):
                self._nameless = player if player == UNNAMED else self._nameless
                if not store.consent(player):
                    yield say("voice-not-stored")
            case Rename(old, new) if old == self._nameless and not store.has_consent(new) and store.rename(old, new):
                self._nameless = new
            case Teach(player, taught) if not store.teach(player, language, taught.text, taught.takes, afresh=True):
                yield say("voice-not-stored")
            case Learn():
                self._learn(change, language)
            case Unlearn(since):
                for place, take_id in self._learned:
                    if place.round == since.round and place.moves >= since.moves:
                        store.remove(take_id)
            case Forget(player):
                yield say("voice-forgotten" if store.forget(player) else "voice-not-forgotten")

    def _learn(self, answer: Learn, language: str) -> None:
        take = answer.hearing.take
        if take is None or self.flaw(answer.hearing):
            return
        # Children say yes to questions that they do not understand, so one word never takes another's sound.
        others = (each for each in self.taught(answer.player, language) if each.text != answer.text)
        if any(self.too_alike([take], each.takes) for each in others):
            return
        take_id = self._store.add(answer.player, language, answer.text, take, learned=True)
        if take_id is not None and answer.place:
            self._learned.append((answer.place, take_id))

    def _drop_stale(self) -> None:
        """`voicegame players` may change the file at any time."""
        changed_at = 0
        with suppress(OSError):
            changed_at = self._store.file.stat().st_mtime_ns
        if changed_at != self._cached_at:
            self._cache, self._cached_at = {}, changed_at
