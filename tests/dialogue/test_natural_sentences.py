"""Model-written sentences that players are likely to say, though the game never offers them."""

import pytest
from table_talk import Chat

LANGUAGES = ("en", "de", "fr", "zh")


def in_each_language(*rows):
    """A row has a cell for each language; a cell is "a plain wording = another = ..."."""
    return [(language, *cell.split(" = ", 1)) for row in rows for language, cell in zip(LANGUAGES, row, strict=True)]


def same_reply(options, steps, plain, others):
    def reply(text):
        chat = Chat(options)
        for _ in range(steps):
            chat.type(chat.turn.choices[0])
        chat.type(text)
        assert chat.reply.heard.outcome != "retry", text
        return chat.said

    return {reply(other) for other in others.split(" = ")} == {reply(plain)}


@pytest.mark.parametrize(
    ("language", "plain", "others"),
    in_each_language(
        (
            "repeat = I didn't hear you = what was the question",
            "wiederholen = wie war die Frage",
            "répète = c'était quoi la question",
            "再说一遍 = 我没听到",
        ),
        (
            "what happened = where are we = what did you ask",
            "was war los = wo sind wir = was hast du gefragt",
            "que s'est-il passé = je suis perdu = tu as demandé quoi",
            "刚才怎么了 = 现在到哪了 = 你刚才问什么",
        ),
        (
            "hint = I don't know what to ask = I'm stuck",
            "Tipp = ich weiß nicht, was ich fragen soll",
            "un indice = je sais pas quoi demander",
            "提示 = 我不知道问什么",
        ),
        ("undo = I made a mistake", "zurück = ich habe mich vertan", "annule = je me suis trompé", "撤销 = 我弄错了"),
        (
            "pause = save the game = I need to pee",
            "Pause = Spiel speichern = ich muss mal aufs Klo",
            "pause = sauvegarde la partie = je dois faire pipi",
            "暂停 = 保存游戏 = 我要上厕所",
        ),
        ("continue = we're back", "weiter = wir sind wieder da", "continue = nous revoilà", "继续 = 我们回来了"),
        (
            "goodbye = I have to go",
            "tschüss = ich muss gehen",
            "au revoir = je dois partir",
            "再见 = 我要走了",
        ),
    ),
)
def test_commands(language, plain, others):
    assert same_reply(f"what-am-i --seed 1 --lang {language}", 3, plain, others)


@pytest.mark.parametrize(
    ("language", "plain", "others"),
    in_each_language(
        (
            "what is left = how many spaces do I have left",
            "was fehlt noch = wie viele Felder fehlen mir noch",
            "il reste quoi = il me reste combien de cases",
            "还剩什么 = 我还剩几个",
        ),
        (
            "my sheet = describe the picture = what does my picture look like",
            "mein Blatt = beschreib das Bild",
            "mon dessin = décris le dessin",
            "我的画 = 说说这张画",
        ),
        (
            "what fits = which spaces",
            "was passt = welche Felder passen",
            "je peux colorier quoi = quelles cases",
            "能涂什么 = 哪些地方可以涂",
        ),
        (
            "who is ahead = am I winning",
            "wer führt = gewinne ich",
            "qui gagne = est-ce que je gagne",
            "谁领先 = 我领先吗",
        ),
    ),
)
def test_questions_about_the_picture(language, plain, others):
    assert same_reply(f"color-it --seed 2 --lang {language}", 1, plain, others)


@pytest.mark.parametrize(
    ("plain", "others"), [("color it", "I want to color = let's color"), ("what am I", "I wanna do the guessing one")]
)
def test_asking_for_a_game(plain, others):
    assert same_reply("--seed 1", 0, plain, others)


@pytest.mark.parametrize(
    ("language", "plain", "others"),
    in_each_language(
        (
            "more people = me and my mom and my brother = with daddy",
            "mehr Leute = mit Mama und Papa",
            "à plusieurs = avec maman et mon frère",
            "多几个人 = 我要和妈妈一起玩",
        )
    ),
)
def test_naming_the_family_asks_how_many_play(language, plain, others):
    assert same_reply(f"--seed 1 --lang {language}", 1, plain, others)


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "you pick"), ("en", "I don't care"), ("de", "mir egal"), ("fr", "comme tu veux"), ("zh", "随便")],
)
def test_a_player_may_leave_the_set_up_to_the_game(language, words):
    chat = Chat(f"--seed 1 --lang {language}")
    for _ in range(2):
        picked = chat.turn.choices[0]
        chat.type(words)
        assert picked in chat.reply.lines[0].text
    assert chat.reply.view.setup.game == "what-am-i"


def test_the_game_picks_a_picture_a_name_and_who_guesses():
    assert "little house" in Chat("--seed 1").type("color it", "alone", "you pick")
    assert "Hello, Tiger!" in Chat("--seed 1").type("color it", "two people", "you pick")
    assert "both of us" in Chat("--seed 1").type("what am I", "a little one", "I don't know")


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "let's play again"), ("en", "again"), ("de", "noch mal spielen"), ("fr", "encore"), ("zh", "再来一局")],
)
@pytest.mark.parametrize("game", ["what-am-i --small", "color-it --quick --players Ana"])
def test_playing_again(language, words, game):
    chat = Chat(f"{game} --seed 2 --lang {language}")
    chat.play_to_end()
    chat.type(words)
    assert chat.reply.view.setup.round == 1 or chat.turn.expect == "picture"


@pytest.mark.parametrize(
    ("words", "sheet"),
    [(["the same one"], "house"), (["yes", "I want the same one"], "house"), (["the flowers"], "flowers")],
)
def test_the_next_picture_can_be_named_at_once(words, sheet):
    chat = Chat("color-it --seed 2 --quick")
    chat.play_to_end()
    chat.type(*words)
    assert (chat.reply.view.setup.round, chat.reply.view.sheet.id) == (1, sheet)
