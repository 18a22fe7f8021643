"""What the game would say to each likely answer, so that the voice can have it ready."""

from collections.abc import Iterable, Iterator

from voicegame.core.intent import Intent
from voicegame.core.message import Message, say
from voicegame.dialogue.flow import Flow
from voicegame.dialogue.narrator import Narrator
from voicegame.dialogue.table import News

MOST_CHOICES = 30
SHORT_SENTENCE = 16  # characters; over before the next sentence could be synthesised


def likely_sentences(flow: Flow, narrator: Narrator) -> Iterator[str]:
    """Each reply's first sentence, which the player waits for, and only then what follows a short one."""
    rests = []
    for choice in flow.prompt.choices[:MOST_CHOICES]:
        sentences = list(reply_to(choice.intent, flow, narrator))
        yield from sentences[:1]
        rests += sentences[1:]
    yield from _beginning([say("yes-or-no" if flow.prompt.expect == "yes-no" else "retry")], narrator)
    yield from rests


def reply_to(meant: Intent, flow: Flow, narrator: Narrator) -> Iterator[str]:
    response = flow.respond(meant)
    if response.confirm:
        return _beginning([response.confirm], narrator)
    news = News()
    after = flow.after(response, news)
    return _beginning([*news.messages, after.prompt.question if after.main else say("goodbye")], narrator)


def _beginning(messages: Iterable[Message], narrator: Narrator) -> Iterator[str]:
    for message in messages:
        for sentence in narrator.preview(message).sentences:
            yield sentence
            if len(sentence) > SHORT_SENTENCE:
                return
