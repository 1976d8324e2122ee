"""O18 and O19."""

from cards.spec.dice import parse_dice
from games.engine.chance import Chance
from games.engine.events import Die, Event, Throw
from games.engine.oracion.conditions import has_advantage
from games.engine.oracion.effects import kill, trigger
from games.engine.oracion.standing import effects_on
from games.engine.oracion.state import Player, Table

STAND_IN_TOTAL = -1


def throw_of(player: Player, opponent: Player) -> Throw:
    """What the player's Creature would roll if the duel were now."""
    assert player.creature
    if player.creature.stand_in:
        return Throw(fixed=STAND_IN_TOTAL)
    dice = (
        [*player.creature.card.dice, 6] if has_advantage(player, opponent) else [*player.creature.card.dice]
    )
    amounts: dict[str, list[int]] = {}
    for effect in effects_on(player, opponent):
        amounts.setdefault(effect.row.do, []).append(effect.amount)
        if effect.row.dice:
            dice += parse_dice(effect.row.dice)
    if "fix-total" in amounts:
        return Throw(fixed=min(amounts["fix-total"]), wins_ties="win-ties" in amounts)
    dice.sort(reverse=True)
    return Throw(
        dice=tuple(dice[sum(amounts.get("cancel-die", ())) :]),
        bonus=sum(amounts.get("strength", ())),
        reroll=max(amounts.get("reroll", (0,))),
        explode="explode" in amounts,
        wins_ties="win-ties" in amounts,
    )


def fight(table: Table, chance: Chance) -> None:
    first, second = table.by_initiative()
    scores = [_roll(table, first, second, chance), _roll(table, second, first, chance)]
    if scores[0] == scores[1]:
        kill(table, [first, second])
    else:
        winner, loser = (first, second) if scores[0] > scores[1] else (second, first)
        trigger(table, winner, "win")
        kill(table, [loser])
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
