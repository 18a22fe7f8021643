"""Which sentences give a name or an age."""

import pytest

from voicegame.language.introductions import Asked, introductions


def read(language, text, asked=Asked.NO):
    return introductions(language).read(text, asked, {})


@pytest.mark.parametrize(
    ("language", "text", "name", "age"),
    [
        ("en", "My name is Mia.", "Mia", 0),
        ("en", "hi i'm leo", "Leo", 0),
        ("en", "um, call me Zoë please", "Zoë", 0),
        ("en", "MY NAME IS RIVER", "River", 0),
        ("en", "my name is Mary Jane and I'm 5 years old", "Mary Jane", 5),
        ("en", "I'm Anjali", "Anjali", 0),
        ("en", "I'm four and a half", "", 4),
        ("en", "I am forty-two", "", 42),
        ("de", "ich heiße Jörg", "Jörg", 0),
        ("de", "ich bin die Mia und ich bin viereinhalb", "Mia", 4),
        ("de", "ich bin schon 6 Jahre alt", "", 6),
        ("fr", "je m'appelle Marie-Claire", "Marie-Claire", 0),
        ("fr", "moi c'est Léo et j'ai quatre ans", "Léo", 4),
        ("it", "mi chiamo Niccolò", "Niccolò", 0),
        ("it", "sono Viola e ho quattro anni", "Viola", 4),
        ("es", "me llamo María José", "María José", 0),
        ("es", "soy Lucía y tengo cuatro años", "Lucía", 4),
        ("zh", "我叫李小龙", "李小龙", 0),
        ("zh", "我是小明 今年两岁", "小明", 2),
        ("zh", "我4岁了", "", 4),
        ("nl", "ik heet Anne-Fleur", "Anne-Fleur", 0),
        ("nl", "ik ben Noor en ik ben vier en een half", "Noor", 4),
        ("nl", "ik ben al 6 jaar", "", 6),
    ],
)
def test_a_name_and_an_age_are_taken_as_written(language, text, name, age):
    found = read(language, text)
    assert (found.name, found.age, found.sure) == (name, age, True)


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("en", "I'm tired|I'm Hungry|I'm Boooring|I'm boored|I'm winning|I'm a dragon|call me later|I'm too|Mia|I'm 0"),
        ("en", f"my name is not Mia|my name is a secret|my name is {'ab' * 16}|my name is 123"),
        ("de", "ich bin müde|ich bin dran|ich bin der Beste|ich heiße nicht so"),
        ("fr", "je suis fatiguée|je suis prêt|j'ai faim|je m'appelle comment"),
        ("it", "sono stanca|sono pronto|ho fame|sono un drago|come mi chiamo"),
        ("es", "soy grande|soy un dragón|tengo hambre|no me llamo así|soy yo"),
        ("zh", "我是男孩|我是第一|我叫什么|我叫你停|我是小朋友"),
        (
            "nl",
            "ik ben moe|ik ben klaar|ik ben aan de beurt|ik ben de beste|zo heet ik niet|ik ben een meisje|ik ben boos",
        ),
    ],
)
def test_other_talk_about_oneself_is_no_name(language, texts):
    assert [text for text in texts.split("|") if read(language, text)] == []


@pytest.mark.parametrize("text", ["I'm hungy", "I'm River", "her name is Lucy", "she's four"])
def test_what_may_be_a_slip_or_someone_else_is_doubted(text):
    assert not read("en", text).sure


def test_a_name_alone_counts_when_it_is_asked_for_or_corrects_one():
    assert read("en", "Mia", Asked.YES).name == "Mia"
    assert read("en", "Mia", Asked.JUST_GIVEN) is None
    assert read("en", "no, Mia", Asked.JUST_GIVEN).corrects
    assert read("de", "nein, Jörg", Asked.JUST_GIVEN).name == "Jörg"
