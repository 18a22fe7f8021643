"""When the game offers by itself to learn a voice."""

from collections import defaultdict, deque
from datetime import date, timedelta

from voicegame.core.hearing import Take
from voicegame.core.message import Message, say
from voicegame.dialogue.dialogue import Dialogue
from voicegame.dialogue.policy import Outcome
from voicegame.dialogue.reply import Heard, Reply, Turn
from voicegame.dialogue.voice.lesson import Step
from voicegame.session.voice_learning import VoiceLearning
from voicegame.storage.machine import MachineSettings

FAILURES, AMONG = 5, 8  # of a player's latest answers
DAYS_BETWEEN = 3
_NOT_BEFORE = "voice lesson not before"  # for the whole machine, so that no name outlives a forgotten player


class LessonOffers:
    def __init__(self, voices: VoiceLearning, machine: MachineSettings) -> None:
        self._voices, self._machine = voices, machine
        self._failed: defaultdict[str, deque[bool]] = defaultdict(lambda: deque(maxlen=AMONG))
        self._ignored: deque[Take] = deque(maxlen=AMONG)
        self._told: set[tuple[str, str]] = set()  # of a change of model: player and language
        self._asked: Turn | None = None

    def amend(self, reply: Reply, dialogue: Dialogue) -> Reply:
        """The reply to say instead."""
        asked, turn = self._asked, reply.turn
        if asked and reply.heard and asked.expect != "rest" and not _in_lesson(asked):
            self._count(asked.player, reply.heard)
        told_to_be_quiet = not reply.lines and not (reply.heard and reply.heard.outcome is Outcome.IGNORE)
        if turn and not (turn.doubted or told_to_be_quiet or _in_lesson(turn)):
            reply = self._after_change_of_model(reply, turn, dialogue) or self._after_failures(reply, turn, dialogue)
        self._asked = reply.turn
        return reply

    def _count(self, player: str, heard: Heard) -> None:
        hearing = heard.hearing
        if hearing and heard.outcome is not Outcome.IGNORE:
            self._failed[player].append(heard.outcome is not Outcome.ACT)
        elif hearing and hearing.take and not self._voices.flaw(hearing):
            # A player who gets no answer makes the same sound again. The television does not.
            if any(self._voices.agree(hearing.take, each) for each in self._ignored):
                self._failed[player].append(True)
            self._ignored.append(hearing.take)

    def _after_change_of_model(self, reply: Reply, turn: Turn, dialogue: Dialogue) -> Reply | None:
        who = turn.player, dialogue.language.code
        resting = turn.expect == "rest" and not turn.judge.parser.prompt.asleep
        if who in self._told or resting or not self._voices.needs_teaching_again(*who):
            return None
        if not self._voices.obstacle():
            self._told.add(who)
            return self._offer(reply, dialogue, say("voice-other-model"))
        if not reply.lines:
            return None
        self._told.add(who)
        return reply.preceded_by((dialogue.line(say("voice-unusable")),))

    def _after_failures(self, reply: Reply, turn: Turn, dialogue: Dialogue) -> Reply:
        if sum(self._failed[turn.player]) < FAILURES or turn.expect == "rest" or self._voices.obstacle():
            return reply
        today = date.today()
        if (self._machine.remembered(_NOT_BEFORE) or "") > today.isoformat():
            return reply
        self._machine.remember(_NOT_BEFORE, (today + timedelta(DAYS_BETWEEN)).isoformat())
        return self._offer(reply, dialogue, say("voice-offer"))

    def _offer(self, reply: Reply, dialogue: Dialogue, why: Message) -> Reply:
        self._failed.clear()
        return dialogue.interject(reply, dialogue.lesson_offer(why))


def _in_lesson(turn: Turn) -> bool:
    return isinstance(turn.judge.parser.prompt, Step)
