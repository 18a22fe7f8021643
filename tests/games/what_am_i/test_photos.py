"""Photos in a deck, the family's decks folder, and cards to cut out."""

import io
import os
import re
import shutil
from pathlib import Path
from urllib.request import urlopen

import pytest
from click.testing import CliRunner
from page_table import PageChat
from PIL import Image
from table_talk import Chat

from voicegame.core.message import Problem
from voicegame.dialogue.memory import Memory
from voicegame.games.what_am_i.deck import Deck
from voicegame.games.what_am_i.home_made import photo_file, photos
from voicegame.games.what_am_i.home_made.command import deck as deck_command
from voicegame.games.what_am_i.home_made.photo_file import find_photo, small_copy
from voicegame.games.what_am_i.web.looks import looks
from voicegame.storage.codec import setup_json

HEIC = Path(__file__).with_name("samples") / "sideways.heic"  # made like `sideways`
NAMES = ("Mama", "Max", "Marie", "Papa")


def sideways(file):
    """As a phone saves it: red on the left, a note to turn that to the top, and where it was taken."""
    exif = Image.Exif()
    exif.update({0x112: 6, 0x10F: "SecretPhone", 0x8825: {1: "N", 2: (52.0, 31.0, 12.0)}})
    image = Image.new("RGB", (1400, 700), "blue")
    image.paste("red", (0, 0, 700, 700))
    file.parent.mkdir(parents=True, exist_ok=True)
    image.save(file, exif=exif, comment="SecretPhone")
    return file


def write_deck(file, *pictures):
    pictures = (*pictures, *[""] * len(NAMES))
    rows = [f"{name},{pictures[n]},{n % 2},{n // 2}" for n, name in enumerate(NAMES)]
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("\n".join(["name,picture,Does it sing?,Can it drive?", *rows]), encoding="utf-8")
    return file


def reason(folder, written):
    with pytest.raises(Problem) as raised:
        small_copy(find_photo(folder, written))
    return raised.value.message.id


def run(*arguments):
    return CliRunner().invoke(deck_command, list(map(str, arguments)), catch_exceptions=False)


def figures(chat):
    return tuple(its["name"] for its in chat.reply.view.deck.own.values())


@pytest.mark.parametrize("name", ["a.jpg", "a.png", None])
def test_a_copy_is_upright_small_and_says_nothing_of_where_it_was_taken(tmp_path, name):
    original = sideways(tmp_path / name) if name else HEIC
    jpeg = small_copy(original)
    copy = Image.open(io.BytesIO(jpeg))
    assert copy.height == 2 * copy.width <= photo_file.LONGEST_SIDE
    assert copy.getpixel((5, 5))[0] > 200 > copy.getpixel((5, copy.height - 5))[0]
    assert b"SecretPhone" in original.read_bytes()
    assert b"SecretPhone" not in jpeg
    assert not copy.getexif()


@pytest.mark.parametrize(("mode", "color", "level"), [("RGBA", (0, 0, 0, 0), 255), ("I;16", 2**15, 128), ("1", 0, 0)])
def test_clear_and_deep_pngs_keep_their_looks(tmp_path, mode, color, level):
    Image.new(mode, (8, 8), color).save(tmp_path / "a.png")
    assert Image.open(io.BytesIO(small_copy(tmp_path / "a.png"))).getpixel((0, 0)) == (level,) * 3


@pytest.mark.parametrize("written", ["fotos\\zoé.jpg", "./Fotos/ZOÉ", "x/../Fotos/Zoé.JPG", '"{}/Fotos/Zoé.JPG"'])
def test_a_photo_is_found_as_people_name_it(tmp_path, written):
    file = sideways(tmp_path / "Fotos" / "Zoe\u0301.JPG")
    assert find_photo(tmp_path, written.format(tmp_path)).samefile(file)


def test_nothing_outside_the_decks_folder_is_read(tmp_path):
    outside, folder = sideways(tmp_path / "deck-private" / "a.jpg"), tmp_path / "deck"
    folder.mkdir()
    (folder / "link.jpg").symlink_to(outside)
    (folder / "linked").symlink_to(outside.parent)
    for written in (str(outside), "..\\deck-private\\a.jpg", "LINK", "linked/a.jpg", "C:\\a.jpg"):
        assert reason(folder, written) == "photo-outside"


def test_what_is_no_usable_photo_has_its_reason(tmp_path):
    (tmp_path / "cut.jpg").write_bytes(sideways(tmp_path / "a.jpg").read_bytes()[:3000])
    Image.new("1", (9000, 8000)).save(tmp_path / "wide.png")
    Image.new("1", (8, 8)).save(tmp_path / "gif.jpg", "GIF")
    os.truncate(tmp_path / "a.jpg", 41 * 10**6)
    (tmp_path / "folder").mkdir()
    expected = {"cut": "damaged", "wide": "too-many-pixels", "gif": "other-format", "a": "too-big"}
    for written, why in {**expected, "folder": "missing", "a\0": "missing", "a" * 5000: "missing"}.items():
        assert reason(tmp_path, written) == f"photo-{why}"


def test_the_check_names_each_unused_photo_and_stores_nothing(tmp_path, voicegame_home):
    sideways(tmp_path / "a.jpg")
    checked = run("check", write_deck(tmp_path / "deck.csv", "a.jpg", "gone.jpg", "../b.jpg"))
    assert checked.exit_code == 0
    assert re.findall("“(.*)” for (.*) is not used", checked.output) == [("gone.jpg", "Max"), ("../b.jpg", "Marie")]
    assert not list(voicegame_home.iterdir())


def test_a_save_is_small_and_outlives_its_photos(voicegame_home):
    folder = voicegame_home / "decks"
    original = sideways(folder / "a.jpg")
    write_deck(folder / "ours.csv", "a.jpg")
    chat = Chat("what-am-i --seed 1 --deck OURS", Memory())
    photos._background.submit(int).result()
    expected, saved = small_copy(original), setup_json(chat.reply.matches[-1])
    shutil.rmtree(folder)
    [photo_id] = re.findall('"photo":"(.*?)"', saved)
    assert len(saved) < 2000
    assert "a.jpg" not in saved
    assert photos.photo(photo_id) == (voicegame_home / "photo-copies" / f"{photo_id}.jpg").read_bytes() == expected
    assert photos.photo(f"../photo-copies/{photo_id}") is None


def test_the_page_gets_photos_even_where_nothing_can_be_saved(tmp_path, voicegame_home):
    (voicegame_home / "photo-copies").touch()
    (tmp_path / "bad.jpg").touch()
    original = sideways(tmp_path / "a.jpg")
    with PageChat(f"what-am-i --seed 1 --deck {write_deck(tmp_path / 'deck.csv', 'a.jpg', 'bad.jpg')}") as chat:
        good, bad = re.findall('<img src="(.*?)"', chat.html)[:2]
        for _ in range(2):
            with urlopen(chat.url + good) as response:
                assert response.read() == small_copy(original)
        with urlopen(chat.url + bad) as response:
            assert response.headers["Content-Type"] == "image/svg+xml"


def test_figures_with_no_picture_or_the_same_one_look_unlike():
    own = {str(n): {"picture": "👵" * (n % 2)} for n in range(100)}
    assert len(set(looks(Deck(tuple(own), {}, own)).values())) == 100


@pytest.mark.parametrize(
    ("language", "name"),
    [
        ("en", "My family"),
        ("de", "Meine Familie"),
        ("fr", "Les cousins"),
        ("it", "I cugini"),
        ("es", "Los primos"),
        ("zh", "我们家"),
        ("nl", "Onze familie"),
    ],
)
def test_a_family_deck_is_offered_and_chosen_by_name(voicegame_home, language, name):
    write_deck(voicegame_home / "decks" / "folder" / f"{name.replace(' ', '_')}.CSV")
    chats = [Chat(f"--seed 1 --lang {language}", Memory()) for _ in range(3)]
    for chat in chats:
        chat.type(chat.turn.choices[0])
        assert name in chat.type(chat.turn.choices[0])
    spoken, tapped, usual = chats
    assert name.lower() in [
        phrase.text.replace(" ", "" if language == "zh" else " ") for phrase in spoken.turn.expectation.phrases
    ]
    spoken.hear(name)
    tapped.type(tapped.turn.choices[1])
    usual.type(usual.turn.choices[0])
    assert figures(spoken) == figures(tapped) == NAMES
    assert "penguin" in usual.reply.view.deck.figures


def test_a_broken_deck_is_opened_only_when_chosen(voicegame_home):
    write_deck(voicegame_home / "decks" / "Pets.csv")
    for name in ("Broken.csv", "~$Pets.xlsx", ".hidden.csv", "notes.txt"):
        (voicegame_home / "decks" / name).write_text("nothing")
    chat = Chat("--seed 1", Memory())
    question = "Which figures: the usual figures, Broken, or Pets?"
    assert chat.type("what am I", "a little one", "only me") == question
    assert list(chat.dialogue.likely_sentences())
    assert re.fullmatch(f"I can't use the deck Broken.csv: .* {re.escape(question)}", chat.type("broken"))
    chat.type("not the pets")
    assert chat.reply.view is None
    chat.type("no", "oh I think we would like our pets")
    assert figures(chat) == NAMES
    assert chat.reply.view.pairing == "people"


def test_a_decks_name_takes_no_command_or_answer_away(voicegame_home):
    for name in ("Help", "Friends"):
        write_deck(voicegame_home / "decks" / f"{name}.csv")
    assert "How many" in Chat("--seed 1", Memory()).type("what am I", "friends")
    chat = Chat("--seed 1", Memory())
    chat.type("what am I", "the usual game", "help")
    assert chat.reply.view is None
    chat.type("help deck")
    assert figures(chat) == NAMES


def test_the_deck_changes_during_a_game_and_back(voicegame_home):
    write_deck(voicegame_home / "decks" / "Cousins.csv")
    chat = Chat("what-am-i --seed 1", Memory())
    chat.type("play with cousins")
    assert figures(chat) == NAMES
    chat.type("play with animals")
    assert "lion" in chat.reply.view.deck.figures


def test_scripts_are_offered_no_family_decks(voicegame_home):
    write_deck(voicegame_home / "decks" / "Cousins.csv")
    chat = Chat("--seed 1")
    chat.type("what am I", "the usual game")
    assert "penguin" in chat.reply.view.deck.figures


def test_cards_hold_photos_and_need_no_font_for_a_picture(tmp_path):
    sideways(tmp_path / "a.jpg")
    deck = write_deck(tmp_path / "deck.csv", "a.jpg", "gone.jpg", "\U0010fffd")
    deck.write_text(deck.read_text("utf-8").replace("Papa", "#panic() <b> Papa"), "utf-8")
    assert "gone.jpg" in run("print", deck, "--out", tmp_path / "cards.pdf").stderr
    pdf = (tmp_path / "cards.pdf").read_bytes()
    assert small_copy(tmp_path / "a.jpg") in pdf
    assert b"#panic" in pdf


def test_built_in_cards_come_twelve_to_a_page(tmp_path):
    run("print", "big", "--out", tmp_path / "cards.PDF", "--page", "letter")
    assert len(re.findall(rb"/Type ?/Page\b", (tmp_path / "cards.PDF").read_bytes())) == 5
