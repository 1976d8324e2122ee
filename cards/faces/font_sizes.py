"""Picks the type sizes at which a face's words fit. static/css/card.css has a class for each step.

Lengths are in hundredths of the card's width, so a size that fits once fits at any width.
"""

import textwrap
from collections.abc import Callable, Sequence

_NAME_SIZES = (9.4, 8.2, 7.2, 5.8, 4.4)
_NAME_BOX = (65, 16)
_SMALL_NAME_SIZES = (15, 13, 11, 9, 7)
_SMALL_NAME_BOX = (94, 30)
_TEXT_SIZES = (8, 7.2, 6.4, 5.6, 4.9, 4.2, 3.6)
_TEXT_WIDTH = 86
_TEXT_HEIGHT = 55  # Beyond this the text takes room from the picture, which it does only in small type.
_STRIP_HEIGHT = 13  # Of dice, or an Ally's numbers.

# A letter's width as a share of the type size: a little over the average in Alegreya Sans.
_NAME_LETTER = 0.48
_TEXT_LETTER = 0.44
_FLAVOUR_LETTER = 0.36


def size_classes(name: str, rules: str, flavour: str, *, strip: bool) -> list[str]:
    """The largest sizes have no class."""
    room = _TEXT_HEIGHT - (_STRIP_HEIGHT if strip else 0)
    steps = {
        "name": _first(_NAME_SIZES, lambda size: _name_fits(name, size, *_NAME_BOX)),
        "tag": _first(_SMALL_NAME_SIZES, lambda size: _name_fits(name, size, *_SMALL_NAME_BOX)),
        "text": _first(_TEXT_SIZES, lambda size: _text_fits(rules, flavour, size, room)),
        "rules": _first(_TEXT_SIZES, lambda size: _text_fits(rules, "", size, room + 6)),
    }
    return [f"card-{part}{step}" for part, step in steps.items() if step]


def _first(sizes: Sequence[float], fits: Callable[[float], bool]) -> int:
    return next((step for step, size in enumerate(sizes) if fits(size)), len(sizes) - 1)


def _name_fits(name: str, size: float, width: int, height: int) -> bool:
    letters = int(width / (size * _NAME_LETTER))
    lines = textwrap.wrap(name, letters, break_long_words=False)
    return len(lines) * size <= height and all(len(line) <= letters for line in lines)


def _text_fits(rules: str, flavour: str, size: float, room: int) -> bool:
    lines = sum(
        len(textwrap.wrap(text, int(_TEXT_WIDTH / (size * letter))))
        for text, letter in ((rules, _TEXT_LETTER), (flavour, _FLAVOUR_LETTER))
    )
    divider = 3.5 if rules and flavour else 0
    borrowed = 6 * max(0, 6.4 - size)
    return lines * size * 1.08 + divider <= room + borrowed
