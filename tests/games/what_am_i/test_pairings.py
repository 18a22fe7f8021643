import pytest
from table_talk import Chat


def started(options):
    chat = Chat(f"what-am-i --seed 1 {options}")
    chat.type("yes")
    return chat


def test_two_people_ask_each_other_and_the_game_keeps_both_boards():
    chat = started("--players Ana,Ben")
    assert chat.type("does it have a hat") == "Ben, does yours have a hat?" and chat.turn.seat == "Ben"
    assert "the cowboy, the wizard, and the snowman" in chat.type("yes")
    assert "12 figures" in chat.type("who is left") and "cowboy" in chat.type("Ana's board")
    assert all(seat is not None for seat, _ in chat.moves)


def test_after_an_unknown_question_the_asker_moves_windows_by_name():
    chat = started("--players Ana,Ben")
    chat.type("does it like trombones", "yes", "the robot and the dragon", "close the banana", "open the robot")
    assert "10 figures" in chat.type("done") and chat.turn.seat == "Ben"


def test_a_wrong_answer_between_two_people_is_explained_and_nobody_loses():
    chat = started("--players Ana,Ben")
    chat.type("can you eat it", "yes", "can it fly", "no", "banana", "no")
    assert "mix-up" in chat.type("the robot") and chat.ends == [()]


def test_a_team_takes_turns_and_wins_together():
    chat = started("--players Ana,Ben,Cy,computer --level easy")
    # Saying no to the computer's questions and guesses keeps it from winning by luck.
    winners = chat.play_to_end(lambda turn: "no" if "yours" in chat.reply.lines[-1].text else turn.choices[0])
    assert winners == ("Ana", "Ben", "Cy")
    askers = [seat for seat, action in chat.moves if seat != "computer" and action.startswith(("ask", "guess"))]
    assert askers[:3] == ["Ana", "Ben", "Cy"]


@pytest.mark.parametrize(("guesser", "seat"), [("people", "player"), ("computer", "computer")])
def test_each_half_alone(guesser, seat):
    chat = started(f"--guesser {guesser} --small")
    assert chat.play_to_end() == (seat,)
    assert {mover for mover, action in chat.moves if action.startswith(("ask", "guess"))} == {seat}


@pytest.mark.parametrize(("options", "count"), [("--small", 6), ("--deck home", 12), ("--deck mixed", 24)])
def test_board_sizes(options, count):
    assert f"{count} figures" in started(options).type("who is left")


def test_a_big_board_is_introduced_in_pieces():
    chat = Chat("what-am-i --deck mixed")
    assert "There are more" in chat.said and "There are more" not in chat.type("no")


def test_the_deck_and_the_board_change_by_voice():
    chat = Chat()
    assert "giraffe" in chat.type("play with animals")
    assert "6 figures" in chat.type("small board", "yes", "who is left")


def test_a_question_that_closes_nothing_gets_a_warning_first():
    chat = started("--guesser people --deck animals")
    assert "won't tell you anything new" in chat.type("does it have wheels")
    moves = len(chat.moves)
    assert "leaves the same ones" in chat.type("yes") and len(chat.moves) == moves + 1


def test_what_have_i_asked_lists_the_answers():
    chat = started("--guesser people")
    said = chat.type("can you eat it", "does it have a trunk", "what have I asked")
    assert "“Can you eat it?” The answer was no." in said and "trunk?” The answer was no." in said


@pytest.mark.parametrize(
    ("question", "said_back"),
    [
        ("can it fly or swim", "Can mine fly, or can mine swim?"),
        ("does it have no legs", "the other way round. Does mine have legs?"),
        ("does it start with b", "start with the letter B?"),
    ],
)
def test_joined_negated_and_letter_questions_are_said_back(question, said_back):
    assert said_back in started("--guesser people").type(question)


def test_the_game_says_when_it_is_time_to_guess():
    chat = started("--guesser people")
    chat.play_to_end()
    assert "time to guess" in " ".join(chat.transcript)


def test_a_little_game_is_set_up_by_voice():
    chat = Chat("")
    chat.type("what am I", "a little one", "me", "yes")
    assert chat.turn.expect == "question" and "6 figures" in chat.type("who is left")
