"""A game's mode, such as casual, rated or lesson, and the policy object that says how that mode differs.

To add a mode, subclass `Policy` in the feature's own folder, and name the class in `settings.GAME_MODES`.
"""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from django.conf import settings
from django.utils.module_loading import import_string

from cards.models import Format
from games.engine.chance import Chance
from games.engine.fair import FairChance

if TYPE_CHECKING:
    from games.models import Game, Seat

CASUAL, RATED, LESSON, TRIAL = "casual", "rated", "lesson", "trial"


class Step(NamedTuple):
    """One move of a game that follows a script."""

    seat: int
    move: str
    advice: Any = ""  # A lazy translation, shown while a person is asked for the move.
    rolls: Sequence[Sequence[int]] = ((), ())  # For each seat, in the order of its dice.


class Policy:
    """The policy of a casual game. Every other mode overrides what differs."""

    format_slug = Format.OPEN
    is_rated = False
    counts = True  # Its result goes into the players' records.
    has_chat = True
    has_hints = True  # Even so, there are none against a person.
    has_rematch = True
    has_fair_dice = True  # Its shuffles and rolls come from the seed, and can be checked afterwards.
    has_script = False

    def format(self, kind: str) -> Format:
        """The format in which its decks must be legal."""
        return Format.objects.get(game=kind, slug=self.format_slug)

    def may_watch(self, user: Any) -> bool:
        return True

    def keeps_secrets(self, game_id: str) -> bool:
        """Whether a game that is over still hides its decks, hidden cards and seed. This may make a query."""
        return False

    def way_back(self, game_id: str) -> tuple[str, str] | None:
        """The address and label of a link to what the game is part of. This must make no query."""
        return None

    def step(self, kind: str, move_count: int) -> Step | None:
        """The move that its script asks for next."""
        return None

    def chance(self, game: "Game", seats: Sequence["Seat"], step: Step | None) -> Chance:
        return FairChance(game.seed, [seat.randomness for seat in seats], game.stream_at)

    def has_result(self, seats: Sequence["Seat"]) -> bool:
        """Whether a game that ends now has a result. Otherwise it is called off."""
        return True

    def on_result(self, game: "Game", seats: Sequence["Seat"]) -> None:
        """Act on a result. This runs in the transaction that ends the game, and so exactly once."""


@cache
def policy_of(mode: str) -> Policy:
    policy: Policy = import_string(settings.GAME_MODES[mode])()
    return policy
