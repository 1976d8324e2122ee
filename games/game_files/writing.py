"""From a stored game to its file. The file holds every secret, so the game must be over."""

import msgspec

from games.engine.fair import seed_hash
from games.engine.oracion.rounds import OPENING_HAND
from games.engine.protocol import ALL_SEEING, Outcome
from games.engine.storage import dump, load_events
from games.game_files.document import FORMAT, VERSION, Draw, Event, GameFile, Move, Player
from games.models import Game
from games.play.history import moves_of

_OPENING_HANDS = {"oracion": OPENING_HAND}  # Dealt with no event.
_draws = msgspec.json.Decoder(list[Draw])


def write(game: Game, outcome: Outcome) -> bytes:
    assert game.finished_at
    first, second = (
        Player(str(seat), seat.randomness, seat.deck) for seat in game.seats.select_related("user")
    )
    document = GameFile(
        format=FORMAT,
        version=VERSION,
        id=game.pk,
        game=game.kind,
        finished=game.finished_at.isoformat(timespec="seconds"),
        winner=outcome.winner,
        reason=outcome.reason,
        seed_hash=seed_hash(game.seed),
        seed=game.seed,
        stream_length=game.stream_at,
        opening_hand=_OPENING_HANDS.get(game.kind, 0),
        seats=(first, second),
        moves=[
            Move(row.number, row.seat, row.move, _draws.decode(row.draws), _uncovered(row.events))
            for row in moves_of(game.pk)
        ],
    )
    return msgspec.json.format(msgspec.json.encode(document), indent=1) + b"\n"


def _uncovered(stored: str) -> list[Event]:
    seen = [event.seen_by(ALL_SEEING) for event in load_events(stored)]
    return msgspec.json.decode(dump(seen), type=list[Event])
