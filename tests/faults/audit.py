"""Compares what the players saw with what the database holds."""

import json

_STORED = """
import json
from games.models import Game
from games.play.history import moves_of
print(json.dumps({
    game.get_absolute_url(): [game.reason, [(move.seat, move.move) for move in moves_of(game.pk)]]
    for game in Game.objects.all()
}))
"""


def audit(club, server):
    """How many moves were seen, and everything that is wrong."""
    stored, seen, faults = json.loads(server.run(_STORED)), 0, []
    for game, players in club.games.items():
        reason, moves = stored.get(game, ("", []))
        latest = max(player.latest for player in players)
        seen += latest
        found = [fault for player in players for fault in player.faults]
        if latest >= len(moves):
            found.append(f"move {latest} was seen, but only {len(moves) - 1} are stored")
        if reason in ("time", "abandoned"):
            found.append("it was lost on time")
        for seat, player in enumerate(players):
            own = dict(enumerate(move for mover, move in moves if mover == seat))
            found += [f"{move!r} is missing" for _, move in player.confirmed.items() - own.items()]
        faults += [f"{game}: {fault}" for fault in found]
    if "Traceback" in (log := server.log.read_text()):
        faults.append(f"The server logged a traceback:\n{log[log.index('Traceback') :][:5000]}")
    return seen, faults
