"""Offers to play again. Each seat's is a lease, and the game's `expires_at` is the first that ends.

A page's offer is short, and the page renews it. A program's waits as long as an invitation does: if its
owner is gone by then, the game changes no rating, since they never move (H22).
"""

from django.utils import timezone
from django.utils.translation import gettext

from cards.models import Deck
from games.models import Game, Seat
from games.models.lobby import PRESENCE_LEASE
from games.play.endings import end_lapsed_rematch_offers, first_lapse
from games.play.errors import PlayError
from games.play.formats import check_still_legal
from games.play.leaving import LONGEST_WAIT
from games.play.locking import lock_game
from games.play.seating import Entrant, check_pairing, check_still_here, create_game
from games.play.snapshot import Snapshot
from oracion_site.web.transactions import write_transaction


def offer_rematch(game_id: str, user_id: int | None, *, by_page: bool = False) -> Snapshot:
    """Once all have offered, the same seats play again. Under the lock, two offers make one game (H15)."""
    with lock_game(game_id) as locked:
        game, seats, own = locked.game, locked.seats, locked.seat_of(user_id)
        if game.status != Game.Status.OVER or not game.policy.has_rematch:
            raise PlayError(gettext("This game cannot have a rematch."))
        if not game.rematch_id:
            check_still_here(seats)
            check_pairing(*(seat.user_id for seat in seats))
            entrants = [_entrant(seat) for seat in seats]
            check_still_legal(game, [entrant.deck for entrant in entrants])
            if game.expires_at and game.expires_at <= locked.now:
                end_lapsed_rematch_offers(locked)
            own.wants_rematch = True
            own.rematch_until = locked.now + (PRESENCE_LEASE if by_page else LONGEST_WAIT)
            game.expires_at = first_lapse(seats)
            if all(seat.wants_rematch or seat.computer for seat in seats):
                game.expires_at = None
                game.rematch = create_game(
                    game.kind, entrants, listed=game.listed, mode=game.mode, clock=game.clock
                )
    return locked.snapshot


def withdraw_rematch_offer(game_id: str, user_id: int | None) -> Snapshot:
    """Take back the player's own offer, unless it has been accepted."""
    with lock_game(game_id) as locked:
        if (own := locked.seat_of(user_id)).wants_rematch and not locked.game.rematch_id:
            own.wants_rematch = False
            locked.game.expires_at = first_lapse(locked.seats)
    return locked.snapshot


@write_transaction()
def renew_rematch_offer(game_id: str, user_id: int) -> None:
    """Extend the player's offer if it still stands. No table changes, so nothing is announced."""
    now = timezone.now()
    offered, offers = Game.objects.filter(pk=game_id, expires_at__gt=now), Seat.objects.filter(game=game_id)
    own = offers.filter(user=user_id, wants_rematch=True)
    if offered.select_for_update().exists() and own.update(rematch_until=now + PRESENCE_LEASE):
        until = first_lapse(offers)
        offered.update(expires_at=until, due_at=until)


def _entrant(seat: Seat) -> Entrant:
    """The seat's player with their deck as it is now, or with the same list if it came from no deck."""
    entrant = Entrant.waiting_in(seat)
    if not seat.source_deck:
        return entrant
    if not (deck := Deck.objects.visible_to(seat.user_id).filter(pk=seat.source_deck).first()):
        raise PlayError(gettext("A deck of this game no longer exists. Start a new game instead."))
    now = Entrant.bringing(deck)
    return entrant._replace(deck=now.deck, deck_names=now.deck_names)
