"""The review of a game: each duel's odds beside its result, and how lucky each player was."""

from collections.abc import Iterator, Sequence
from statistics import NormalDist
from typing import Any, NamedTuple

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.engine.events import Event
from games.engine.oracion.odds import Odds, duel_odds
from games.play.history import StoredMove
from games.tables.oracion.duel import chance_to_win, odds_bar, roll_html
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
    move: int
    round: int
    rolls: tuple[Event, ...]  # By seat, as are the odds.
    odds: tuple[Odds, ...]
    winner: int | None


def review(reader: Reader, moves: Sequence[StoredMove]) -> dict[str, Any]:
    duels, seats = list(duels_in(reader, moves)), (reader.near, reader.far)
    return {
        "duels": [
            {
                "round": duel.round,
                "before": duel.move - 1,
                "bar": odds_bar(duel.odds[reader.near]),
                "sides": [_side(reader, duel, seat) for seat in seats],
            }
            for duel in duels
        ],
        "luck": [_luck(reader, duels, seat) for seat in seats],
    }


def duels_in(reader: Reader, moves: Sequence[StoredMove]) -> Iterator[Duel]:
    """The odds come from the stored throws, so a later change to the cards or the rules leaves them alone."""
    round_number, rolls = 0, {}
    for move in moves:
        for event in reader.events(move.events):
            if event.kind == "round":
                round_number = event.amount
            elif event.kind == "roll":
                rolls[event.seat] = event
                if len(rolls) == 2:
                    yield _duel(move.number, round_number, rolls.pop(0), rolls.pop(1))


def _duel(move: int, round_number: int, first: Event, second: Event) -> Duel:
    assert first.throw
    assert second.throw
    odds = duel_odds(first.throw, second.throw), duel_odds(second.throw, first.throw)
    scores = (first.amount, first.throw.wins_ties), (second.amount, second.throw.wins_ties)
    winner = None if scores[0] == scores[1] else scores.index(max(scores))
    return Duel(move, round_number, (first, second), odds, winner)


def _side(reader: Reader, duel: Duel, seat: int) -> dict[str, Any]:
    won, odds = duel.winner == seat, duel.odds[seat]
    if won:
        outcome = gettext("Won against the odds") if odds.win < _UPSET else gettext("Won")
    else:
        outcome = gettext("Tied") if duel.winner is None else gettext("Lost")
    return {
        "player": reader.address(seat),
        "card": reader.card_name(duel.rolls[seat].card or ""),
        "chance": chance_to_win(odds),
        "roll": roll_html(duel.rolls[seat]),
        "won": won,
        "outcome": outcome,
    }


def _luck(reader: Reader, duels: Sequence[Duel], seat: int) -> dict[str, Any]:
    won, expected = sum(duel.winner == seat for duel in duels), sum(duel.odds[seat].win for duel in duels)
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
