# ruff: noqa: RUF001

import re
from pathlib import Path
from random import Random

import pytest
from table_talk import Chat

from voicegame.core.languages import language_facts
from voicegame.core.message import say
from voicegame.core.talk import Response, yes_or_no
from voicegame.core.writing import HAN
from voicegame.dialogue import menu
from voicegame.games import GAMES
from voicegame.games.what_am_i.deck import built_in_content, built_in_decks
from voicegame.language import files
from voicegame.language.grammar import grammar_for
from voicegame.language.parser import Parser
from voicegame.language.questions import UNKNOWN_QUESTION
from voicegame.language.templates import expand
from voicegame.language.wording import Wording
from voicegame.scripting import voices
from voicegame.scripting.steps import UseVoice, VoiceName
from voicegame.session.sample_turns import turn_of_kind
from voicegame.speech.output import system
from voicegame.speech.output.pinyin import readable
from voicegame.speech.recognisers.whisper.examples import examples
from voicegame.speech.recognisers.whisper.spelling import clauses

PETS = Path(__file__).parents[2] / "examples" / "pets-zh.csv"
STRAY_MARK = re.compile(f"[{HAN}，。！？：”] | [{HAN}，。！？“]|[{HAN}][,.!?:]")


def asking(arguments=""):
    chat = Chat(f"what-am-i --seed 1 --lang zh --guesser people {arguments}")
    chat.type("准备好了")
    return chat


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        ("它有没有腿", "我选的有腿吗？(有！|没有哦。)"),
        ("会不会飞", "我选的会飞吗？(会！|不会哦。)"),
        ("它是动物吧", "我选的是动物吗？(是的！|不是哦。)"),
        ("它甜不甜", "我选的是甜的吗？(是的！|不是哦。)"),
        ("它臭不臭", "我选的很臭吗？(很臭！|不臭哦。)"),
        ("它穿衣服吗", "我选的穿衣服吗？(穿！|不穿哦。)"),
    ],
)
def test_the_game_answers_with_the_verb_of_the_question(question, answers):
    assert re.match(answers, asking().type(question))


@pytest.mark.parametrize(
    ("question", "yes", "no", "neither"),
    [
        ("你选的很重吗？", "重 很重 挺重的", "不重 不太重", "轻 重吗 重不重"),
        ("你选的住在水里吗？", "住", "不住", "水里"),
        ("你选的喜欢冷的地方吗？", "喜欢 很喜欢", "不喜欢", "地方"),
        ("你选的比小朋友大吗？", "大", "不大", "小 朋友"),
        ("你选的有翅膀吗？", "有", "没有", "翅膀 重"),
        ("它的耳朵长吗？", "长 很长", "不长", "耳朵"),
        ("还要再玩一局吗？", "玩 要玩", "不玩", "一局"),
    ],
)
def test_a_player_may_answer_with_the_word_of_the_question(question, yes, no, neither):
    prompt = yes_or_no(say("play-again"), Response(), Response())
    parser = Parser(grammar_for(Wording("zh"), menu.vocabulary(GAMES)), prompt, question)
    for meaning, texts in (("yes", yes), ("no", no), ("None", neither)):
        assert {text: str(parser.heard(text)) for text in texts.split()} == dict.fromkeys(texts.split(), meaning)
    assert " ".join(no.split()[0]) in {phrase.text for phrase in parser.expectation.phrases}


def test_not_the_elephant_declines_the_guess_and_does_not_repeat_it():
    chat = asking()
    before = list(chat.moves)
    assert "你要猜大象吗？" in chat.hear("大象")
    chat.type("不是大象")
    assert chat.moves == before and chat.turn.expect == "question"


def test_every_wording_of_a_trait_is_understood_by_its_gist():
    turn, others = turn_of_kind("question", "zh"), files.heard("zh", "traits")["same"]
    misread = [
        text
        for trait in built_in_content(built_in_decks()["default"])["traits"]
        for text in (
            Wording("zh").text(say(f"trait-{trait}", it=say("subject-yours"))),
            *(expand(others[trait]) if trait in others else ()),
        )
        if str(turn.parser.heard(f"请问{text}")) != f"ask trait={trait}"
    ]
    assert not misread


@pytest.mark.parametrize("table", ["what-am-i", "color-it --variant 2 --paper --players 小明,小红,computer"])
def test_a_round_has_no_stray_space_or_narrow_mark_and_no_er_before_a_measure_word(table):
    chat, chance, choices = Chat(f"{table} --seed 2 --lang zh"), Random(0), []

    def pick(turn):
        choices.extend(turn.choices)
        return chance.choice(turn.choices)

    chat.play_to_end(pick)
    said = [line for line in (*chat.transcript, *choices) if not line.startswith(">")]
    assert not [line for line in said if STRAY_MARK.search(line) or re.search(r"(?<![\d第])[2二][个点局次块片]", line)]


def test_two_is_liang_before_a_measure_word_and_er_by_itself():
    text = Wording("zh").text
    assert [text(say("open-count", count=count)) for count in (2, 12)] == ["还剩两个角色。", "还剩12个角色。"]
    assert text(say("word-color-number", color=say("color-red"), number=say("number-2"))) == "红色两点"
    assert text(say("number-2")) == "二"


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_the_example_deck_is_played_to_the_end(encoding, tmp_path):
    deck = tmp_path / "宠物.csv"
    # Excel writes a question mark for each emoji that GBK cannot hold.
    deck.write_bytes(PETS.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding, errors="replace"))
    chat = asking(f"--deck {deck}")
    assert "小狗、小猫、兔子和仓鼠。" in chat.transcript
    assert re.match("它有毛吗？(有！|没有哦。)", chat.type("牠有沒有毛"))
    assert "它的耳朵长吗？" in chat.type("他有长耳朵吗")
    assert chat.play_to_end()


def test_whisper_is_shown_whole_words_and_only_questions_that_the_game_does_not_know():
    def shown(kind):
        return set(examples(turn_of_kind(kind, "zh").expectation, order=0, commands=False).split("。")[:-1])

    assert shown("color") == {"红色", "黄色", "绿色", "蓝色", "紫色"}
    assert shown("yes-no") >= {"是的", "不是", "有", "没有"}
    assert shown("question") >= {"企鹅", "美人鱼"}
    samples = language_facts("zh").sample_questions.split("?")[:-1]
    assert {turn_of_kind("question", "zh").parser.heard(text) for text in samples} == {UNKNOWN_QUESTION}


@pytest.mark.parametrize(
    ("written", "plain"),
    [("紫色紫色紫", "紫 色"), ("星星。", "星 星"), ("會不會飛?", "会 不 会 飞"), ("说什么", "说 什 么")],
)
def test_whispers_loops_are_cut_but_not_doubled_characters(written, plain):
    assert clauses(written, "zh", one_sentence=True) == [plain]


def test_only_the_pinyin_voice_is_handed_pinyin():
    assert readable("长鼻子，不是骰子？", "sit/cmn-latn-pinyin+f3", "zh") == "chang2 bi2 zi5, bu2 shi4 shai3 zi5?"
    assert readable("长鼻子", "sit/cmn", "zh") == "长鼻子"


@pytest.mark.parametrize(
    ("listed", "chosen"), [("cmn cmn-latn-pinyin", "cmn-latn-pinyin"), ("en cmn", "cmn"), ("en zh", "zh")]
)
def test_an_espeak_without_the_pinyin_voice_gives_another_for_mandarin(listed, chosen, monkeypatch):
    from pyttsx3.voice import Voice

    class Engine:
        driver_name = "espeak"

        def getProperty(self, name):
            return [Voice(tag, languages=[tag]) for tag in listed.split()] if name == "voices" else None

    monkeypatch.setattr(system, "_new_engine", Engine)
    monkeypatch.setattr(voices, "_run", lambda *_: listed.encode())
    assert system.SystemVoice("zh")._voice == chosen
    assert voices.load_voice(UseVoice((VoiceName("espeak-ng", None),)), "zh", None)._name == chosen
