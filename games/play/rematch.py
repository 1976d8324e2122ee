from collections import Counter

from django.utils.translation import gettext

from cards import decks
from cards.models import Card, Format
from cards.spec import legality
from games.models import Game, Seat
from games.play.errors import PlayError
from games.play.seating import Entrant, check_pairing, create_game
from games.play.sitting import locked
from games.snapshot import Snapshot


def offer_rematch(game_id: str, user_id: int | None) -> Snapshot:
    """Once all have offered, the same seats play again. Under the lock, two offers make one game (H15)."""
    with locked(game_id) as sitting:
        game, seats, own = sitting.game, sitting.seats, sitting.seat_of(user_id)
        if game.status != Game.Status.OVER or game.staff_only or game.guided:
            raise PlayError(gettext("This game cannot have a rematch."))
        if not game.rematch_id:
            if not all(seat.computer or (seat.user and seat.user.is_active) for seat in seats):
                raise PlayError(gettext("Your opponent has left the site."))
            check_pairing(*(seat.user_id for seat in seats))
            if not all(_is_still_legal(game, seat) for seat in seats):
                raise PlayError(gettext("A deck of this game is no longer legal. Start a new game instead."))
            own.wants_rematch = True
            if all(seat.wants_rematch or seat.computer for seat in seats):
                entrants = [Entrant(*(getattr(seat, field) for field in Entrant._fields)) for seat in seats]
                game.rematch = create_game(
                    game.kind, entrants, listed=game.listed, rated=game.rated, clock=game.clock
                )
    return sitting.snapshot


def _is_still_legal(game: Game, seat: Seat) -> bool:
    counts = Counter(seat.deck)
    cards = [
        (card.published.spec, counts.pop(card.slug))
        for card in Card.objects.playable().filter(slug__in=counts)
        if card.published
    ]
    rules = Format.objects.get(game=game.kind, slug=Format.STANDARD if game.rated else Format.OPEN)
    return not legality.faults(game.kind, cards, decks.limits(rules), list(counts))
