"""Tables as strangers publish them, and workbooks. The files in tables/ are model-written."""

import datetime
import shutil
import zipfile
from pathlib import Path

import pytest
import xlsxwriter
from click.testing import CliRunner
from table_talk import Chat

from voicegame.core.languages import languages
from voicegame.core.message import Problem
from voicegame.games.what_am_i.deck import Deck
from voicegame.games.what_am_i.home_made.command import deck
from voicegame.games.what_am_i.home_made.deck_file import check_deck, read_deck
from voicegame.games.what_am_i.home_made.template import write_template
from voicegame.games.what_am_i.names import figure_name
from voicegame.language.wording import Wording

TABLES = Path(__file__).parent / "tables"
PETS = [["name", "barks", "legs"], ["Dog", True, 4], ["Cat", False, 4], ["Hen", False, 2], ["Eel", False, 0]]
PET_FACTS = {
    "Does it bark?": "Dog",
    "Does it have legs?": "Dog Cat Hen",
    "Does it have two legs?": "Hen",
    "Does it have four legs?": "Dog Cat",
}


def language_of(file):
    return next((code for code in ("de", "fr", "zh") if Path(file).stem.endswith(f"-{code}")), "en")


def facts(file):
    content = read_deck(TABLES / file, language_of(file))
    return {
        trait["text"].replace("\u00a0", " "): " ".join(content["own"][figure]["name"] for figure in trait["yes"])
        for trait in content["traits"].values()
    }


def notes(file, language="en"):
    return " ".join(map(Wording("en").text, check_deck(TABLES / file, language).notes))


def refusal(file):
    with pytest.raises(Problem) as raised:
        read_deck(TABLES / file, "en")
    return Wording("en").text(raised.value.message)


@pytest.fixture
def csv(tmp_path):
    def csv(text):
        (tmp_path / "deck.csv").write_text(text.replace(" / ", "\n"), encoding="utf-8")
        return tmp_path / "deck.csv"

    return csv


@pytest.fixture
def book(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "deck.xlsx") as book:
        yield book


def sheet_with(book, rows, name=None, top=0):
    sheet = book.add_worksheet(name)
    for number, row in enumerate(rows, top):
        sheet.write_row(number, 0, row)
    return sheet


def saved(book):
    book.close()
    book.close = lambda: None
    return Path(book.filename)


@pytest.mark.parametrize(
    ("file", "question", "yes"),
    [
        ("word-columns.csv", "Does it have brown hair?", "Otto Greta"),
        ("told-apart-by-words.csv", "Is it female?", "Greta Hilda"),
        ("only-word-columns.csv", "Does it have green eyes?", "Bruno Greta"),
        ("blank-name-heading.csv", "Is it a pet?", "Gerbil"),
        ("other-name-heading.csv", "Is it a pet?", "Gerbil"),
        ("blank-means-no.csv", "Does it have a hat?", "Otto Hilda Caspar"),
        ("underscores-and-synonyms.csv", "Does it have curly hair?", "Otto Greta"),
        ("camel-case.csv", "Does it have green eyes?", "Bruno Greta"),
        ("count-column.csv", "Does it have four legs?", "Lemur Otter"),
        ("mac-roman-de.csv", "Hat es einen Panzer?", "Schildkröte"),
        ("marks-under-a-statement.csv", "Does it live in a cage?", "Rabbit Hamster Parrot"),
        ("family-de.csv", "Ist es ein Kind?", "Max Marie Paul"),
        ("faces.csv", "Does it have a bow tie?", "Bernard"),
        ("faces.csv", "Does it like pizza?", "Alex Bernard Maria"),
        ("wer-de.csv", "Ist es männlich?", "Jörg Uwe Wolf"),
        ("wer-de.csv", "Hat es eine große Nase?", "Jörg Uwe"),
        ("qui-fr.csv", "Est-ce que c'est une femme ?", "Léa Zoé"),
        ("qui-fr.csv", "Est-ce qu'il a les yeux bleus ?", "Léa Émile"),
        ("dongwu-zh.csv", "它有四条腿吗？", "小狗 青蛙"),  # noqa: RUF001
    ],
)
def test_a_column_becomes_whole_questions(file, question, yes):
    assert facts(file)[question] == yes


@pytest.mark.parametrize(
    ("file", "said", "asked"),
    [
        ("facial-hair.csv", "does he have facial hair", "Does it have facial hair?"),
        ("facial-hair.csv", "is he bearded", "Does it have a beard?"),
        ("underscores-and-synonyms.csv", "is it a woman", "Is it female?"),
        ("underscores-and-synonyms.csv", "is it a man", "Is it male?"),
        ("underscores-and-synonyms.csv", "does he have a mustache", "Does it have a moustache?"),
        ("underscores-and-synonyms.csv", "is she blond", "Does it have blond hair?"),
    ],
)
def test_usual_words_reach_a_column(file, said, asked, monkeypatch):
    monkeypatch.chdir(TABLES)
    chat = Chat(f"what-am-i --seed 1 --guesser people --deck {file}")
    assert chat.type("yes", said).startswith(asked)


def test_a_wording_that_fits_two_questions_reaches_neither(csv):
    traits = read_deck(csv("name,sex / Al,boy / Bo,man / Cy,girl / Di,woman"), "en")["traits"].values()
    also = {text.lower().rstrip("?") for trait in traits for text in trait["also"]}
    assert also.isdisjoint({"is it male", "is it a man", "is it a boy"})


@pytest.mark.parametrize(
    ("file", "figure", "form", "said"),
    [
        ("count-column.csv", "eel", "a", "an eel"),
        ("faces.csv", "robin", "the", "Robin"),
        ("mac-roman-de.csv", "goldfisch", "accusative", "den Goldfisch"),
        ("wer-de.csv", "wolf", "of", "von Wolf"),
    ],
)
def test_things_get_an_article_and_people_none(file, figure, form, said):
    language = language_of(file)
    assert (
        Wording(language).text(figure_name(Deck.from_content(read_deck(TABLES / file, language)), figure), form) == said
    )


def test_a_deck_stored_without_articles_or_wordings_is_said_as_it_was():
    trait = {"yes": ["dog"], "sometimes": [], "simple": True, "text": "Fur?"}
    stored = {"figures": ["dog"], "traits": {"fur": trait}, "own": {"dog": {"name": "Dog", "about": "", "picture": ""}}}
    assert Wording("en").text(figure_name(Deck.from_content(stored), "dog"), "the") == "Dog"


def test_all_that_is_skipped_is_named():
    told = CliRunner().invoke(deck, ["check", str(TABLES / "faces.csv"), "--lang", "en"]).output
    skipped = [line.partition(" (")[0] for line in told.splitlines() if line.startswith("Skipped")]
    assert skipped == [f"Skipped {what}" for what in ("row 1", "row 9", "row 10", "column A", "column L")]


def test_a_made_up_question_that_is_a_name_is_left_out(csv):
    file = csv("name,type / Fish,fish / Hen,bird / Owl,bird / Ant,insect")
    assert "Is it a fish?" not in facts(file)
    assert "I would take “Is it a fish?” for “Fish”" in notes(file)


def test_words_under_a_statement_make_no_question(csv):
    file = csv("name,can fly,barks / Dog,badly,y / Hen,badly,n / Owl,nicely,n / Ant,badly,n")
    assert "column B (“can fly”): its words are not yes or no" in notes(file)


def test_a_value_may_deny_repeat_the_heading_or_end_in_a_stop(csv):
    file = csv("name,hat,mood / Al,hat,sad. / Bo,no hat,sad / Cy,none,calm / Di,hat,calm")
    assert facts(file) == {"Does it have a hat?": "Al Di", "Is it sad?": "Al Bo", "Is it calm?": "Cy Di"}


def test_a_first_figure_is_not_taken_for_the_header(csv):
    assert "no header" in refusal(csv("Al,boy,red / Bo,boy,gray / Cy,girl,red / Di,girl,gray / Ed,boy,red"))


def test_twins_get_a_note_and_still_play(csv, monkeypatch):
    file = csv("name,barks,flies / Dog,y,n / Cat,n,n / Eel,n,n / Owl,n,y")
    assert "No question tells “Eel” from “Cat”" in notes(file)
    monkeypatch.chdir(file.parent)
    assert Chat("what-am-i --seed 1 --deck deck.csv").play_to_end()


@pytest.mark.parametrize(
    ("file", "told"),
    [
        ("two-tables.csv", "row 7 is a second header"),
        ("stray-quote.csv", "in row 3 (“Cat”), a quote"),
        ("family-de.csv", "add --lang de"),
        ("qui-fr.csv", "add --lang fr"),
        ("dongwu-zh.csv", "add --lang zh"),
    ],
)
def test_a_table_that_would_be_misread_is_refused(file, told):
    assert told in refusal(file)


def test_headings_in_another_language_get_a_note():
    assert "add --lang de" in notes("wer-de.csv")


def test_figures_in_columns_are_refused(csv):
    assert "down the side" in refusal(csv(",Dog,Cat,Hen,Eel / Does it bark?,y,n,n,n / Can it fly?,n,n,y,n"))


@pytest.mark.parametrize("file", ["pets.xls", "pets.ods"])
def test_other_workbooks_whatever_their_name(file, tmp_path):
    assert facts(shutil.copyfile(TABLES / file, tmp_path / "pets.csv")) == PET_FACTS


def test_a_workbook_with_two_sheets_a_title_dates_and_merged_cells(book):
    sheet_with(book, [["How to play"], ["Ask away."]], "Read me")
    sheet = sheet_with(book, [*PETS[:3], [], *PETS[3:]], "Pets", top=2)
    sheet.merge_range("A1:D1", "Our pets")
    sheet.merge_range("C4:C5", 4)
    sheet.write("D3", "born")
    sheet.write_datetime("D4", datetime.date(2020, 3, 4), book.add_format({"num_format": "dd.mm.yyyy"}))
    assert facts(file := saved(book)) == PET_FACTS
    assert all(what in notes(file) for what in ("sheet “Read me”", "row 1 (“Our pets”)", "column D (“born”)"))


@pytest.mark.parametrize("name_over_both", [True, False])
def test_a_header_in_two_rows(book, name_over_both):
    rows = [[name, "red", "long" if name < "C" else "short", name == "Al"] for name in ("Al", "Bo", "Cy", "Di")]
    sheet = sheet_with(book, [["", "", "", "Extras"], ["Name", "Color", "Length", "Hat"], *rows])
    sheet.merge_range("B1:C1", "Hair")
    if name_over_both:
        sheet.merge_range("A1:A2", "Name")
    assert facts(saved(book)) == {
        "Does it have long hair?": "Al Bo",
        "Does it have short hair?": "Cy Di",
        "Does it have a hat?": "Al",
    }


def test_a_cell_in_the_far_corner_is_refused(book):
    sheet_with(book, PETS).write("XFD1048576", "oops")
    assert "spread over" in refusal(saved(book))


def test_a_zip_bomb_is_refused(book):
    sheet_with(book, PETS)
    with zipfile.ZipFile(file := saved(book), "a", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("xl/worksheets/sheet2.xml", b" " * 6_000_000)
    assert "unpacks to more than 5 MB" in refusal(file)


@pytest.mark.parametrize("language", languages())
def test_a_new_workbook_can_be_played_and_is_never_overwritten(language, tmp_path):
    file = write_template(tmp_path / "ours", language)
    content, noted = check_deck(file, language)
    assert (file.name, len(content["figures"]), noted) == ("ours.xlsx", 8, [])
    file.write_bytes(b"ours")
    with pytest.raises(Problem):
        write_template(file, language)
    assert file.read_bytes() == b"ours"
