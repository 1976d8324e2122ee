"""The review of a game: each duel's odds beside its result, and how lucky each player was."""

from collections.abc import Iterator, Sequence
from statistics import NormalDist
from typing import Any, NamedTuple

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.engine.events import Event
from games.engine.oracion.duel import TIED, WON, results_of
from games.engine.oracion.odds import Odds, duel_odds
from games.play.history import StoredMove
from games.tables.oracion.duel import chance_to_win, duels_among, odds_bar, rival_in, roll_html
from games.tables.reader import Reader
from games.tables.wording import percent

_UPSET = 0.35  # A duel that was won with less of a chance.
# By how many more duels than the odds gave, at the least.
_VERDICTS = (
    (1.25, _("Very lucky")),
    (0.5, _("Lucky")),
    (-0.5, _("As the odds had it")),
    (-1.25, _("Unlucky")),
)


class Duel(NamedTuple):
    """All are by seat. O26: a Creature whose rival has none rolls, but has neither odds nor a result."""

    move: int
    round: int
    rolls: dict[int, Event]
    odds: dict[int, Odds]
    results: dict[int, int]


def review(reader: Reader, moves: Sequence[StoredMove]) -> dict[str, Any]:
    duels = list(duels_in(reader, moves))
    seats = sorted(range(len(reader.game.seats)), key=lambda seat: seat != reader.follows)
    return {
        "duels": [
            {
                "round": duel.round,
                "before": duel.move - 1,
                "bar": odds_bar(duel.odds[seats[0]]) if seats[0] in duel.odds else "",
                "sides": [_side(reader, duel, seat) for seat in seats if seat in duel.odds],
            }
            for duel in duels
        ],
        "luck": [_luck(reader, [duel for duel in duels if seat in duel.odds], seat) for seat in seats],
    }


def duels_in(reader: Reader, moves: Sequence[StoredMove]) -> Iterator[Duel]:
    """The odds come from the stored throws, so a later change to the cards or the rules leaves them alone."""
    round_number = 0
    for move in moves:
        events = reader.events(move.events)
        duels = duels_among(events)
        for event in events:
            if event.kind == "round":
                round_number = event.amount
            elif duels and event is duels[0][0]:
                yield _duel(move.number, round_number, duels.pop(0))


def _duel(move: int, round_number: int, rolls: Sequence[Event]) -> Duel:
    by_seat, results = {roll.seat or 0: roll for roll in rolls}, results_of(rolls)
    throws = {seat: roll.throw for seat, roll in by_seat.items() if roll.throw}
    odds = {seat: duel_odds(throws[seat], throws[rival_in(by_seat[seat])]) for seat in results}
    return Duel(move, round_number, by_seat, odds, results)


def _side(reader: Reader, duel: Duel, seat: int) -> dict[str, Any]:
    won, odds, roll = duel.results[seat] == WON, duel.odds[seat], duel.rolls[seat]
    if won:
        outcome = gettext("Won against the odds") if odds.win < _UPSET else gettext("Won")
    else:
        outcome = gettext("Tied") if duel.results[seat] == TIED else gettext("Lost")
    return {
        "player": reader.address(seat),
        "rival": reader.address(rival_in(roll)) if roll.rivals else "",
        "card": reader.card_name(roll.card or ""),
        "chance": chance_to_win(odds),
        "roll": roll_html(roll),
        "won": won,
        "outcome": outcome,
    }


def _luck(reader: Reader, duels: Sequence[Duel], seat: int) -> dict[str, Any]:
    won = sum(duel.results[seat] == WON for duel in duels)
    expected = sum(duel.odds[seat].win for duel in duels)
    dice = [die for duel in duels for die in duel.rolls[seat].dice]
    pips, average = sum(die[1] for die in dice), sum((die[0] + 1) / 2 for die in dice)
    spread = sum((die[0] ** 2 - 1) / 12 for die in dice) ** 0.5
    return {
        "player": reader.address(seat),
        "verdict": next((words for least, words in _VERDICTS if won - expected >= least), _("Very unlucky")),
        "won": won,
        "expected": expected,
        "pips": pips,
        "average": average,
        "better_than": percent(NormalDist(average, spread).cdf(pips)) if dice else None,
    }
