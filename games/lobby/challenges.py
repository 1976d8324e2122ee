"""Challenges to play anyone, and the games that come of them."""

from collections.abc import Collection
from datetime import timedelta
from itertools import combinations
from typing import Any

from django.contrib.auth import get_user_model
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext

from games.lobby.formats import mode_for, with_illegal_decks
from games.models import Block, Challenge, Game
from games.models.clocks import SLOW_CLOCKS
from games.models.lobby import PRESENCE_LEASE
from games.play.announcements import LOBBY_GROUP, announce
from games.play.errors import OutOfDateError
from games.play.leaving import LONGEST_WAIT
from games.play.seating import Entrant, create_game
from oracion_site.web.transactions import write_transaction

KEPT_FOR = timedelta(minutes=10)  # A challenge stays hidden for this long, in case its seeker comes back.

_LIVE = ~Q(clock__in=SLOW_CLOCKS)


def seek(kind: str, entrant: Entrant, **terms: Any) -> Challenge:
    """Post a challenge, and pair it if somebody suitable is waiting.

    It replaces the seeker's earlier one for a live game or, if it is slow, for the same game and clock.
    """
    now, is_slow = timezone.now(), terms.get("clock") in SLOW_CLOCKS
    Challenge.objects.filter(present_until__lt=now - KEPT_FOR).delete()
    with write_transaction():
        # The user is locked, so that two tabs which seek at once leave one challenge.
        user = get_user_model().objects.select_for_update(no_key=True).get(pk=entrant.user_id or 0)
        withdraw(user.pk, Q(kind=kind, clock=terms["clock"]) if is_slow else _LIVE)
        challenge = Challenge.objects.create(
            user=user,
            kind=kind,
            deck=entrant.deck,
            deck_names=entrant.deck_names,
            source_deck=entrant.source_deck,
            adds_randomness=entrant.adds_randomness and not is_slow,
            present_until=now + (LONGEST_WAIT if is_slow else PRESENCE_LEASE),
            **terms,
        )
    # Pairing follows the commit, so that of two who seek at once, at least one sees the other.
    _pair_seekers()
    return Challenge.objects.filter(pk=challenge.pk).first() or challenge


@write_transaction()
def withdraw(user_id: int, which: Q) -> None:
    """Delete the user's challenge. One that has been taken stays, and leads its seeker to the game."""
    untaken = Challenge.objects.untaken().filter(which, user=user_id).locked()
    Challenge.objects.filter(pk__in=[challenge.pk for challenge in untaken]).delete()
    announce(LOBBY_GROUP)


@write_transaction()
def accept(challenge_id: str, entrant: Entrant, *, rated: bool) -> Game:
    """Start the challenge's game. Of two people who accept at once, one gets in and the other is told so."""
    # The entrant's own live challenge closes too, or it could put them in a second game.
    involved = Challenge.objects.filter(
        Q(pk=challenge_id) | Q(_LIVE, user=entrant.user_id, game=None)
    ).locked()
    challenge = next((one for one in involved if one.pk == challenge_id), None)
    if challenge and challenge.game:
        if entrant.user_id and challenge.game.seats.filter(user=entrant.user_id).exists():
            return challenge.game
        raise OutOfDateError(gettext("Somebody else has accepted this challenge."))
    if not (challenge and challenge.is_open_to(entrant.user_id)) or with_illegal_decks([challenge]):
        raise OutOfDateError(gettext("This challenge is no longer open."))
    return _start(challenge, entrant, involved, rated=rated, listed=challenge.listed)


@write_transaction()
def settle_for(challenge_id: str, computer: Entrant) -> Game:
    """Start the seeker's game against the computer, unless a person has accepted first."""
    for challenge in Challenge.objects.filter(pk=challenge_id).locked():
        if challenge.game:
            return challenge.game
        if not with_illegal_decks([challenge]):
            return _start(challenge, computer, [challenge], rated=False, listed=challenge.listed)
    raise OutOfDateError(gettext("This challenge is no longer open."))


def note_presence(here: Collection[str], left: Collection[str] = ()) -> set[str]:
    """Renew the challenges whose seekers are still waiting, and hide those whose seekers have left.

    Those whose decks are no longer legal are hidden too. Returns their ids, for their seekers to be told.
    """
    illegal = with_illegal_decks(Challenge.objects.untaken().filter(pk__in=here))
    now, present = timezone.now(), set(here) - illegal
    with write_transaction():
        challenges = Challenge.objects.untaken().filter(_LIVE, pk__in=[*here, *left]).locked()
        if any((challenge.present_until > now) != (challenge.pk in present) for challenge in challenges):
            announce(LOBBY_GROUP)
        for challenge in challenges:
            challenge.present_until = now + PRESENCE_LEASE if challenge.pk in present else now
        Challenge.objects.bulk_update(challenges, ["present_until"])
    _pair_seekers()
    return illegal


def _pair_seekers() -> None:
    """Pair the challenges that suit each other, starting with whoever has waited longest."""
    waiting = list(Challenge.objects.open())
    if not (pairs := [(one, other) for one, other in combinations(waiting, 2) if one.suits(other)]):
        return
    apart = Block.objects.kept_apart_from({challenge.user_id for challenge in waiting})
    unavailable = with_illegal_decks(waiting)
    for one, other in pairs:
        if other.user_id not in apart[one.user_id] and unavailable.isdisjoint((one.pk, other.pk)):
            unavailable |= {one.pk, other.pk}
            _pair(one, other)


@write_transaction()
def _pair(one: Challenge, other: Challenge) -> None:
    # They are read again under the lock, since another process may have paired either of them.
    if len(both := Challenge.objects.open().filter(pk__in=(one.pk, other.pk)).locked()) == 2:
        rated = one.is_rated_against(other.user)
        _start(one, Entrant.waiting_in(other), both, rated=rated, listed=one.listed and other.listed)


def _start(
    challenge: Challenge, opponent: Entrant, closing: list[Challenge], *, rated: bool, listed: bool
) -> Game:
    entrants, mode = [Entrant.waiting_in(challenge), opponent], mode_for(rated=rated)
    game = create_game(challenge.kind, entrants, mode=mode, clock=challenge.clock, listed=listed)
    Challenge.objects.filter(pk__in=[one.pk for one in closing]).update(game=game)
    announce(LOBBY_GROUP)
    return game
