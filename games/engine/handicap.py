"""How a seat starts a game, where that is not as the rulebook has it."""

from collections.abc import Mapping
from types import MappingProxyType

from msgspec import Struct

from games.engine.card import Card


class Handicap(Struct, frozen=True, omit_defaults=True):
    in_play: tuple[Card, ...] = ()  # Buildings or Artefacts, beside the deck. They count as played already.
    behind: int = 0  # Deaths that it has, or life that it lacks.


Handicaps = Mapping[int, Handicap]  # By seat.
EVEN: Handicaps = MappingProxyType({})
