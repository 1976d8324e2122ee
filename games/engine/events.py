"""What a move made happen. Log lines and animations are made from these when they are shown."""

from collections.abc import Collection
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

# These strings are stored with every move, so a kind may be added but never renamed or removed.
# fmt: off
OracionEventKind = Literal[
    "toss", "round", "draw", "keep", "retire", "deploy", "reveal", "stand-in", "pass", "play", "roll",
    "death", "survive", "undo-death", "this-round", "next-round", "discard", "take-back", "destroy-tool",
    "destroy-building", "used-up", "show", "rivals", "out",
]
AmberEventKind = Literal[
    "bout", "bout-drawn", "toss", "phase", "draw", "empty-deck", "ohr", "cabal", "threat", "discard", "play",
    "attach", "arrive", "combat", "blow", "destroyed", "gain-life", "lose-life", "damage", "heal", "poison",
    "poison-wound", "cure", "strength", "life", "phase-strength", "phase-life", "keyword", "add-markers",
    "remove-markers", "expose", "gain-ohr", "lose-ohr", "return", "roll", "phase-keyword", "silence",
    "phase-silence", "extra-draw", "search", "to-cabal", "to-deck", "to-ohr", "to-field", "create", "copy",
    "vanish", "yield", "swap", "cancel", "activate", "mode", "delay", "ambush", "set-off",
]
# fmt: on
EventKind = Literal[OracionEventKind, AmberEventKind]


class Throw(Struct, frozen=True, omit_defaults=True):
    """All that decides a total, before the dice are rolled."""

    dice: tuple[int, ...] = ()
    bonus: int = 0
    reroll: int = 0  # A die that shows this or less is rolled again.
    explode: bool = False
    fixed: int | None = None
    wins_ties: bool = False
    stops: tuple[int, ...] = ()  # Of open dice, as in `cards.spec.dice.Attack`.


# A die's sides, its face, and "rerolled" if it does not count or "extra" if the die exploded or is open.
Die = tuple[int, int, str]


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """Every field but `secret` is public."""

    kind: EventKind
    seat: int | None = None  # Whom it happens to.
    card: str | None = None
    amount: int = 0
    cause: str | None = None  # The card that did it.
    place: int | None = None
    word: str | None = None
    throw: Throw | None = None
    dice: tuple[Die, ...] = ()
    secret: str | None = None  # A card that only `seat` sees.
    rivals: tuple[int, ...] = ()  # Each seat's, at a table of more than two. One that is out has itself.

    def seen_by(self, viewer: Collection[int]) -> "Event":
        """The event with its secret as `card` for those who may see it, and without it for the rest."""
        if self.secret is None:
            return self
        return replace(self, card=self.secret if self.seat in viewer else None, secret=None)
