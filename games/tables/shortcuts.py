"""The shortcuts that a player is offered beside their moves."""

from typing import NamedTuple

from games.engine.shortcuts import GAMES_WITH_PASSING, PASS, keeps_card
from games.play.snapshot import Snapshot


class Shortcuts(NamedTuple):
    keep: str = ""  # The move that "Keep and end the turn" begins with.
    may_start_passing: bool = False
    is_passing: bool = False
    is_about_to_pass: bool = False
    forced: str = ""  # The only move, which the page's script may make.


def shortcuts_for(game: Snapshot, seat: int, moves: tuple[str, ...], against_computer: bool) -> Shortcuts:
    """Returns what is on offer to a seat in a running game, given its legal moves."""
    if game.policy.has_script or game.seats[seat].place:
        return Shortcuts()
    is_passing = game.seats[seat].standing_pass
    is_about_to_pass = is_passing and PASS in moves
    is_forced = against_computer and len(moves) == 1 and not is_about_to_pass
    waits_for_person = not moves and not against_computer
    return Shortcuts(
        keep=next(filter(keeps_card, moves), ""),
        may_start_passing=game.kind in GAMES_WITH_PASSING and (PASS in moves or waits_for_person),
        is_passing=is_passing,
        is_about_to_pass=is_about_to_pass,
        forced=moves[0] if is_forced else "",
    )
