"""O23 and O24: who follows whom round the table, and who must beat whom."""

from collections.abc import Callable, Sequence
from functools import cache
from operator import itemgetter
from typing import Any

# Each seat's rival. A seat that is out has itself, so that every seat is in here once.
Rivals = tuple[int, ...]
OF_TWO: Rivals = (1, 0)

_Picker = Callable[[Sequence[Any]], tuple[Any, ...]]  # Takes some players from the list of all.


@cache
def count_rivals(still_in: tuple[int, ...], seats: int, round_number: int) -> Rivals:
    """In round 1 a rival is the next who is still in, in round 2 the one after, and so on."""
    rivals, ahead = list(range(seats)), (round_number - 1) % (len(still_in) - 1) + 1
    for index, seat in enumerate(still_in):
        rivals[seat] = still_in[(index + ahead) % len(still_in)]
    return tuple(rivals)


@cache
def going_round(rivals: Rivals, first: int) -> _Picker:
    """Picks those who are still in, going round from a seat."""
    seats = [*range(first, len(rivals)), *range(first)]
    return itemgetter(*(seat for seat in seats if rivals[seat] != seat))


@cache
def circle_of(rivals: Rivals, seat: int) -> _Picker:
    """Picks a seat, its rival, that one's rival and so on. The last is the seat's pursuer."""
    seats = [seat, rivals[seat]]
    while rivals[seats[-1]] != seat:
        seats.append(rivals[seats[-1]])
    return itemgetter(*seats)
