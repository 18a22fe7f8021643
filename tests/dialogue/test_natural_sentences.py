"""Model-written sentences that players are likely to say, though the game never offers them."""

import pytest
from table_talk import Chat

LANGUAGES = ("en", "de", "fr", "it", "es", "zh", "nl")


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
            "ripeti = qual era la domanda",
            "repite = no te oí = cuál era la pregunta",
            "再说一遍 = 我没听到",
            "herhaal = wat was de vraag = wablief",
        ),
        (
            "what happened = where are we = what did you ask",
            "was war los = wo sind wir = was hast du gefragt",
            "que s'est-il passé = je suis perdu = tu as demandé quoi",
            "che cosa è successo = dove eravamo = cosa hai chiesto",
            "qué pasó = me perdí = qué preguntaste",
            "刚才怎么了 = 现在到哪了 = 你刚才问什么",
            "wat is er gebeurd = waar waren we = wat vroeg je",
        ),
        (
            "hint = I don't know what to ask = I'm stuck",
            "Tipp = ich weiß nicht, was ich fragen soll",
            "un indice = je sais pas quoi demander",
            "suggerimento = non so cosa chiedere",
            "pista = no sé qué preguntar",
            "提示 = 我不知道问什么",
            "hint = ik weet niet wat ik moet vragen",
        ),
        (
            "undo = I made a mistake",
            "zurück = ich habe mich vertan",
            "annule = je me suis trompé",
            "annulla = ho sbagliato",
            "deshacer = me equivoqué",
            "撤销 = 我弄错了",
            "terug = ik heb me vergist",
        ),
        (
            "pause = save the game = I need to pee",
            "Pause = Spiel speichern = ich muss mal aufs Klo",
            "pause = sauvegarde la partie = je dois faire pipi",
            "pausa = salva la partita = devo fare la pipì",
            "pausa = guarda la partida = tengo que hacer pis",
            "暂停 = 保存游戏 = 我要上厕所",
            "pauze = bewaar het spel = ik moet plassen",
        ),
        (
            "continue = we're back",
            "weiter = wir sind wieder da",
            "continue = nous revoilà",
            "continua = rieccoci",
            "continúa = ya volvimos",
            "继续 = 我们回来了",
            "verder = we zijn er weer",
        ),
        (
            "goodbye = I have to go",
            "tschüss = ich muss gehen",
            "au revoir = je dois partir",
            "arrivederci = devo andare",
            "adiós = me tengo que ir",
            "再见 = 我要走了",
            "tot ziens = ik moet gaan",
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
            "che cosa manca = quanti spazi mi mancano",
            "qué falta = cuántas partes me faltan",
            "还剩什么 = 我还剩几个",
            "wat moet ik nog = hoeveel vakjes moet ik nog",
        ),
        (
            "my sheet = describe the picture = what does my picture look like",
            "mein Blatt = beschreib das Bild",
            "mon dessin = décris le dessin",
            "il mio disegno = descrivi il disegno",
            "mi dibujo = describe el dibujo",
            "我的画 = 说说这张画",
            "mijn kleurplaat = beschrijf de kleurplaat",
        ),
        (
            "what fits = which spaces",
            "was passt = welche Felder passen",
            "je peux colorier quoi = quelles cases",
            "cosa posso colorare = quali spazi",
            "qué puedo colorear = qué partes puedo pintar",
            "能涂什么 = 哪些地方可以涂",
            "wat past er = welke vakjes passen",
        ),
        (
            "who is ahead = am I winning",
            "wer führt = gewinne ich",
            "qui gagne = est-ce que je gagne",
            "chi vince = sto vincendo",
            "quién va ganando = voy ganando",
            "谁领先 = 我领先吗",
            "wie staat er voor = win ik",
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
            "con altre persone = con la mamma e mio fratello",
            "con más gente = con mamá y mi hermano",
            "多几个人 = 我要和妈妈一起玩",
            "meer mensen = met mama en mijn broer",
        )
    ),
)
def test_naming_the_family_asks_how_many_play(language, plain, others):
    assert same_reply(f"--seed 1 --lang {language}", 1, plain, others)


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "you pick"),
        ("en", "I don't care"),
        ("de", "mir egal"),
        ("fr", "comme tu veux"),
        ("it", "scegli tu"),
        ("es", "me da igual"),
        ("zh", "随便"),
        ("nl", "maakt me niet uit"),
    ],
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
    [
        ("en", "let's play again"),
        ("en", "again"),
        ("de", "noch mal spielen"),
        ("fr", "encore"),
        ("it", "ancora"),
        ("es", "otra vez"),
        ("zh", "再来一局"),
        ("nl", "nog een keer spelen"),
        ("nl", "nog een keer"),
    ],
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
