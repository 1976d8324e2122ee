"""The parts of the kit. Each slot has a file in `drawings/`, with a group for each of its words."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

# The slots in the order of a line, with how many words each takes.
SLOTS = {
    "window": 1,
    "halo": 1,
    "scene": 3,
    "pose": 1,
    "wings": 1,
    "body": 1,
    "face": 1,
    "mood": 1,
    "hair": 1,
    "beard": 1,
    "mask": 1,
    "headgear": 1,
    "beast": 1,
    "thing": 2,
}

_FOLDER = Path(__file__).parent / "drawings"


def words(slot: str) -> list[str]:
    """List the words that a slot takes."""
    return list(_read(slot))


@cache
def slots_by_word() -> Mapping[str, str]:
    return {word: slot for slot in SLOTS for word in words(slot)}


def part(word: str) -> Element:
    """Find the drawing of a word, or of a fitting: a part such as a hand, which no line names."""
    return _read(slots_by_word().get(word, "fittings"))[word]


@cache
def _read(name: str) -> Mapping[str, Element]:
    root = ElementTree.parse(_FOLDER / f"{name}.svg").getroot()
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return {group.attrib["id"]: group for group in root}
