"""What the lobby lists. No query here reads a finished game."""

from datetime import timedelta
from operator import attrgetter
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from games.lobby.formats import with_illegal_decks
from games.models import Audience, Block, Challenge, Game, Rating
from games.play.turns import LONGEST_IDLE

MOST_LISTED = 50
QUIET_AFTER = timedelta(minutes=15)  # A game that was walked away from stays unfinished for days.


class ListedChallenge(NamedTuple):
    challenge: Challenge
    rating: str  # The seeker's, if they have one.
    hidden_from: frozenset[int]  # The seeker, and everyone whom a block keeps from them (H16).


class ListedGame(NamedTuple):
    game: Game
    spectators: int
    players: tuple[str, ...]  # These are compared, so a new name counts as a change and a move does not.


def open_challenges() -> tuple[ListedChallenge, ...]:
    challenges = list(Challenge.objects.open().defer("deck_names"))
    # No page renews a slow one, and so none would notice that its deck has become illegal.
    illegal = with_illegal_decks(one for one in challenges if one.is_slow)
    challenges = sorted((one for one in challenges if one.pk not in illegal), key=attrgetter("is_slow"))
    del challenges[MOST_LISTED:]
    seekers = [challenge.user_id for challenge in challenges]
    apart = Block.objects.kept_apart_from(seekers)
    ratings = {(one.user_id, one.kind): str(one) for one in Rating.objects.filter(user__in=seekers)}
    return tuple(
        ListedChallenge(
            one,
            ratings.get((one.user_id, one.kind), ""),
            frozenset({one.user_id, *apart[one.user_id]}),
        )
        for one in challenges
    )


def open_to(user_id: int | None, among: tuple[ListedChallenge, ...]) -> tuple[ListedChallenge, ...]:
    return tuple(listed for listed in among if user_id not in listed.hidden_from)


def matches() -> tuple[ListedGame, ...]:
    """Return the public games that are moving or watched: the most watched first, and then the newest."""
    audiences = Audience.objects.totals()
    # Each move puts a game's expiry off by the same time, so that column also tells when the last one was.
    moving = Q(expires_at__gt=timezone.now() + LONGEST_IDLE - QUIET_AFTER)
    newest_first = Game.objects.live().filter(moving | Q(pk__in=audiences)).order_by("-created_at")
    ids = sorted(newest_first.values_list("pk", flat=True), key=lambda pk: -audiences.get(pk, 0))
    games = Game.objects.for_listing().in_bulk(ids[:MOST_LISTED])
    return tuple(
        ListedGame(games[pk], audiences.get(pk, 0), tuple(map(str, games[pk].seats.all())))
        for pk in ids
        if pk in games
    )
