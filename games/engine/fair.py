"""Chance that players can check afterwards. docs/fair-dice.md specifies the scheme."""

import hashlib
import hmac
from collections.abc import Sequence

from msgspec import Struct

from games.engine.card import Card


class Draw(Struct, frozen=True, omit_defaults=True):
    """One shuffle, toss or roll, with its place in the stream."""

    at: int
    kind: str
    result: int | tuple[str, ...]
    seat: int | None = None
    sides: int | None = None


def seed_hash(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


class FairChance:
    """Draws from the stream that the seed and each seat's randomness fix, and records what it drew."""

    def __init__(self, seed: str, randomness: Sequence[str], at: int = 0) -> None:
        self._key = seed.encode()
        self._prefix = ":".join(randomness)
        self.at = at
        self.draws: list[Draw] = []

    def shuffle(self, seat: int, deck: list[Card]) -> None:
        by_id = {card.id: card for card in deck}
        deck[:] = [by_id[card_id] for card_id in self.shuffled(seat, [card.id for card in deck])]

    def shuffled(self, seat: int, ids: Sequence[str]) -> tuple[str, ...]:
        # Sorted first, so that a checker needs only the deck list.
        at, order = self.at, sorted(ids)
        for last in range(len(order) - 1, 0, -1):
            other = self._below(last + 1)
            order[last], order[other] = order[other], order[last]
        self.draws.append(Draw(at, "shuffle", tuple(order), seat))
        return tuple(order)

    def toss(self, seats: int = 2) -> int:
        at, winner = self.at, self._below(seats)
        self.draws.append(Draw(at, "toss", winner))
        return winner

    def roll(self, seat: int, sides: int) -> int:
        at, face = self.at, self._below(sides) + 1
        self.draws.append(Draw(at, "roll", face, seat, sides))
        return face

    def _below(self, bound: int) -> int:
        digest = hmac.digest(self._key, f"{self._prefix}:{self.at}".encode(), "sha256")
        self.at += 1
        return int.from_bytes(digest) % bound  # Of 256 bits, so the bias is beyond measuring.
