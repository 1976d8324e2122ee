"""Which cards' text is in force, and what holds for a Creature just now.

Simulations spend most of their time here, hence the plain loops: in Python 3.11 a comprehension is a call.
"""

from games.engine.card import Card
from games.engine.oracion.conditions import amount_of, holds, type_of
from games.engine.oracion.state import Effect, Player


def in_play(player: Player) -> list[Card]:
    """The cards whose text counts, in the order in which it resolves."""
    creature = player.creature
    if creature is None or creature.stand_in or creature.face_down:
        return player.buildings
    return [creature.card, *creature.tools, *player.buildings]


def effects_on(player: Player, opponent: Player) -> list[Effect]:
    """The standing effects and those of this round that apply to the player's Creature."""
    effects = []
    for effect in player.this_round:
        if effect.row.element is None or effect.row.element == type_of(player):
            effects.append(effect)
    for own, enemy, target in ((player, opponent, "own-creature"), (opponent, player, "enemy-creature")):
        for card in in_play(own):
            for row in card.rows.get("always", ()):
                if (
                    row.target == target
                    and (row.element is None or row.element == type_of(player))
                    and holds(row, own, enemy)
                    and (card.kind != "creature" or row.do == "silence" or not is_silenced(own, enemy))
                ):
                    effects.append(Effect(card, row, amount_of(row, own, enemy)))
    return effects


def is_silenced(player: Player, opponent: Player) -> bool:
    """A silence cannot itself be silenced, so that two of them do not contradict each other."""
    for effect in player.this_round:
        if effect.row.do == "silence" and effect.row.element in (None, type_of(player)):
            return True
    for card in in_play(opponent):
        for row in card.rows.get("always", ()):
            if (
                row.do == "silence"
                and row.element in (None, type_of(player))
                and holds(row, opponent, player)
            ):
                return True
    return False
