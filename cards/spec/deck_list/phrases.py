"""Reads one card and its count from a piece of text: `3 Oak`, `3x Oak`, `Oak (3)`, `Oak: 3` or `Oak`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from cards.spec.deck_list.names import CardNames
from cards.spec.deck_list.words import CARDS, COUNT_COLUMN, UNITS, words_of
from cards.spec.folding import fold

# A comma between digits is a decimal one, unless a further comma shows that it parts columns.
_NUMBER = re.compile(r"(?:(?<![\w-])[-−])?(?:(?<![,0-9])[0-9]+,[0-9]+(?![,0-9])|[0-9]+(?:\.[0-9]+)?)")
# 1.000 may mean a thousand, so it is not read as 1.
_WHOLE = re.compile(r"0*([0-9]+)(?:[.,]0{1,2})?(?:[eE]\+?0+)?")
_CUT = re.compile(r"^|$|\b|(?<=^[xX])|(?=[xX]$)")  # Where a name may be parted from a unit, as in `3xOak`.
_AROUND_A_COUNT = UNITS | COUNT_COLUMN | CARDS
_EXEMPLAIRES = re.compile(r"(?<=[0-9]) ?ex\.")  # French for copies. Anywhere else, ex is part of a name.
_MOST_DIGITS = 15


@dataclass
class Mention:
    name: str
    cards: tuple[str, ...] = ()  # Empty if the name is unknown, and several if it is ambiguous.
    count: str | None = None  # As it was written.
    count_follows: bool = False


def read_phrase(text: str, names: CardNames) -> Mention:
    """Return the first reading that names a card, or failing that the likeliest one."""
    readings = list(_readings(text))
    for name, count, follows in readings:
        if cards := names.find(name):
            return Mention(name.strip(), cards, count, follows)
    name, count, follows = next((reading for reading in reversed(readings) if fold(reading[0])), readings[0])
    return Mention(name.strip(), (), count, follows)


def bare_count(text: str) -> str | None:
    """Return the number, if `text` is nothing but a count, such as `3`, `x3` or `3 ks`."""
    numbers = _NUMBER.findall(text)
    rest = _NUMBER.sub(" ", _EXEMPLAIRES.sub("", text))
    return numbers[0] if len(numbers) == 1 and _only_units(rest) else None


def whole_number(count: str) -> int | None:
    match = _WHOLE.fullmatch(count)
    return int(match[1][:_MOST_DIGITS]) if match else None


def _readings(text: str) -> Iterator[tuple[str, str | None, bool]]:
    # The whole text comes first, since a name may begin or end with a number, or with an x.
    yield text, None, False
    text = _EXEMPLAIRES.sub("", text)
    numbers = list(_NUMBER.finditer(text))
    if numbers and _only_units(text[numbers[-1].end() :]):
        name = text[: numbers[-1].start()]
        cuts = [cut.start() for cut in _CUT.finditer(name)][:-6:-1]
        yield from ((name[:cut], numbers[-1][0], True) for cut in cuts if _only_units(name[cut:]))
    if numbers and _only_units(text[: numbers[0].start()]):
        name = text[numbers[0].end() :]
        cuts = [cut.start() for cut in _CUT.finditer(name)][:6]
        yield from ((name[cut:], numbers[0][0], False) for cut in cuts if _only_units(name[:cut]))


def _only_units(text: str) -> bool:
    return words_of(text) <= _AROUND_A_COUNT and not any(map(str.isdigit, text))
