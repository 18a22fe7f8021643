"""Talking to the dialogue in tests, with no audio."""

from voicegame.core.hearing import Hearing, Moment, Reading
from voicegame.dialogue.reply import Played, RoundOver
from voicegame.session.options import new_dialogue, parse_game_options


class Chat:
    def __init__(self, arguments="what-am-i --seed 1", memory=None):
        self.dialogue = new_dialogue(parse_game_options(arguments.split()), memory)
        self.transcript, self.moves, self.ends = [], [], []
        self._note(self.dialogue.start())

    def type(self, *lines):
        for line in lines:
            self.transcript.append(f"> {line}")
            self._note(self.dialogue.typed(line))
        return self.said

    def hear(self, text, confidence=0.99, moment=Moment.ASKED):
        return self._note(
            self.dialogue.heard(self.turn.judge(Hearing(text, (Reading(text, confidence),), 0.5), moment), moment)
        )

    def wait(self):
        return self._note(self.dialogue.silence())

    def play_to_end(self, pick=lambda turn: turn.choices[0]):
        rounds = len(self.ends)
        for _ in range(2000):
            if len(self.ends) > rounds:
                return self.ends[-1]
            self.type(pick(self.turn))
        raise AssertionError("The round did not end:\n" + "\n".join(self.transcript[-30:]))

    def _note(self, reply):
        self.reply, self.turn = reply, reply.turn
        self.said = " ".join(line.text for line in reply.lines)
        self.transcript += [line.text for line in reply.lines]
        self.moves += [(move.seat, move.action) for move in reply.happenings if isinstance(move, Played)]
        self.ends += [end.winners for end in reply.happenings if isinstance(end, RoundOver)]
        return self.said
