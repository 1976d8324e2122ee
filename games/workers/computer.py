"""The computer's turns in live games."""

import logging
from contextlib import suppress

from django.conf import settings
from django.utils import timezone

from cards.models import Card
from games import play
from games.bots.sight import Sight
from games.engine import RULES
from games.live.tasks import in_thread
from games.models import Seat
from games.play.pinned import pinned
from games.play.turns import people_are_out
from games.workers.search_pool import think

_MOST_CARDS_CONSIDERED = 300  # When guessing at hidden cards.

logger = logging.getLogger(__name__)


def sight_of(seat: Seat, position: str = "") -> Sight:
    """Return what the seat sees now, or in an earlier position."""
    game = seat.game
    rules, cards = RULES[game.kind], pinned(game.cards.values())
    table = cards.table(game.kind, position or game.position)
    published = Card.objects.playable().filter(game=game.kind).values_list("published", flat=True)
    return Sight(
        game=game.kind,
        seat=seat.index,
        view=rules.view(table, (seat.index,)),
        moves=rules.legal_moves(table, seat.index),
        own_deck=[cards.cards[card_id] for card_id in seat.deck],
        catalogue=list(pinned(published[:_MOST_CARDS_CONSIDERED]).cards.values()),
    )


async def take_turn(game_id: str) -> bool:
    """Make the computer's move, if one is due."""
    if not (due := await in_thread(_seat_to_move, game_id)):
        return False
    seat, sight, level = due
    move = await _choose(level, sight)
    with suppress(play.OutOfDateError):  # The game ended meanwhile, or another process was quicker.
        await in_thread(play.make_computer_move, game_id, seat.index, move, seat.moves_made)
    return True


def _seat_to_move(game_id: str) -> tuple[Seat, Sight, str] | None:
    """Return the seat, what it sees, and its level. When all the people are out, `hard` does not search."""
    now = timezone.now()
    due = Seat.objects.filter(game=game_id, game__computer_moves_at__lte=now, game__expires_at__gt=now)
    seats = list(due.select_related("game"))
    for seat in seats:
        if seat.computer and seat.index in seat.game.to_move:
            level = "normal" if seat.computer == "hard" and people_are_out(seats) else seat.computer
            return seat, sight_of(seat), level
    return None


async def _choose(level: str, sight: Sight) -> str:
    try:
        return await think(level, sight, fixed_pause=settings.COMPUTER_PACE > 0)
    except Exception:
        logger.exception("The computer could not think, and makes any legal move")
        return sight.moves[-1]
