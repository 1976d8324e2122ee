"""O18 and O19."""

from collections.abc import Sequence
from functools import lru_cache

from cards.spec.dice import parse_dice
from games.engine.chance import Chance
from games.engine.events import Die, Event, Throw
from games.engine.oracion.conditions import has_advantage
from games.engine.oracion.effects import kill, trigger
from games.engine.oracion.standing import effects_on
from games.engine.oracion.state import Effect, Player, Table

STAND_IN_TOTAL = -1


def throw_of(player: Player, opponent: Player) -> Throw:
    """What the player's Creature would roll if the duel were now."""
    return throw_with(effects_on(player, opponent), player, opponent)


def throw_with(effects: Sequence[Effect], player: Player, opponent: Player) -> Throw:
    """The same, for a caller that already has the effects on it."""
    assert player.creature
    if player.creature.stand_in:
        return Throw(fixed=STAND_IN_TOTAL)
    dice = player.creature.card.dice
    if has_advantage(player, opponent):
        dice += (6,)  # The smallest die, so they stay in order.
    bonus = reroll = cancelled = 0
    fixed = None
    explode = wins_ties = False
    for effect in effects:
        do, amount = effect.row.do, effect.amount
        if do == "strength":
            bonus += amount
        elif do == "dice":
            dice = _with_more(dice, effect.row.dice)
        elif do == "reroll":
            reroll = max(reroll, amount)
        elif do == "cancel-die":
            cancelled += amount
        elif do == "fix-total":
            fixed = amount if fixed is None else min(fixed, amount)
        elif do == "explode":
            explode = True
        elif do == "win-ties":
            wins_ties = True
    if fixed is not None:
        return Throw(fixed=fixed, wins_ties=wins_ties)
    return Throw(dice[cancelled:], bonus, reroll, explode, None, wins_ties)


@lru_cache(maxsize=1024)
def _with_more(dice: tuple[int, ...], more: str) -> tuple[int, ...]:
    return tuple(sorted(dice + parse_dice(more), reverse=True))


def fight(table: Table, chance: Chance) -> None:
    first, second = table.by_initiative()
    first_score, second_score = _roll(table, first, second, chance), _roll(table, second, first, chance)
    if first_score == second_score:
        settle(table, None)
    else:
        settle(table, first if first_score > second_score else second)


def settle(table: Table, winner: Player | None) -> None:
    """Resolves what follows from a duel with this winner, or from a tie."""
    if winner is None:
        kill(table, table.by_initiative())
    else:
        trigger(table, winner, "win")
        kill(table, [table.opponent(winner)])
    for player in table.players:
        if player.creature:
            player.creature.fights += 1


def _roll(table: Table, player: Player, opponent: Player, chance: Chance) -> tuple[int, bool]:
    """The total, and what breaks a tie."""
    assert player.creature
    throw = throw_of(player, opponent)
    rolled: list[Die] = []
    total = throw.bonus
    for sides in throw.dice:
        face = chance.roll(player.seat, sides)
        if face <= throw.reroll:
            rolled.append((sides, face, "rerolled"))
            face = chance.roll(player.seat, sides)
        rolled.append((sides, face, ""))
        total += face
        if throw.explode and face == sides:
            extra = chance.roll(player.seat, sides)
            rolled.append((sides, extra, "extra"))
            total += extra
    player.total = max(total, 0) if throw.fixed is None else throw.fixed
    table.events.append(
        Event("roll", player.seat, player.creature.card.id, player.total, throw=throw, dice=tuple(rolled))
    )
    return player.total, throw.wins_ties
