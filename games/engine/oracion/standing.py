"""Which cards' text is in force, and what holds for a Creature just now."""

from games.engine.card import Card
from games.engine.oracion.conditions import amount_of, holds, type_of
from games.engine.oracion.state import Effect, Player


def cards_with(trigger: str, player: Player, opponent: Player) -> list[Card]:
    """The player's cards in play that have this trigger, without a silenced Creature."""
    cards = [card for card in _in_play(player) if trigger in card.rows]
    if cards and cards[0].kind == "creature" and _is_silenced(player, opponent):
        del cards[0]
    return cards


def effects_on(player: Player, opponent: Player) -> list[Effect]:
    """The standing effects and those of this round that apply to the player's Creature."""
    effects = player.this_round.copy()
    for own, enemy, target in ((player, opponent, "own-creature"), (opponent, player, "enemy-creature")):
        for card in cards_with("always", own, enemy):
            for row in card.rows["always"]:
                if row.target == target and holds(row, own, enemy):
                    effects.append(Effect(card, row, amount_of(row, own, enemy)))
    kind = type_of(player)
    return [effect for effect in effects if effect.row.element in (None, kind)]


def _in_play(player: Player) -> list[Card]:
    creature = player.creature
    if creature is None or creature.stand_in or creature.face_down:
        return player.buildings
    return [creature.card, *creature.tools, *player.buildings]


def _is_silenced(player: Player, opponent: Player) -> bool:
    """A silence cannot itself be silenced, so that two of them do not contradict each other."""
    rows = [effect.row for effect in player.this_round if effect.row.do == "silence"]
    for card in _in_play(opponent):
        rows += [
            row for row in card.rows.get("always", ()) if row.do == "silence" and holds(row, opponent, player)
        ]
    return any(row.element in (None, type_of(player)) for row in rows)
