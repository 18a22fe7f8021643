from table_talk import Chat


def test_undo_does_not_roll_again():
    chat = Chat("color-it --seed 3")
    rolled = chat.type("roll")
    chat.type("red")
    after = chat.moves[3:]
    assert "yellow or red, and a two" in chat.type("undo")
    assert chat.type("undo", "roll") == rolled
    chat.type("yellow")
    assert [move for move in chat.moves[-len(after) :] if move[0] is None] == [m for m in after if m[0] is None]


def test_undo_keeps_the_secret():
    chat = Chat()
    chat.type("yes", "can it fly")
    secret = chat.reply.matches[0].state.secret
    chat.hear("undo")
    assert chat.turn.expect == "question" and "12 figures" in chat.type("who is left")
    chat.type("undo", "yes")
    assert chat.reply.matches[0].state.secret == secret
    assert "nothing to take back" in chat.type("undo", "undo")


def test_no_i_said_replaces_the_last_answer_in_both_games():
    chat = Chat("color-it --seed 3")
    chat.type("roll", "red")
    assert "roof is yellow" in chat.hear("no, I said yellow") or "Yellow for your roof" in chat.said
    assert "yellow" in chat.type("what color is the roof")

    chat = Chat("what-am-i --seed 1 --guesser computer")
    chat.type("yes", "yes")
    chat.hear("no, I said no")
    answers = [str(move.action) for move in chat.reply.matches[0].moves if move.action.verb == "answer"]
    assert answers == ["answer no"]


def test_i_said_without_no_answers_the_question_that_was_missed():
    chat = Chat("what-am-i --seed 1 --guesser computer")
    chat.type("yes", "yes", "I said no")
    assert [action for _, action in chat.moves if action.startswith("answer")] == ["answer yes", "answer no"]


def test_undo_takes_back_only_a_choice_that_is_half_made():
    chat = Chat("color-it --seed 3 --variant 2 --players Ana,Ben")
    chat.type("red", "you pick", "blue")
    assert chat.turn.aside
    chat.type("undo")
    assert (chat.turn.seat, chat.turn.aside, chat.reply.matches) == ("Ben", False, ())
    chat.type("undo")
    assert chat.turn.seat == "Ana"


def test_a_round_cannot_be_taken_back_once_the_secret_is_out():
    chat = Chat("what-am-i --seed 1")
    assert chat.play_to_end(lambda turn: turn.choices[-1] if turn.expect == "question" else "yes") == ("computer",)
    moves = list(chat.moves)
    assert "You know my secret now" in chat.type("undo")
    chat.type("no, I said no")
    assert chat.moves == moves
