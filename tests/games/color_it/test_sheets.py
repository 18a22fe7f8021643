"""The four pictures: their data agrees with their shapes, they can be finished, and they have their words."""

import random
import re
from collections import Counter
from functools import cache, reduce
from itertools import combinations

import pytest
from shapely import MultiLineString, Polygon, box
from svgelements import Close, Move, Path

from voicegame.core.message import say
from voicegame.games.color_it.dice import COLORS
from voicegame.games.color_it.names import group_name, sheet_name, space_name
from voicegame.games.color_it.printing.art import BOLD_PEN
from voicegame.games.color_it.rules import clash
from voicegame.games.color_it.sheet import SHEETS, Sheet, built_in_content
from voicegame.language.wording import Wording, split_sentences

DIE_FACE = 24
ROUNDING = 0.5  # two drawings of one border differ by less than this
SHORTEST_BORDER = 4  # spaces that meet only at a corner do not touch
PLAIN_GAP = 3  # the width of an outline: any closer, and spaces look as if they touched
ENGLISH = Wording("en")


@pytest.fixture(params=SHEETS)
def sheet(request):
    return Sheet.from_content(built_in_content(request.param))


@cache
def area(shape):
    """What an SVG path fills under the even-odd rule."""
    rings = []
    for segment in Path(shape):
        if isinstance(segment, Move):
            rings.append([tuple(segment.end)])
        else:
            rings[-1] += [tuple(segment.point(step / 24)) for step in range(1, 25)]
    return reduce(Polygon.symmetric_difference, (Polygon(ring).buffer(0) for ring in rings))


def test_shapes_are_closed_and_on_the_page(sheet):
    for space in sheet.spaces.values():
        assert re.fullmatch(r"[MLCQAZ\d\s.-]+", space.shape), space.id
        assert all(isinstance(part[-1], Close) for part in Path(space.shape).as_subpaths()), space.id
        assert box(0, 0, *sheet.size).contains(area(space.shape)), space.id


def test_spaces_do_not_overlap(sheet):
    for one, other in combinations(sheet.spaces.values(), 2):
        assert (area(one.shape) & area(other.shape)).buffer(-ROUNDING / 2).is_empty, (one.id, other.id)


def test_listed_neighbours_are_those_that_share_a_border(sheet):
    for space in sheet.spaces.values():
        surroundings = area(space.shape).buffer(ROUNDING)
        bordering = [
            other.id
            for other in sheet.spaces.values()
            if other is not space and (area(other.shape).boundary & surroundings).length > SHORTEST_BORDER
        ]
        assert sorted(space.touches) == sorted(bordering), space.id
        assert all(space.id in sheet.spaces[other].touches for other in space.touches), space.id


@pytest.mark.parametrize("sheet", ["house", "balloons"], indirect=True)
def test_where_touching_matters_it_is_common_and_plain_to_see(sheet):
    assert sum(bool(space.touches) for space in sheet.spaces.values()) >= 10
    for one, other in combinations(sheet.spaces.values(), 2):
        if other.id not in one.touches:
            assert area(one.shape).distance(area(other.shape)) > PLAIN_GAP, (one.id, other.id)


def test_a_die_face_fits_at_each_label(sheet):
    for space in sheet.spaces.values():
        (x, y), half = space.label, DIE_FACE / 2
        assert area(space.shape).contains(box(x - half, y - half, x + half, y + half)), space.id


def test_no_line_touches_a_printed_die(sheet):
    def strokes(path):
        drawn = [segment for segment in Path(path) if not isinstance(segment, Move)]
        return MultiLineString([[tuple(segment.point(step / 6)) for step in range(7)] for segment in drawn])

    scenery, corner = strokes(sheet.scenery), BOLD_PEN.die / 5
    for space in sheet.spaces.values():
        (x, y), half = space.label, BOLD_PEN.die / 2 - corner
        die = box(x - half, y - half, x + half, y + half).buffer(corner + 1.5)  # its own edge, and a little white
        assert die.distance(area(space.shape).boundary) > BOLD_PEN.outline / 2, space.id
        assert die.distance(scenery | strokes(space.details)) > BOLD_PEN.detail / 2, space.id


def test_sizes_and_numbers(sheet):
    assert 12 <= len(sheet.spaces) <= (16 if sheet.groups else 12)
    assert len(sheet.groups) == (4 if sheet.id in ("rainbow", "flowers") else 0)
    assert all(bool(space.group) == bool(sheet.groups) for space in sheet.spaces.values())
    counts = Counter(space.number for space in sheet.spaces.values())
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert max(counts.values()) - min(counts.values()) <= 1


@pytest.mark.parametrize("sheet", ["rainbow"], indirect=True)
def test_the_rainbow_allows_the_rulebooks_example(sheet):
    top, second, third, bottom = (
        {space.number for space in sheet.spaces.values() if space.group == row}
        for row in ("top", "second", "third", "bottom")
    )
    assert top > {2, 3}
    assert bottom >= {2, 3}
    assert second & {2, 3}
    assert third & {2, 3}


def test_a_color_is_always_left(sheet):
    """Each neighbour, or each other row or flower, forbids one color at most; a begun row keeps its own."""
    assert len(sheet.groups) <= len(COLORS)
    assert all(len(space.touches) < len(COLORS) for space in sheet.spaces.values())


def test_careless_coloring_never_blocks_a_space(sheet):
    for seed in range(100):
        chance, picture = random.Random(seed), {}
        for space in chance.sample(list(sheet.spaces), len(sheet.spaces)):
            allowed = [color for color in COLORS if clash(sheet, picture, space, color) is None]
            assert allowed, (seed, space, picture)
            picture[space] = chance.choice(allowed)


def test_every_part_has_a_name_of_its_own(sheet):
    parts = [
        sheet_name(sheet.id),
        *(group_name(sheet, group) for group in sheet.groups),
        *(space_name(sheet, space) for space in sheet.spaces),
    ]
    names = [ENGLISH.text(part) for part in parts]
    assert len(set(names)) == len(names)
    for part, name in zip(parts, names, strict=True):
        assert len(name.split()) <= 2
        assert ENGLISH.text(part, "the") == f"the {name}"


def test_every_space_comes_alive_in_a_few_words(sheet):
    for space in sheet.spaces:
        name = space_name(sheet, space)
        line = ENGLISH.text(name, "alive")
        assert ENGLISH.text(name, "is") in ("is", "are"), space
        assert line.endswith((".", "!", "?")), space
        assert len(line.split()) <= 7, space
        assert not set(re.findall(r"\w+", line.lower())) & set(COLORS), space


def test_the_story_is_two_short_sentences(sheet):
    story = ENGLISH.spoken(say(f"story-{sheet.id}"))
    assert len(split_sentences(story)) == 2
    assert len(story.split()) <= 30


def test_the_finished_picture_is_described_in_its_own_colors(sheet):
    description = ENGLISH.spoken(say(f"picture-{sheet.id}", **{space: f"<{space}>" for space in sheet.spaces}))
    assert 4 <= len(set(re.findall(r"<\w+>", description))) <= 6
    assert 2 <= len(split_sentences(description)) <= 3
    assert len(description.split()) <= 45
