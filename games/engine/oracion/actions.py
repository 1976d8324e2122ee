"""Which Actions bear on a Creature in this round."""

from games.engine.card import Card
from games.engine.oracion.views import PlayerView


def actions_on(player: PlayerView, opponent: PlayerView) -> list[Card]:
    """Returns those left from the last round, the player's own, and then the opponent's.

    An Action lies with each side that it does something to, so one card may be in both lists.
    """
    earlier = dict.fromkeys(
        effect.cause
        for effect in player.this_round
        if effect.row.target == "next-creature" and effect.cause.kind == "action"
    )
    own = [card for card in player.actions if _aims_at_enemy(card) != {True}]
    return [*earlier, *own, *(card for card in opponent.actions if True in _aims_at_enemy(card))]


def _aims_at_enemy(card: Card) -> set[bool]:
    return {row.target.startswith("enemy-") for row in card.rows.get("play", ())}
