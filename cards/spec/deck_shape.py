"""What a deck looks like as a whole: the order of its list, its curve, and how it opens."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from math import comb

from cards.spec.card import CardSpec, CatalogueCard
from cards.spec.dice import parse_attack
from cards.spec.folding import fold
from cards.spec.games import VOCABULARIES
from cards.spec.legality import Cards, deployable, size_of


def average_roll(card: CardSpec) -> float | None:
    return max(parse_attack(card.dice).mean, 0) if card.dice else None


@dataclass(frozen=True)
class Shape:
    measure: Callable[[CardSpec], float | None]  # What the chart counts cards by.
    steps: tuple[int, ...]  # The least measure of each bar.
    first_draw: int
    openers: Callable[[Cards], Cards]  # The cards that a player hopes to find in the first draw.


SHAPES = {
    # Four cards (O5), and the first round's draw (O6).
    "oracion": Shape(average_roll, (0, 7, 10, 13, 16, 19, 22), 5, deployable),
    # There is no hand (A5), so these are the cards of the first turns.
    "amber": Shape(
        lambda card: card.cost,
        (0, 1, 2, 3, 4, 5, 6, 7),
        5,
        lambda cards: [(card, count) for card, count in cards if card.kind == "ally"],
    ),
}


def list_order(card: CatalogueCard, language: str | None = "en") -> tuple[int, bool, int, str, str]:
    """Return a key that sorts by kind, with an ex after the other Creatures, and then by cost and name."""
    kind = list(VOCABULARIES[card.game].kinds).index(card.kind)
    return kind, "ex" in card.traits, card.cost or 0, fold(card.name.in_language(language)), card.id


def curve(game: str, cards: Cards) -> list[tuple[str, int]]:
    """Return the chart's bars: a range of the game's measure, and how many cards fall in it."""
    shape, counts = SHAPES[game], Counter[int]()
    for card, count in cards:
        if (measure := shape.measure(card)) is not None:
            counts[max(step for step in shape.steps if step <= measure)] += count
    ends = [*shape.steps[1:], None]
    return [(_span(step, end), counts[step]) for step, end in zip(shape.steps, ends, strict=True)]


def opening_chance(game: str, cards: Cards) -> float:
    """Return the exact chance that the first draw holds at least one of the game's openers."""
    shape, size = SHAPES[game], size_of(cards)
    drawn = min(shape.first_draw, size)
    return 1 - comb(size - size_of(shape.openers(cards)), drawn) / comb(size, drawn)


def _span(start: int, end: int | None) -> str:
    if end is None:
        return f"{start}+"
    return str(start) if end == start + 1 else f"{start}–{end - 1}"
