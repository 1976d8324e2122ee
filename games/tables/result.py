"""Who won, and why."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from games.engine.protocol import Outcome
from games.tables.reader import Reader
from games.tables.wording import Said, signed

_WINS = Said(_("You win!"), _("%(player)s wins"))

# About the loser.
DEFEATS = {
    "deaths": Said(_("You have lost four Creatures."), _("%(player)s has lost four Creatures.")),
    "empty-hand": Said(_("You had no card left to deploy."), _("%(player)s had no card left to deploy.")),
    "life": Said(_("You have no life left."), _("%(player)s has no life left.")),
    "conceded": Said(_("You conceded."), _("%(player)s conceded.")),
    "time": Said(_("You ran out of time."), _("%(player)s ran out of time.")),
    "no-show": Said(_("You did not come in time."), _("%(player)s did not come in time.")),
    "abandoned": Said(_("You made no move for a week."), _("%(player)s made no move for a week.")),
}

_DRAWS = {
    "deaths": _("Both players lost their fourth Creature in the same round."),
    "empty-hand": _("Neither player had a card left to deploy."),
    "round-limit": _("Fifty rounds brought no winner."),
    "bout-limit": _("Five bouts in a row were drawn."),
    "time": _("Both players ran out of time."),
    "no-show": _("Neither player came in time."),
    "abandoned": _("Nobody moved for a week."),
}


def result(reader: Reader) -> dict[str, Any]:
    game, outcome = reader.game, reader.game.outcome
    assert outcome
    context: dict[str, Any]
    if outcome.winner is None and len(game.seats) > 2:
        verdict = "draw" if reader.seat is None or outcome.places[reader.seat] == 1 else "defeat"
        context = {"verdict": verdict, "headline": _("A draw"), "why": _("The first place is shared.")}
    elif outcome.winner is None:
        context = {"verdict": "draw", "headline": _("A draw"), "why": _DRAWS[outcome.reason]}
    else:
        verdict = "over" if reader.seat is None else "victory" if reader.seat == outcome.winner else "defeat"
        context = {
            "verdict": verdict,
            "headline": _("You lose")
            if verdict == "defeat" and len(game.seats) == 2
            else _WINS.about(reader, outcome.winner),
            "why": DEFEATS[outcome.reason].about(reader, _last_loser(outcome, reader.seat)),
        }
    if len(game.seats) > 2:
        context["places"] = sorted((place, reader.address(seat)) for seat, place in enumerate(outcome.places))
    if reader.seat is None:
        return context
    own, others = game.seats[reader.seat], reader.other_seats
    return {
        **context,
        "rating_change": None if own.rating_change is None else signed(own.rating_change),
        "can_rematch": game.policy.has_rematch and all(other.user_id or other.computer for other in others),
        "offered": own.wants_rematch,
        "challenged": any(other.wants_rematch for other in others),
    }


def _last_loser(outcome: Outcome, viewer: int | None) -> int:
    """Returns a seat that came second, and the viewer's if it did."""
    return viewer if viewer is not None and outcome.places[viewer] == 2 else outcome.places.index(2)
