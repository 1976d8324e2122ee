"""Which cards' text is in force, and what holds for a Creature just now.

Simulations spend most of their time here, hence the plain loops: in Python 3.11 a comprehension is a call.
"""

from collections.abc import Sequence

from cards.spec.card import Ability
from cards.spec.filters import matches
from cards.spec.oracion import ORACION
from games.engine.card import Card
from games.engine.oracion.conditions import amount_of, holds, reaches
from games.engine.oracion.state import Effect, Player

# These hold for a round, or under `always` while their card is in play.
LASTING_EFFECTS = {
    do for do, effect in ORACION.effects.items() if any("always" in each for each in effect.targets.values())
}
IS_ENEMY = {target: target.startswith("enemy-") for target in ORACION.targets}


def in_play(player: Player) -> list[Card]:
    """The cards whose text counts, in the order in which it resolves."""
    creature = player.creature
    if creature is None or creature.stand_in or creature.face_down:
        return player.buildings
    return [creature.card, *creature.tools, *player.buildings]


def listening(player: Player) -> list[Card]:
    """The cards whose triggers count: those in play, and then this round's Actions."""
    creature = player.creature
    if creature is None or creature.stand_in or creature.face_down:
        return [*player.buildings, *player.actions]
    return [creature.card, *creature.tools, *player.buildings, *player.actions]


def effects_on(player: Player, opponent: Player) -> list[Effect]:
    """The standing effects and those of this round that apply to the player's Creature."""
    effects = []
    has_silence = False
    for effect in player.this_round:
        has_silence |= effect.row.do == "silence"
        if reaches(effect.row, player):
            effects.append(effect)
    for effect in opponent.this_round:
        has_silence |= effect.row.do == "silence"
    for owner, other in ((player, opponent), (opponent, player)):
        for card in in_play(owner):
            if "always" not in card.rows:
                continue
            for row in card.rows["always"]:
                if row.do not in LASTING_EFFECTS:
                    raise KeyError(row.do)
                has_silence |= row.do == "silence"
                if (
                    IS_ENEMY[row.target] == (other is player)
                    and reaches(row, player)
                    and holds(row, owner, other)
                ):
                    effects.append(Effect(card, row, amount_of(row, owner, other), owner.seat))
    if has_silence:
        return [effect for effect in effects if not _is_suspended(effect, player, opponent)]
    return effects


def effect_of(
    card: Card, row: Ability, owner: Player, opponent: Player, shown: Sequence[Card] = ()
) -> Effect | None:
    """What the row does just now: nothing if its condition fails or it is silenced."""
    if not holds(row, owner, opponent, shown) or is_silenced(card, row, owner, opponent):
        return None
    return Effect(card, row, amount_of(row, owner, opponent, shown), owner.seat)


def is_silenced(card: Card, row: Ability, owner: Player, opponent: Player) -> bool:
    silences = _silences_on(owner, opponent)
    return bool(silences) and any(_covers(silence, card, row, owner) for silence in silences)


def _is_suspended(effect: Effect, player: Player, opponent: Player) -> bool:
    """What a row has already given for the round outlasts a silence of the Creature, but not of cards."""
    owner, other = (player, opponent) if effect.owner == player.seat else (opponent, player)
    return any(
        _covers(silence, effect.cause, effect.row, owner)
        for silence in _silences_on(owner, other)
        if effect.row.when == "always" or silence.target != "enemy-creature"
    )


def _covers(silence: Ability, card: Card, row: Ability, owner: Player) -> bool:
    """A silence cannot itself be silenced, so that two of them do not contradict each other."""
    if row.do == "silence":
        return False
    if silence.target == "enemy-creature":
        return card.kind == "creature" and reaches(silence, owner)
    return matches(silence.filter, (card.words | {row.tag}) if row.tag else card.words)


def _silences_on(player: Player, opponent: Player) -> list[Ability]:
    silences = []
    for effect in player.this_round:
        if effect.row.do == "silence":
            silences.append(effect.row)
    for owner, other in ((player, opponent), (opponent, player)):
        for card in in_play(owner):
            for row in card.rows.get("always", ()):
                if (
                    row.do == "silence"
                    and IS_ENEMY[row.target] == (other is player)
                    and holds(row, owner, other)
                ):
                    silences.append(row)
    return silences
