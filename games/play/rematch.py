from django.utils.translation import gettext

from games.models import Game
from games.play.errors import PlayError
from games.play.formats import check_still_legal
from games.play.seating import Entrant, check_pairing, check_still_here, create_game
from games.play.sitting import locked
from games.snapshot import Snapshot


def offer_rematch(game_id: str, user_id: int | None) -> Snapshot:
    """Once all have offered, the same seats play again. Under the lock, two offers make one game (H15)."""
    with locked(game_id) as sitting:
        game, seats, own = sitting.game, sitting.seats, sitting.seat_of(user_id)
        if game.status != Game.Status.OVER or game.staff_only or game.guided:
            raise PlayError(gettext("This game cannot have a rematch."))
        if not game.rematch_id:
            check_still_here(seats)
            check_pairing(*(seat.user_id for seat in seats))
            check_still_legal(game, seats)
            own.wants_rematch = True
            if all(seat.wants_rematch or seat.computer for seat in seats):
                entrants = [Entrant(*(getattr(seat, field) for field in Entrant._fields)) for seat in seats]
                game.rematch = create_game(
                    game.kind, entrants, listed=game.listed, rated=game.rated, clock=game.clock
                )
    return sitting.snapshot
