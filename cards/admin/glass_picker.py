"""The parts of the stained-glass kit, as the editor offers them. `cards.glass.editing` takes the steps."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from cards import glass
from cards.faces.pictures import tidy_picture
from cards.faces.stained_glass import glass_url, portrait_url
from cards.glass.editing import edited
from cards.glass.parts import slots_by_word

_MOST_STEPS = 50
_WIDE = ("window", "scene", "pose", "wings", "body")  # A square thumbnail would cut these off.
_COLOURLESS = ("pose", "mood")


class Part(NamedTuple):
    word: str
    thumbnail: str


class Slot(NamedTuple):
    name: str
    most: int
    parts: list[Part]
    colours: dict[str, str]


def after_steps(picture: str, element: str, steps: Sequence[str]) -> str:
    """Take the steps from a card's picture, or from its element's empty window if that is not glass."""
    line = tidy_picture(picture)
    if not line.startswith(glass.PREFIX):
        line = edited(glass.PREFIX + glass.words("window")[0], f"{element}-window")
    for step in steps[:_MOST_STEPS]:
        line = edited(line, step)
    return tidy_picture(line)


def picker_context(picture: str, last_step: str) -> dict[str, Any]:
    """Return the context of templates/admin/cards/card/glass.html."""
    try:
        chosen = [_part(choice.word) for choice in glass.parse(picture).choices]
    except glass.LineError:
        chosen = []
    name = last_step.partition("/")[0]
    return {
        "slots": _slots(),
        "chosen": chosen,
        "open_slot": slots_by_word().get(name, name),
        "longest": glass.LONGEST_LINE,
    }


@cache
def _slots() -> list[Slot]:
    colours = {name: middle for name, (_, middle, _) in glass.COLOURS.items()}
    return [
        Slot(name, most, list(map(_part, glass.words(name))), {} if name in _COLOURLESS else colours)
        for name, most in glass.SLOTS.items()
    ]


@cache
def _part(word: str) -> Part:
    line = edited("glass:cup-window", word)
    return Part(word, glass_url(line) if slots_by_word()[word] in _WIDE else portrait_url(line))
