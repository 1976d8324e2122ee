"""Downloading a game as a file. The file holds every secret, so the game must be over."""

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from games.engine.fair import seed_hash
from games.engine.oracion.rounds import OPENING_HAND
from games.engine.protocol import ALL_SEEING, Outcome
from games.engine.storage import dump, load_events
from games.game_files.document import FORMAT, Draw, Event, GameFile, Move, Player, version_for
from games.models import Game
from games.play.history import moves_of
from games.views.table import snapshot_for

_OPENING_HANDS = {"oracion": OPENING_HAND}  # Dealt with no event.
_draws = msgspec.json.Decoder(list[Draw])


@require_safe
def game_file(request: HttpRequest, game_id: str) -> HttpResponse:
    game = snapshot_for(request, game_id)
    if not (game.outcome and game.shows_secrets() and game.policy.has_fair_dice):
        raise Http404
    download = str(content_disposition_header(True, f"{game.kind}-{game.id}.json"))
    return HttpResponse(
        _write(Game.objects.get(pk=game_id), game.outcome),
        "application/json",
        headers={"Content-Disposition": download},
    )


def _write(game: Game, outcome: Outcome) -> bytes:
    assert game.finished_at
    seats = [
        Player(str(seat), seat.randomness, seat.deck, seat.in_play, seat.behind)
        for seat in game.seats.select_related("user")
    ]
    moves = [
        Move(move.number, move.seat, move.move, _draws.decode(move.draws), _uncovered(move.events))
        for move in moves_of(game.pk)
    ]
    document = GameFile(
        format=FORMAT,
        version=version_for(seats, moves),
        id=game.pk,
        game=game.kind,
        finished=game.finished_at.isoformat(timespec="seconds"),
        winner=outcome.winner,
        reason=outcome.reason,
        seed_hash=seed_hash(game.seed),
        seed=game.seed,
        stream_length=game.stream_at,
        opening_hand=_OPENING_HANDS.get(game.kind, 0),
        seats=seats,
        moves=moves,
        places=outcome.places if len(seats) > 2 else (),
    )
    return msgspec.json.format(msgspec.json.encode(document), indent=1) + b"\n"


def _uncovered(stored: str) -> list[Event]:
    seen = [event.seen_by(ALL_SEEING) for event in load_events(stored)]
    return msgspec.json.decode(dump(seen), type=list[Event])
