"""When each die of a duel lands, and what its side's total is then."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from games.engine.events import Die, Event
from games.play.pace import SECONDS_TO_SHOW

# In seconds.
_FIRST_LANDING = 0.5
_WIDEST_GAP = 0.35
_HOLD = 0.4  # The deciding die tumbles this much longer.
VERDICT = 0.6  # From the last landing to the end.
_ROOM_FOR_GAPS = 2 * SECONDS_TO_SHOW["roll"] - _FIRST_LANDING - _HOLD - VERDICT


class Landing(NamedTuple):
    side: int  # The index of its roll.
    sides: int
    face: int
    note: str
    follows: bool  # It is thrown only once the die before it has landed: as a reroll, or an extra roll.
    total: int
    decides: bool
    at: float  # Seconds from the start.


def opening_total(roll: Event) -> int:
    assert roll.throw
    return roll.throw.bonus if roll.dice else roll.amount


def landings(rolls: Sequence[Event]) -> list[Landing]:
    """Returns the dice of all rolls in the order that they land: the sides take turns."""
    order = _taking_turns(rolls)
    gap = min(_WIDEST_GAP, _ROOM_FOR_GAPS / max(len(order) - 1, 1))
    totals = [opening_total(roll) for roll in rolls]
    found, at = [], _FIRST_LANDING
    was_open = _is_open(totals, order)
    for index, (side, (sides, face, note), follows) in enumerate(order):
        totals[side] += 0 if note == "rerolled" else face
        to_come = order[index + 1 :]
        decides = was_open and not _is_open(totals, to_come)
        was_open &= not decides
        at += _HOLD * decides
        # O18: a total is never below zero in the end.
        total = totals[side] if any(each[0] == side for each in to_come) else rolls[side].amount
        found.append(Landing(side, sides, face, note, follows, total, decides, round(at, 3)))
        at += gap
    return found


def duration(dice: Sequence[Landing]) -> float:
    return round((dice[-1].at if dice else _FIRST_LANDING) + VERDICT, 2)


_Thrown = tuple[int, Die, bool]  # The side, the die, and whether it follows from the one before.


def _taking_turns(rolls: Sequence[Event]) -> list[_Thrown]:
    """Orders the dice smallest first, which keeps the duel open longest, and both sides end together."""
    turns = zip_longest(*(_chains(side, roll) for side, roll in enumerate(rolls)), fillvalue=())
    return [thrown for turn in reversed(list(turns)) for chain in turn for thrown in chain]


def _chains(side: int, roll: Event) -> list[Sequence[_Thrown]]:
    """Groups each die with its reroll and its extra roll."""
    chains: list[list[_Thrown]] = []
    previous_note = ""
    for die in roll.dice:
        follows = previous_note == "rerolled" or die[2] == "extra"
        if not follows:
            chains.append([])
        chains[-1].append((side, die, follows))
        previous_note = die[2]
    return list(chains)


def _is_open(totals: Sequence[int], to_come: Sequence[_Thrown]) -> bool:
    """Tells whether the dice that are still to land could change which of the first two sides wins."""
    least, most = list(totals), list(totals)
    for side, (sides, _, note), _ in to_come:
        if note != "rerolled":
            least[side] += 1
            most[side] += sides
    return bool(to_come) and least[0] <= most[1] and least[1] <= most[0]
