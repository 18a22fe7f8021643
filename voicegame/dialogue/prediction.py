"""What the game would say to each likely answer, so that the voice can have it ready."""

from collections.abc import Iterator

from voicegame.core.message import Message, say
from voicegame.dialogue.flow import Flow
from voicegame.dialogue.narrator import Narrator
from voicegame.dialogue.table import News

MOST_CHOICES = 30
SHORT_SENTENCE = 16  # characters; over before the next sentence could be synthesised


def likely_sentences(flow: Flow, narrator: Narrator) -> Iterator[str]:
    for messages in _replies(flow):
        sentences = (sentence for message in messages for sentence in narrator.preview(message).sentences)
        for sentence in sentences:
            yield sentence
            if len(sentence) > SHORT_SENTENCE:
                break


def _replies(flow: Flow) -> Iterator[list[Message]]:
    for choice in flow.prompt.choices[:MOST_CHOICES]:
        response = flow.respond(choice.intent)
        if response.confirm:
            yield [response.confirm]
            continue
        news = News()
        after = flow.after(response, news)
        yield [*news.messages, after.prompt.question if after.main else say("goodbye")]
    yield [say("yes-or-no" if flow.prompt.expect == "yes-no" else "retry")]
