"""O18 and O19."""

from collections.abc import Sequence

from games.engine.chance import Chance
from games.engine.events import Event, Throw
from games.engine.oracion.conditions import has_advantage
from games.engine.oracion.dice import ADVANTAGE, DICE_EFFECTS, changed, joined, roll
from games.engine.oracion.effects import kill, trigger
from games.engine.oracion.standing import effects_on
from games.engine.oracion.state import Effect, Player, Table
from games.engine.oracion.uses import WARDS, is_limited, spend_uses

STAND_IN_TOTAL = -1


def throw_of(player: Player, opponent: Player) -> Throw:
    """What the player's Creature would roll if the duel were now."""
    return throw_with(effects_on(player, opponent), player, opponent)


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
    first, second = table.by_initiative()
    on_first, on_second = effects_on(first, second), effects_on(second, first)
    first_score = _roll(table, first, throw_with(on_first, first, second), chance)
    second_score = _roll(table, second, throw_with(on_second, second, first), chance)
    if first_score == second_score:
        settle(table, None)
    else:
        settle(table, first if first_score > second_score else second)
    first.top_faces = second.top_faces = 0
    if first.uses or second.uses:
        spend_uses(
            table, [each for each in on_first + on_second if is_limited(each) and each.row.do not in WARDS]
        )


def settle(table: Table, winner: Player | None) -> None:
    """Resolves what follows from a duel with this winner, or from a tie."""
    players = table.by_initiative()
    if winner:
        trigger(table, winner, "win")
        trigger(table, table.opponent(winner), "lose")
    for player in players:
        trigger(table, player, "duel")
    kill(table, [table.opponent(winner)] if winner else players)
    for player in players:
        if player.creature:
            player.creature.fights += 1


def _roll(table: Table, player: Player, throw: Throw, chance: Chance) -> tuple[int, bool]:
    """The total, and what breaks a tie."""
    assert player.creature
    rolled, total, player.top_faces = roll(throw, player.seat, chance)
    player.total = max(total + throw.bonus, 0) if throw.fixed is None else throw.fixed
    table.events.append(
        Event("roll", player.seat, player.creature.card.id, player.total, throw=throw, dice=tuple(rolled))
    )
    return player.total, throw.wins_ties
