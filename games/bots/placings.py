"""Games between three or four computer players, and the places that they come in."""

from collections import Counter
from itertools import permutations
from operator import add
from random import Random

from msgspec import Struct, field
from msgspec.structs import astuple

from games.bots.simulation import Match, play_game
from games.bots.tally import Estimate, Tally


class Placings(Struct):
    """A side is a level with its deck, and sits in every seat in turn."""

    games: int = 0
    decisions: int = 0
    wins: Counter[int] = field(default_factory=Counter)  # By side. A shared first place is nobody's win.
    wins_from_toss: Counter[int] = field(default_factory=Counter)  # By seats after the toss winner's.
    places: Counter[tuple[int, int]] = field(default_factory=Counter)  # By side and place.

    def __add__(self, other: "Placings") -> "Placings":
        return Placings(*map(add, astuple(self), astuple(other)))

    @property
    def draws(self) -> int:
        return self.games - self.wins.total()

    def share_of_wins(self, wins: int) -> Estimate:
        """Estimate a share of the games that somebody won."""
        return Tally(wins=wins, losses=self.wins.total() - wins).score


def play_for_places(match: Match, numbers: range) -> Placings:
    """Each pairing of decks is played in every order of the seats before the next is taken."""
    seatings, total = list(permutations(range(len(match.levels)))), Placings()
    for number in numbers:
        turn, seating = divmod(number, len(seatings))
        sides, luck = seatings[seating], Random(f"{match.seed}:{number}")
        decks = [match.pairings[turn % len(match.pairings)][side] for side in sides]
        seated = match._replace(levels=[match.levels[side] for side in sides])
        outcome, toss_winner, decisions = play_game(seated, decks, luck)
        winners = [] if outcome.winner is None else [outcome.winner]
        total += Placings(
            1,
            decisions,
            Counter(sides[seat] for seat in winners),
            Counter((seat - toss_winner) % len(sides) for seat in winners),
            Counter(zip(sides, outcome.places, strict=True)),
        )
    return total
