"""Which cards' text is in force, and what holds for a Creature just now.

Simulations spend most of their time here, hence the plain loops: in Python 3.11 a comprehension is a call.
A circle is what `Table.circle` gives: a player, their rival, and so on round to their pursuer.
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


def effects_on(player: Player, opponent: Player, *more: Player) -> list[Effect]:
    """The standing effects and this round's that apply to the player's Creature, given their circle."""
    pursuer = more[-1] if more else opponent
    effects = []
    has_silence = bool(more)  # A third player's silence is not among the rows that are read here.
    for effect in player.this_round:
        has_silence |= effect.row.do == "silence"
        if reaches(effect.row, player):
            effects.append(effect)
    for effect in pursuer.this_round:
        has_silence |= effect.row.do == "silence"
    for owner, rival in ((player, opponent), (pursuer, player)):
        for card in in_play(owner):
            if "always" not in card.rows:
                continue
            for row in card.rows["always"]:
                if row.do not in LASTING_EFFECTS:
                    raise KeyError(row.do)
                has_silence |= row.do == "silence"
                if (
                    IS_ENEMY[row.target] == (rival is player)
                    and reaches(row, player)
                    and holds(row, owner, rival)
                ):
                    effects.append(Effect(card, row, amount_of(row, owner, rival), owner.seat))
    if has_silence:
        return [effect for effect in effects if not _is_suspended(effect, (player, opponent, *more))]
    return effects


def effect_of(card: Card, row: Ability, *circle: Player, shown: Sequence[Card] = ()) -> Effect | None:
    """What a row of the first player does just now: nothing if its condition fails or it is silenced."""
    owner, rival = circle[0], circle[1]
    if not holds(row, owner, rival, shown):
        return None
    for silence in _silences_on(circle):
        if _covers(silence, card, row, owner):
            return None
    return Effect(card, row, amount_of(row, owner, rival, shown), owner.seat)


def is_silenced(card: Card, row: Ability, *circle: Player) -> bool:
    return any(_covers(silence, card, row, circle[0]) for silence in _silences_on(circle))


def _is_suspended(effect: Effect, circle: Sequence[Player]) -> bool:
    """What a row has already given for the round outlasts a silence of the Creature, but not of cards."""
    for index, owner in enumerate(circle):
        if owner.seat == effect.owner:
            return any(
                _covers(silence, effect.cause, effect.row, owner)
                for silence in _silences_on([*circle[index:], *circle[:index]])
                if effect.row.when == "always" or silence.target != "enemy-creature"
            )
    return False  # Its owner is out.


def _covers(silence: Ability, card: Card, row: Ability, owner: Player) -> bool:
    """A silence cannot itself be silenced, so that two of them do not contradict each other."""
    if row.do == "silence":
        return False
    if silence.target == "enemy-creature":
        return card.kind == "creature" and reaches(silence, owner)
    return matches(silence.filter, (card.words | {row.tag}) if row.tag else card.words)


def _silences_on(circle: Sequence[Player]) -> list[Ability]:
    player, silences = circle[0], []
    for effect in player.this_round:
        if effect.row.do == "silence":
            silences.append(effect.row)
    for owner, rival in ((player, circle[1]), (circle[-1], player)):
        for card in in_play(owner):
            for row in card.rows.get("always", ()):
                if (
                    row.do == "silence"
                    and IS_ENEMY[row.target] == (rival is player)
                    and holds(row, owner, rival)
                ):
                    silences.append(row)
    return silences
