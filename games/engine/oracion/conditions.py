"""The words of the `if` and `per` columns. Each reads the card's owner, their opponent and its own filter."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from cards.spec.card import Ability
from cards.spec.filters import matches
from cards.spec.oracion import ADVANTAGE_OVER, TRAITS, TYPES
from games.engine.card import Card
from games.engine.oracion.state import Player

T = TypeVar("T")
_Word = Callable[[Player, Player, str | None], T]


def holds(row: Ability, owner: Player, opponent: Player, shown: Sequence[Card] = ()) -> bool:
    if row.condition == "shown":
        return _count(shown, row.if_filter) > 0
    return row.condition is None or CONDITIONS[row.condition](owner, opponent, row.if_filter)


def amount_of(row: Ability, owner: Player, opponent: Player, shown: Sequence[Card] = ()) -> int:
    """The row's amount times its count. For dice, which have no amount, it is the count alone."""
    if row.per is None:
        return row.amount or 0
    if row.per == "shown":
        return (row.amount or 1) * _count(shown, row.per_filter)
    return (row.amount or 1) * COUNTS[row.per](owner, opponent, row.per_filter)


def reaches(row: Ability, player: Player) -> bool:
    """Whether the player's Creature is one that the row's `element` and `filter` let it act on."""
    if row.element is None and row.filter is None:
        return True
    return row.target.endswith("-cards") or (_is(player, row.element) and _is(player, row.filter))


def reads_turned_up_cards(row: Ability) -> bool:
    """Whether the row asks what the cards are that were shown or discarded."""
    asks_a_pile = row.per in ("own-discard", "enemy-discard") and row.per_filter is not None
    return asks_a_pile or "shown" in (row.condition, row.per)


def has_advantage(player: Player, opponent: Player) -> bool:
    """O18."""
    own, enemy = player.creature, opponent.creature
    if own is None or enemy is None or own.stand_in or enemy.stand_in:
        return False
    return own.card.element in ADVANTAGE_OVER and ADVANTAGE_OVER[own.card.element] == enemy.card.element


def _is(player: Player, filter_: str | None) -> bool:
    return player.creature is not None and matches(filter_, player.creature.words)


def _has_fought(fights: int, player: Player) -> bool:
    return player.creature is not None and player.creature.fights == fights


def _count(cards: Sequence[Card], filter_: str | None) -> int:
    return sum([matches(filter_, card.words) for card in cards]) if filter_ else len(cards)


def _tools(player: Player, filter_: str | None) -> int:
    return _count(player.creature.tools, filter_) if player.creature else 0


def _for_each_side(word: str, read: Callable[[Player, str | None], T]) -> dict[str, _Word[T]]:
    return {
        f"own-{word}": lambda own, _, filter_: read(own, filter_),
        f"enemy-{word}": lambda _, enemy, filter_: read(enemy, filter_),
    }


def _being(word: str) -> dict[str, _Word[bool]]:
    return _for_each_side(f"is-{word}", lambda player, _: _is(player, word))


CONDITIONS: dict[str, _Word[bool]] = {
    **_for_each_side("is", _is),
    **{name: test for word in TYPES + TRAITS for name, test in _being(word).items()},
    **_for_each_side("has-tool", lambda player, filter_: _tools(player, filter_) > 0),
    **_for_each_side("has-building", lambda player, filter_: _count(player.buildings, filter_) > 0),
    "first-fight": lambda own, *_: _has_fought(0, own),
    "second-fight": lambda own, *_: _has_fought(1, own),
    "enemy-first-fight": lambda _, enemy, __: _has_fought(0, enemy),
    "enemy-second-fight": lambda _, enemy, __: _has_fought(1, enemy),
    "advantage": lambda own, enemy, _: has_advantage(own, enemy),
    "disadvantage": lambda own, enemy, _: has_advantage(enemy, own),
    "no-deaths": lambda own, *_: own.deaths == 0,
    "three-deaths": lambda own, *_: own.deaths >= 3,
    "more-deaths": lambda own, enemy, _: own.deaths > enemy.deaths,
    "fewer-deaths": lambda own, enemy, _: own.deaths < enemy.deaths,
}

COUNTS: dict[str, _Word[int]] = {
    **_for_each_side("deaths", lambda player, _: player.deaths),
    **_for_each_side("hand", lambda player, _: len(player.hand)),
    **_for_each_side("top-faces", lambda player, _: player.top_faces),
    **_for_each_side("tools", _tools),
    **_for_each_side("buildings", lambda player, filter_: _count(player.buildings, filter_)),
    **_for_each_side("actions", lambda player, filter_: _count(player.actions, filter_)),
    **_for_each_side("discard", lambda player, filter_: _count(player.discard, filter_)),
}
