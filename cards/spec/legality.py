"""Whether a deck may be played (O4, A4 and a format's limits), and what is merely unwise in it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from cards.spec.card import CardSpec, CatalogueCard
from cards.spec.games import VOCABULARIES

Cards = Sequence[tuple[CardSpec, int]]

# With fewer than these shares of the deck, a player too often has nothing to put on the table.
_CREATURE_SHARE = 0.4
_ALLY_SHARE = 0.35
_CHEAP_SHARE = 0.2
CHEAP_COST = 2
STANDARD_COPIES = 3  # Until staff edit the format.


class Reason(Enum):
    TOO_FEW_CARDS = auto()
    TOO_MANY_CARDS = auto()
    TOO_MANY_COPIES = auto()
    BANNED = auto()
    WITHDRAWN = auto()
    NO_CREATURE = auto()
    FEW_CREATURES = auto()
    NOTHING_TO_EVOLVE = auto()
    NOTHING_TO_CARRY_IT = auto()
    FEW_ALLIES = auto()
    FEW_CHEAP_CARDS = auto()
    OTHER_SET = auto()
    TOO_MANY_UNCOMMONS = auto()
    TOO_MANY_RARES = auto()


@dataclass(frozen=True)
class Finding:
    reason: Reason
    card: str | None = None
    count: int = 0  # What the deck has.
    limit: int = 0  # What it should have.


@dataclass(frozen=True)
class Limits:
    fewest_cards: int
    most_cards: int
    most_copies: int | None = None
    banned: Collection[str] = ()
    sets: Collection[str] = ()  # With none, every set is allowed.
    most_uncommons: int | None = None
    most_rares: int | None = None


def rulebook_limits(game: str, most_copies: int | None = None) -> Limits:
    sizes = VOCABULARIES[game].deck_sizes
    return Limits(sizes[0], sizes[-1], most_copies)


def faults(game: str, cards: Cards, limits: Limits, withdrawn: Collection[str] = ()) -> list[Finding]:
    """Return why the deck is not legal. `withdrawn` has the ids of cards that are no longer published."""
    found, size = [], size_of(cards)
    if size < limits.fewest_cards:
        found.append(Finding(Reason.TOO_FEW_CARDS, count=size, limit=limits.fewest_cards))
    if size > limits.most_cards:
        found.append(Finding(Reason.TOO_MANY_CARDS, count=size, limit=limits.most_cards))
    if "creature" in VOCABULARIES[game].kinds and not deployable(cards):  # O4. A4 asks only for a size.
        found.append(Finding(Reason.NO_CREATURE))
    found += [Finding(Reason.WITHDRAWN, card) for card in withdrawn]
    for card, count in cards:
        if card.id in limits.banned:
            found.append(Finding(Reason.BANNED, card.id))
        elif limits.most_copies is not None and count > limits.most_copies:
            found.append(Finding(Reason.TOO_MANY_COPIES, card.id, count, limits.most_copies))
    return found + list(_printing_faults(cards, limits))


def advice(game: str, cards: Cards) -> list[Finding]:
    """Return what the rules allow, but the player is likely to regret."""
    return list(_GAME_ADVICE[game](cards)) if cards else []


def size_of(cards: Cards) -> int:
    return sum(count for _, count in cards)


def deployable(cards: Cards) -> Cards:
    return [(card, count) for card, count in cards if card.kind == "creature" and "ex" not in card.traits]


def _printing_faults(cards: Cards, limits: Limits) -> Iterator[Finding]:
    """Check sets and rarities, which only a catalogue's cards have."""
    printed = [(card, count) for card, count in cards if isinstance(card, CatalogueCard)]
    for card, _ in printed:
        if limits.sets and card.set not in limits.sets:
            yield Finding(Reason.OTHER_SET, card.id)
    for rarity, most, reason in (
        ("uncommon", limits.most_uncommons, Reason.TOO_MANY_UNCOMMONS),
        ("rare", limits.most_rares, Reason.TOO_MANY_RARES),
    ):
        held = sum(count for card, count in printed if card.rarity == rarity)
        if most is not None and held > most:
            yield Finding(reason, count=held, limit=most)


def _scarce(reason: Reason, some: Cards, cards: Cards, share: float) -> Iterator[Finding]:
    wanted = round(size_of(cards) * share)
    if size_of(some) < wanted:
        yield Finding(reason, count=size_of(some), limit=wanted)


def _oracion_advice(cards: Cards) -> Iterator[Finding]:
    creatures = deployable(cards)
    if creatures:  # Having none is a fault already.
        yield from _scarce(Reason.FEW_CREATURES, creatures, cards, _CREATURE_SHARE)
    types = {card.element for card, _ in creatures}
    for card, _ in cards:
        if "ex" in card.traits and card.element not in types:
            yield Finding(Reason.NOTHING_TO_EVOLVE, card.id)
        if card.fits and types.isdisjoint(card.fits):
            yield Finding(Reason.NOTHING_TO_CARRY_IT, card.id)


def _amber_advice(cards: Cards) -> Iterator[Finding]:
    allies = [(card, count) for card, count in cards if card.kind == "ally"]
    cheap = [(card, count) for card, count in cards if (card.cost or 0) <= CHEAP_COST]
    yield from _scarce(Reason.FEW_ALLIES, allies, cards, _ALLY_SHARE)
    yield from _scarce(Reason.FEW_CHEAP_CARDS, cheap, cards, _CHEAP_SHARE)


_GAME_ADVICE = {"oracion": _oracion_advice, "amber": _amber_advice}
