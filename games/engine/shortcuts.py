"""Where one click may stand for several moves. None of this is a rule: each move is still made by itself.

Nothing here depends on a hidden card, so that using a shortcut tells the opponent nothing (H3).
"""

from collections.abc import Iterable

from games.engine.events import Event

PASS, END_TURN = "pass", "end"
GAMES_WITH_PASSING = ("oracion",)  # In Amber Card every turn asks about its drawn card (A9).


def keeps_card(move: str) -> bool:
    """Whether the move puts the drawn card in the Cabal, after which the turn can be ended (A15)."""
    return move.startswith("cabal ")


def ends_standing_pass(events: Iterable[Event], seat: int) -> bool:
    """Whether a card was played, or the seat's Creature or a player left, so that the match-up changed."""
    return any(
        event.kind in ("play", "out") or (event.kind in ("death", "retire") and event.seat == seat)
        for event in events
    )
