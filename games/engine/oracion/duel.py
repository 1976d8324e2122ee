"""O18, O19 and O25."""

from collections.abc import Mapping, Sequence

from games.engine.chance import Chance
from games.engine.events import Event, Throw
from games.engine.oracion.conditions import has_advantage
from games.engine.oracion.dice import ADVANTAGE, DICE_EFFECTS, changed, joined, roll
from games.engine.oracion.effects import kill, trigger
from games.engine.oracion.rivals import OF_TWO, Rivals
from games.engine.oracion.standing import effects_on
from games.engine.oracion.state import Effect, Player, Table
from games.engine.oracion.uses import WARDS, is_limited, spend_uses

STAND_IN_TOTAL = -1
WON, TIED, LOST = 1, 0, -1


def throw_of(*circle: Player) -> Throw:
    """What the first player's Creature would roll if the duel were now. `Table.circle` gives the players."""
    return throw_with(effects_on(*circle), circle[0], circle[1])


def throw_with(effects: Sequence[Effect], player: Player, opponent: Player) -> Throw:
    """The same, for a caller that already has the effects on it."""
    assert player.creature
    if player.creature.stand_in:
        return Throw(fixed=STAND_IN_TOTAL)
    attack = player.creature.card.attack
    if has_advantage(player, opponent):
        attack = joined(attack, ADVANTAGE)
    bonus = reroll = 0
    fixed = None
    explode = wins_ties = changes_dice = False
    for effect in effects:
        do, amount = effect.row.do, effect.amount
        if do == "strength":
            bonus += amount
        elif do in DICE_EFFECTS:
            changes_dice = True
        elif do == "reroll":
            reroll = max(reroll, amount)
        elif do == "fix-total":
            fixed = amount if fixed is None else min(fixed, amount)
        explode |= do == "explode"
        wins_ties |= do == "win-ties"
    if fixed is not None:
        return Throw(fixed=fixed, wins_ties=wins_ties)
    if changes_dice:
        attack = changed(attack, effects)
    return Throw(attack.dice, attack.constant + bonus, reroll, explode, None, wins_ties, attack.stops)


def fight(table: Table, chance: Chance) -> None:
    fighters, scores = table.fighters(), {}
    applied: list[Effect] = []
    for player in fighters:
        circle = table.circle(player)
        effects = effects_on(*circle)
        applied += effects
        scores[player.seat] = _roll(table, player, throw_with(effects, player, circle[1]), chance)
    settle(table, fighters, _results(scores, table.rivals))
    for player in fighters:
        player.top_faces = 0
    for player in table.players:
        if player.uses:
            spend_uses(table, [each for each in applied if is_limited(each) and each.row.do not in WARDS])
            break


def settle(table: Table, fighters: Sequence[Player], results: Mapping[int, int]) -> None:
    """Resolves what follows from the rolls. `results` is by seat, for those whose rival has a Creature."""
    beaten = []
    for player in fighters:
        if results.get(player.seat) == WON:
            trigger(table, player, "win")
        elif player.seat in results:
            beaten.append(player)
    for player in beaten:
        if results[player.seat] == LOST:
            trigger(table, player, "lose")
    for player in fighters:
        trigger(table, player, "duel")
    kill(table, beaten)
    for player in fighters:
        if player.creature:
            player.creature.fights += 1


def results_of(rolls: Sequence[Event]) -> dict[int, int]:
    """Reads what `fight` made of one round's rolls back from their events."""
    scores = {roll.seat or 0: (roll.amount, bool(roll.throw and roll.throw.wins_ties)) for roll in rolls}
    return _results(scores, rolls[0].rivals or OF_TWO)


def _results(scores: Mapping[int, tuple[int, bool]], rivals: Rivals) -> dict[int, int]:
    results = {}
    for seat, score in scores.items():
        if to_beat := scores.get(rivals[seat]):
            results[seat] = WON if score > to_beat else LOST if score < to_beat else TIED
    return results


def _roll(table: Table, player: Player, throw: Throw, chance: Chance) -> tuple[int, bool]:
    """The total, and what breaks a tie."""
    assert player.creature
    rolled, total, player.top_faces = roll(throw, player.seat, chance)
    player.total = max(total + throw.bonus, 0) if throw.fixed is None else throw.fixed
    card, rivals = player.creature.card.id, table.rivals if len(table.players) > 2 else ()
    table.events.append(
        Event("roll", player.seat, card, player.total, throw=throw, dice=tuple(rolled), rivals=rivals)
    )
    return player.total, throw.wins_ties
