"""The words of the `if` and `per` columns. Each reads the card's owner and their opponent."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from cards.spec.oracion import ADVANTAGE_OVER, TRAITS, TYPES
from games.engine.oracion.state import Player

T = TypeVar("T")


def type_of(player: Player) -> str | None:
    return player.creature.type if player.creature else None


def has_advantage(player: Player, opponent: Player) -> bool:
    """O18."""
    own, enemy = player.creature, opponent.creature
    if own is None or enemy is None or own.stand_in or enemy.stand_in:
        return False
    return own.card.element in ADVANTAGE_OVER and ADVANTAGE_OVER[own.card.element] == enemy.card.element


def _is(word: str, player: Player) -> bool:
    creature = player.creature
    return bool(
        creature and not creature.stand_in and (creature.card.element == word or word in creature.card.traits)
    )


def _has_fought(fights: int, player: Player) -> bool:
    return player.creature is not None and player.creature.fights == fights


def _tools(player: Player) -> int:
    return len(player.creature.tools) if player.creature else 0


def _for_each_side(word: str, read: Callable[[Player], T]) -> dict[str, Callable[[Player, Player], T]]:
    return {f"own-{word}": lambda own, _: read(own), f"enemy-{word}": lambda _, enemy: read(enemy)}


CONDITIONS: dict[str, Callable[[Player, Player], bool]] = {
    **{
        name: test
        for word in TYPES + TRAITS
        for name, test in _for_each_side(f"is-{word}", partial(_is, word)).items()
    },
    **_for_each_side("has-tool", lambda player: _tools(player) > 0),
    "first-fight": lambda own, _: _has_fought(0, own),
    "second-fight": lambda own, _: _has_fought(1, own),
    "enemy-first-fight": lambda _, enemy: _has_fought(0, enemy),
    "enemy-second-fight": lambda _, enemy: _has_fought(1, enemy),
    "advantage": has_advantage,
    "disadvantage": lambda own, enemy: has_advantage(enemy, own),
    "no-deaths": lambda own, _: own.deaths == 0,
    "three-deaths": lambda own, _: own.deaths >= 3,
    "more-deaths": lambda own, enemy: own.deaths > enemy.deaths,
    "fewer-deaths": lambda own, enemy: own.deaths < enemy.deaths,
}

COUNTS: dict[str, Callable[[Player, Player], int]] = {
    **_for_each_side("deaths", lambda player: player.deaths),
    **_for_each_side("tools", _tools),
    **_for_each_side("buildings", lambda player: len(player.buildings)),
    **_for_each_side("hand", lambda player: len(player.hand)),
}
