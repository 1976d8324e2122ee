"""Which cards' text is in force, and what holds for a Creature just now.

Simulations spend most of their time here, hence the plain loops: in Python 3.11 a comprehension is a call.
"""

from cards.spec.card import Ability
from games.engine.card import Card
from games.engine.oracion.conditions import CONDITIONS, COUNTS, type_of
from games.engine.oracion.state import Effect, Player

# These hold for a round, or under `always` while their card is in play.
LASTING_EFFECTS = {
    "strength",
    "dice",
    "reroll",
    "explode",
    "cancel-die",
    "fix-total",
    "win-ties",
    "silence",
    "prevent-death",
    "uncounted-death",
}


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
            if "always" not in card.rows:
                continue
            for row in card.rows["always"]:
                if row.target != target:
                    if row.target not in ("own-creature", "enemy-creature"):
                        raise KeyError(row.target)
                elif row.do not in LASTING_EFFECTS:
                    raise KeyError(row.do)
                elif (row.element is None or row.element == type_of(player)) and (
                    standing := effect_of(card, row, own, enemy)
                ):
                    effects.append(standing)
    return effects


def effect_of(card: Card, row: Ability, owner: Player, opponent: Player) -> Effect | None:
    """What the row does just now: nothing if its condition fails or its Creature is silenced."""
    if row.condition and not CONDITIONS[row.condition](owner, opponent):
        return None
    if card.kind == "creature" and row.do != "silence" and _is_silenced(owner, opponent):
        return None
    return Effect(card, row, (row.amount or 0) * (COUNTS[row.per](owner, opponent) if row.per else 1))


def _is_silenced(player: Player, opponent: Player) -> bool:
    """A silence cannot itself be silenced, so that two of them do not contradict each other."""
    for effect in player.this_round:
        if effect.row.do == "silence" and effect.row.element in (None, type_of(player)):
            return True
    for card in in_play(opponent):
        for row in card.rows.get("always", ()):
            if (
                row.do == "silence"
                and row.element in (None, type_of(player))
                and effect_of(card, row, opponent, player)
            ):
                return True
    return False
