"""Whatever is typed or heard, wherever: no crash, no lost turn, and always a way on."""

from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from table_talk import Chat

STARTS = [
    "--seed 1",
    "--seed 1 --wait",
    "what-am-i --seed 2 --small",
    "what-am-i --seed 2 --small --players Ana,Ben",
    "what-am-i --seed 2 --small --guesser computer",
    "color-it --seed 3 --quick --dice real",
    "color-it --seed 3 --variant 2 --players Ana,Ben,computer",
]
nonsense = st.text(max_size=30) | st.text("{}<>[]()|$%\\\"'\0\n ay1", max_size=12) | st.just("la " * 400)


def step(chat, random, text):
    """One input: a choice, anything that the turn listens for, a jumble of known words, nonsense, or silence."""
    expected = chat.turn.expectation
    words = random.choice(
        [
            random.choice(chat.turn.choices),
            random.choice(chat.turn.choices),
            random.choice(expected.phrases).text,
            "no I said " + random.choice(expected.phrases).text,
            " ".join(random.sample(expected.words, 3)),
            text,
        ]
    )
    random.choice([chat.type, chat.type, chat.hear, lambda w: chat.hear(w, 0.5), lambda _: chat.wait()])(words)


@pytest.mark.parametrize("start", STARTS)
@settings(max_examples=5, phases=[Phase.generate])
@given(seed=st.integers(0, 2**32), texts=st.lists(nonsense, min_size=5, max_size=5))
def test_any_input_in_any_state(start, seed, texts):
    chat, random = Chat(start), Random(seed)
    for text in texts * 12:
        step(chat, random, text)
        if chat.turn is None:
            return
        assert chat.turn.choices
        if chat.reply.heard is None or chat.reply.heard.outcome != "act":
            assert not chat.reply.happenings and not chat.reply.matches
    moves = len(chat.moves)
    for _ in range(20):
        if chat.turn is None or len(chat.moves) > moves:
            return
        chat.type(chat.turn.choices[0])
    pytest.fail("No way on:\n" + "\n".join(chat.transcript[-30:]))


def test_an_overlong_line_is_refused_and_the_question_asked_again():
    chat = Chat()
    assert "too long" in chat.type("yes " * 200) and chat.said.endswith("?") and len(chat.moves) == 1
