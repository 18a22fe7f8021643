"""Which confirmed answers are worth learning from."""

from voicegame.core.intent import Correction, Intent
from voicegame.core.writing import word_count
from voicegame.dialogue.flow import Flow
from voicegame.dialogue.reply import Heard
from voicegame.dialogue.voice.known import Learn
from voicegame.language.introductions import AGE, OWN_NAME
from voicegame.language.parser import Parser
from voicegame.language.words import bare


def to_learn(meant: Intent, heard: Heard, said_back: str, flow: Flow, parser: Parser) -> list[Learn]:
    """Should the player say yes. Only the bare words that are said back: "red", not "red, I think"."""
    if not (heard.hearing and heard.hearing.take) or isinstance(meant, Correction) or meant.name in (OWN_NAME, AGE):
        return []
    text = bare(said_back)
    if parser.heard(text) != meant or word_count(text) < word_count(bare(heard.text)):
        return []
    return [Learn(flow.player, text, heard.hearing, flow.place)]
