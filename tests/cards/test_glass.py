import gzip
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.glass import COLOURS, SLOTS, LineError, parse, render, words

KNIGHT = "glass:sword-window halo armour/red man/tan helmet sword"
FIGURE = {"window": "cup-window", "body": "tunic", "face": "man"}
ALL_WORDS = [word for slot in SLOTS for word in words(slot)]
TAGS = {"svg", "g", "use", "path", "circle", "ellipse", "radialGradient", "stop"}
PATH_ARGUMENTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7}


def line(**chosen):
    return "glass:" + " ".join(chosen.values())


def check_svg(svg):
    elements = list(ElementTree.fromstring(svg).iter())
    assert {element.tag.removeprefix("{http://www.w3.org/2000/svg}") for element in elements} <= TAGS
    assert not [key for element in elements for key in element.attrib if re.match("on|style|class|data", key)]
    ids = [element.get("id") for element in elements if "id" in element.attrib]
    assert sorted(ids) == sorted(set(re.findall(r'(?:url\(|href=")#(\w+)', svg)))
    for path in set(re.findall(' d="(.*?)"', svg)):
        for command, numbers in re.findall(r"([a-y])([^a-z]*)", path.lower()):
            assert len(re.findall(r"\d*\.?\d+", numbers)) % PATH_ARGUMENTS[command] == 0, path


def outlines(svg):
    """The shapes without their glass, whose tones vary with any change to the line."""
    return re.sub(r'<radialGradient.*</radialGradient>| fill="[^"]*"', "", svg)


@pytest.mark.parametrize("slot", SLOTS)
def test_every_word_draws_something_of_its_own_in_plain_svg(slot):
    pictures = [render(line(**FIGURE | {slot: word})) for word in words(slot)]
    for svg in pictures:
        check_svg(svg)
    if slot not in FIGURE and slot != "mood":
        pictures.append(render(line(**FIGURE)))
    assert len(set(map(outlines, pictures))) == len(pictures)


@pytest.mark.parametrize("slot", ["halo", "scene", "wings", "beast", "thing"])
def test_parts_stand_without_a_figure(slot):
    pictures = [render(f"glass:bow-window {word}") for word in ["", *words(slot)]]
    for svg in pictures:
        check_svg(svg)
    assert len(set(map(outlines, pictures))) == len(pictures)


def test_every_thing_can_accompany_another():
    pictures = {outlines(render(f"glass:bow-window heart {word}")) for word in words("thing")}
    assert len(pictures) == len(words("thing"))


def test_every_colour_is_a_glass_of_its_own():
    pictures = [render(f"glass:cup-window heart/{colour}") for colour in COLOURS]
    assert len({frozenset(re.findall('stop-color="(.*?)"', svg)) for svg in pictures}) == len(COLOURS)


def test_no_word_is_in_two_slots():
    assert len(set(ALL_WORDS)) == len(ALL_WORDS)


def test_order_matters_only_within_a_slot():
    shuffled = "glass:sword  helmet man/tan armour/red halo sword-window"
    assert str(parse(shuffled)) == KNIGHT
    assert render(shuffled) == render(KNIGHT)
    assert outlines(render(f"{KNIGHT} rose")) != outlines(render(KNIGHT.replace(" sword", " rose sword")))


@pytest.mark.parametrize("text", [KNIGHT, "glass:coin-window dragon"])
def test_a_portrait_is_square(text):
    svg = render(text, portrait=True)
    check_svg(svg)
    _, _, width, height = ElementTree.fromstring(svg).get("viewBox").split()
    assert width == height


def test_a_picture_is_small():
    assert len(gzip.compress(render(KNIGHT).encode())) < 2048


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("crossed-swords", "starts with “glass:”"),
        ("glass:", "needs a window: sword-window, staff-window"),
        ("glass:cup-window gobelt", "no part called “gobelt”. The nearest is “goblet”"),
        ("glass:cup-window GOBLET", "The nearest is “goblet”"),
        ("glass:cup-window goblet/gren", "no colour called “gren”. The nearest is “green”"),
        ("glass:cup-window goblet/", "no colour called “”"),
        ("glass:cup-window fist", "no part called “fist”"),
        ("glass:cup-window bow-window", "Too many words for the window: cup-window, bow-window"),
        ("glass:cup-window key rose axe", "Too many words for the thing: key, rose, axe. Keep 2"),
        ("glass:cup-window helmet", "“helmet” needs a face"),
        ("glass:cup-window woman", "“woman” needs a body"),
        (KNIGHT.ljust(101), "up to 100 characters, not 101"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(text, message):
    with pytest.raises(LineError, match=message):
        render(text)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(ALL_WORDS), max_size=5), st.sampled_from(["", "robe elder", "<a>/\0"]))
def test_any_line_is_drawn_or_refused(chosen, more):
    try:
        svg = render(f"glass:staff-window {more} {' '.join(chosen)}")
    except LineError:
        return
    check_svg(svg)
