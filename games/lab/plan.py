"""What a balance report plays. Cards are named by version, so that later edits change nothing."""

from msgspec import Struct


class Lineup(Struct, frozen=True):
    name: str
    versions: list[str]  # One for each copy.


class Swap(Struct, frozen=True):
    """How the two decks of a card's report differ."""

    card: str
    replaced: str
    copies: int
    dropped: list[str]  # Other cards that both decks gave up, to make room for that many copies.


class Plan(Struct, frozen=True):
    """The first lineup is the subject. With a swap, the second is the same deck with the replaced card."""

    lineups: list[Lineup]
    pairings: list[tuple[int, int]]
    swap: Swap | None = None

    @property
    def versions(self) -> set[str]:
        return {version for lineup in self.lineups for version in lineup.versions}
