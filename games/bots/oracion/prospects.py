"""A player's chance of winning the game, judged from the coming duel and the cards that outlast it."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import erf, sqrt
from statistics import fmean

from cards.spec.card import Ability
from cards.spec.filters import matches
from games.bots.oracion.race import POINT, after_the_duels, race_of_more
from games.bots.oracion.worth import CARD, points, usual_points, worth
from games.engine.card import Card
from games.engine.events import Throw
from games.engine.oracion.duel import throw_with
from games.engine.oracion.moves import is_deployable, obstacle
from games.engine.oracion.odds import mean_and_variance
from games.engine.oracion.rounds import DEATHS_TO_LOSE
from games.engine.oracion.standing import effect_of, effects_on, listening
from games.engine.oracion.state import Effect, Player, Table, Uses
from games.engine.oracion.uses import WARDS, is_limited, ward_among

_NO_CREATURE = 5.0  # The risk of needing a stand-in, in points.
_READY = 0.3  # How much more an ex or a limited Tool is worth with a Creature that can take it.
_NEXT = 0.9
_USES_THAT_COUNT = 3  # Few games leave time for more.
_UNSPENT = 0.75  # A use that is left may never be needed.


def prospects(table: Table, seat: int) -> float:
    own = table.players[seat]
    if len(table.players) > 2 and len(table.by_initiative()) > 2:
        return _among_more(table, own)
    enemy = table.opponent(own)
    lead = _reserves(own) + _carried_over(own) - _carried_over(enemy) - CARD * len(enemy.hand)
    income = _income(own) - _income(enemy)
    if not own.creature or not enemy.creature:  # O20
        lead += _if_kept(own, fights=0) - _if_kept(enemy, fights=0)
        return _standing(own.deaths, enemy.deaths, lead, income)

    on_own, on_enemy = effects_on(own, enemy), effects_on(enemy, own)
    win, lose = _chances(throw_with(on_own, own, enemy), throw_with(on_enemy, enemy, own))
    own_deaths, own_won, own_lost = _fates((own, enemy), on_own)
    enemy_deaths, enemy_won, enemy_lost = _fates((enemy, own), on_enemy)
    return (
        win * _standing(own.deaths, enemy_deaths, lead + own_won - enemy_lost, income)
        + lose * _standing(own_deaths, enemy.deaths, lead + own_lost - enemy_won, income)
        + (1 - win - lose) * _standing(own_deaths, enemy_deaths, lead + own_lost - enemy_lost, income)
    )


def _among_more(table: Table, own: Player) -> float:
    """Takes the duels to be independent, and sets the player's points against the others' mean."""
    others = [player for player in table.by_initiative() if player is not own]
    effects = {player.seat: effects_on(*table.circle(player)) for player in table.fighters()}
    throws = {
        player.seat: throw_with(effects[player.seat], player, table.opponent(player))
        for player in table.fighters()
    }
    risks, points_of, incomes = [], [], []
    for player in (own, *others):
        value = _carried_over(player) + (_reserves(own) if player is own else CARD * len(player.hand))
        risk, rival = 0.0, table.rivals[player.seat]
        if player.seat in throws and rival in throws:
            win = _chances(throws[player.seat], throws[rival])[0]
            deaths, won, lost = _fates(table.circle(player), effects[player.seat])
            value += win * won + (1 - win) * lost
            risk = (1 - win) * (deaths - player.deaths)
        else:
            value += _if_kept(player, fights=int(player.seat in throws))
        risks.append(risk)
        points_of.append(value)
        incomes.append(_income(player))
    lead, income = (each[0] - fmean(each[1:]) for each in (points_of, incomes))
    total = 0.0
    for deaths_after, likelihood in after_the_duels([player.deaths for player in (own, *others)], risks):
        chance, per_point, rounds = race_of_more(*deaths_after)
        total += likelihood * (chance + per_point * (lead + income * rounds))
    return total


@lru_cache(maxsize=16384)
def _chances(own: Throw, enemy: Throw) -> tuple[float, float]:
    """Return the chances of winning and losing on a normal curve. Exact odds would cost ten times as much."""
    (mine, my_variance), (theirs, their_variance) = mean_and_variance(own), mean_and_variance(enemy)
    spread = sqrt(2 * (my_variance + their_variance)) or 0.01
    win, lose = (1 + erf((mine - theirs - 0.5) / spread)) / 2, (1 + erf((theirs - mine - 0.5) / spread)) / 2
    if own.wins_ties == enemy.wins_ties:
        return win, lose
    return (1 - lose, lose) if own.wins_ties else (win, 1 - win)


def _fates(circle: Sequence[Player], effects: Sequence[Effect]) -> tuple[int, float, float]:
    """Return the deaths after a lost duel, and the points that come of winning it and of losing it."""
    player, pursuer = circle[0], circle[-1]
    assert player.creature
    kept = _if_kept(player, fights=1)
    won = lost = died = 0.0
    for card in listening(player):
        for when, abilities in card.rows.items():
            if when in ("win", "lose", "duel", "death"):
                value = _if_triggered(card, abilities, circle)
                won += value * (when in ("win", "duel"))
                lost += value * (when in ("lose", "duel"))
                died += value * (when == "death")
    for card in listening(pursuer):
        for ability in card.watching.get(("death", "enemy"), ()):
            if matches(ability.of_filter, player.creature.words):
                died -= _if_triggered(card, [ability], (pursuer, *circle[:-1]))
    ward = ward_among(effects)
    if ward is None:
        return player.deaths + 1, won + kept, lost + died
    if is_limited(ward) and ward.cause.kind == "building":
        lost -= _UNSPENT * worth(ward.cause).each_use
    return player.deaths, won + kept, lost + (kept if ward.row.do == "prevent-death" else died)


def _if_triggered(card: Card, abilities: Sequence[Ability], circle: Sequence[Player]) -> float:
    """Return the points that these abilities would bring, less the uses that they would cost."""
    value = 0.0
    for ability in abilities:
        if ability.per in ("shown", "own-top-faces", "enemy-top-faces"):  # The count is not known yet.
            gain = usual_points(ability)
        elif not (effect := effect_of(card, ability, *circle)):
            continue
        elif ability.do == "refill" and ability.target == "own-player":
            gain = CARD * max(effect.amount - len(circle[0].hand), 0)
        else:
            gain = points(ability, effect.amount)
        value += gain * (1 - _UNSPENT if ability.uses and card.kind == "building" else 1)
    return value


def _if_kept(player: Player, fights: int) -> float:
    """Return what the Creature is worth after this many more fights. Keeping it saves a card."""
    creature = player.creature
    if creature is None or creature.must_retire or creature.fights + fights >= 2:
        return 0.0
    value = CARD + worth(creature.card).kept
    for tool in creature.tools:
        value += worth(tool).kept
    for uses in player.uses:
        if uses.card.kind == "tool" and uses.left > fights:
            value += worth(uses.card).each_use
    return max(value, 0.0)


def _reserves(player: Player) -> float:
    value, has_creature = 0.0, False
    for card in player.hand:
        held = worth(card).held
        value += held
        if is_deployable(card):
            has_creature = True
        elif (card.kind == "creature" or card.spec.fits) and player.creature:
            value += 0 if obstacle(player.creature, card) else _READY * held
    return value if has_creature else value - _NO_CREATURE


def _carried_over(player: Player) -> float:
    value = 0.0
    for effect in player.next_round:
        value += _NEXT * points(effect.row, effect.amount)
    for card in player.returning:
        value += worth(card).held
    for uses in player.uses:
        if uses.card.kind == "building":
            value += _UNSPENT * worth(uses.card).each_use * min(_uses_after_the_duel(uses), _USES_THAT_COUNT)
    return value


def _uses_after_the_duel(uses: Uses) -> int:
    """Leave out the use that the coming duel takes, since that duel's odds count it already."""
    return uses.left - any(row.uses and row.do not in WARDS for row in uses.card.rows.get("always", ()))


def _income(player: Player) -> float:
    value = 0.0
    for building in player.buildings:
        value += worth(building).each_round
    return value


def _standing(own_deaths: int, enemy_deaths: int, lead: float, income: float) -> float:
    """Return the chance of winning from this score, with a lead in points now and an income each round."""
    chance, per_point, rounds = race(own_deaths, enemy_deaths)
    return chance + per_point * (lead + income * rounds)


@cache
def race(own_deaths: int, enemy_deaths: int) -> tuple[float, float, int]:
    """Return the chance of winning, what a point adds to it and the most rounds left, if duels were even."""
    own_left, enemy_left = DEATHS_TO_LOSE - own_deaths, DEATHS_TO_LOSE - enemy_deaths
    if own_left <= 0 or enemy_left <= 0:
        return (1 + (own_left > 0) - (enemy_left > 0)) / 2, 0.0, 0
    won, lost = race(own_deaths, enemy_deaths + 1)[0], race(own_deaths + 1, enemy_deaths)[0]
    return (won + lost) / 2, (won - lost) * POINT, own_left + enemy_left - 1
