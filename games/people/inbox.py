"""What waits for a user: challenges, and games in which it is their turn.

It is read from the games themselves, so it cannot disagree with them, and a move has nothing more to write.
"""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from django.urls import reverse

from games.models import Block, Game, Seat

MOST_SHOWN = 50

CHALLENGE, PAIRING, TURN, WAITING = "challenge", "pairing", "turn", "waiting"


class Item(NamedTuple):
    kind: str
    game: Game
    others: list[Seat]

    @property
    def url(self) -> str:
        if self.kind == CHALLENGE:
            return reverse("games:invitation", args=[self.game.invitation])
        return self.game.get_absolute_url()


def states_of(user_ids: Collection[int]) -> dict[int, dict[str, str]]:
    """Return how each user stands in each of their unfinished games, in two light queries for them all."""
    states: dict[int, dict[str, str]] = defaultdict(dict)
    seats = Seat.objects.filter(user__in=user_ids, finished_at=None, game__status__in=Game.UNFINISHED)
    columns = ("user", "game", "index", "moves_made", "game__to_move", "game__first_move_wait")
    for user, game, index, moves_made, to_move, is_paired in seats.order_by().values_list(*columns):
        states[user][game] = (
            PAIRING if is_paired and not moves_made else TURN if index in to_move else WAITING
        )
    offered = Game.objects.filter(invitee__in=user_ids, status=Game.Status.WAITING)
    for user, game in offered.values_list("invitee", "pk"):
        states[user][game] = CHALLENGE
    return states


def items_of(user_id: int, states: dict[str, str]) -> list[Item]:
    """Return what needs the user, the most urgent first. The computer can wait, outside a tournament."""
    due = [game_id for game_id, state in states.items() if state != WAITING]
    apart = Block.objects.kept_apart_from([user_id])[user_id] if CHALLENGE in states.values() else set()
    items = []
    for game in Game.objects.filter(pk__in=due).for_listing().order_by("due_at", "pk"):
        others = [seat for seat in game.seats.all() if seat.deck_names and seat.user_id != user_id]
        is_blocked = states[game.pk] == CHALLENGE and any(seat.user_id in apart for seat in others)
        if not is_blocked and (game.first_move_wait or any(seat.user_id for seat in others)):
            items.append(Item(states[game.pk], game, others))
    return items[:MOST_SHOWN]


def inbox_of(user_id: int | None) -> list[Item]:
    return items_of(user_id, states_of([user_id])[user_id]) if user_id else []
