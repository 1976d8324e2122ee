"""Who meets whom, and who leads. This is plain Python, in which a player is a number."""

from typing import Protocol

from games.tournaments.pairing import knockout, round_robin, swiss
from games.tournaments.pairing.field import Field, Pairing

SWISS, ROUND_ROBIN, KNOCKOUT = "swiss", "round-robin", "knockout"


class System(Protocol):
    def rounds(self, players: int) -> int:
        """How many rounds so many players need."""

    def pair(self, field: Field) -> list[Pairing]:
        """The next round, which is empty if no pairing is left."""


SYSTEMS: dict[str, System] = {SWISS: swiss, ROUND_ROBIN: round_robin, KNOCKOUT: knockout}
