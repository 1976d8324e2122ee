"""The upgrade path of stored games, for migrations. Django's loader skips a module with this name.

Positions and events are the engine's own types as JSON. A new field with a default needs no upgrade. For any
other change, raise STORAGE_FORMAT, and add a migration that calls `upgrade_games` with a function that turns
an old move into a new one. Released migrations call this module, so what it does must never change.
"""

import json
import zlib
from collections.abc import Callable
from typing import Any

import msgspec

_FIELDS = ("number", "seat", "move", "events", "position", "draws", "made_at")
_DOCUMENTS = ("events", "position", "draws")
_RECENT_MOVES = 8


def upgrade_games(apps: Any, to_format: int, upgrade: Callable[[str, dict[str, Any]], None]) -> None:
    """Rewrite each game of the format before. `upgrade` gets its kind and a move, to change in place."""
    games, archives = (apps.get_model("games", name).objects for name in ("Game", "Archive"))
    for game_id in list(games.filter(format=to_format - 1).values_list("pk", flat=True)):
        game = games.get(pk=game_id)
        archive = archives.filter(game=game).first()
        stored = json.loads(zlib.decompress(archive.moves)) if archive else game.moves.values_list(*_FIELDS)
        moves = [dict(zip(_FIELDS, row, strict=True)) for row in stored]
        for move in moves:
            move.update({name: msgspec.json.decode(move[name]) for name in _DOCUMENTS})
            upgrade(game.kind, move)
            move.update({name: msgspec.json.encode(move[name]).decode() for name in _DOCUMENTS})
        if moves and game.status == "playing":
            for move in moves:
                game.moves.filter(number=move["number"]).update(**move)
            game.position = moves[-1]["position"]
            game.recent = [move["events"] for move in moves[-_RECENT_MOVES:]]
        elif moves:
            document = msgspec.json.encode([[move[name] for name in _FIELDS] for move in moves])
            archives.update_or_create(game=game, defaults={"moves": zlib.compress(document)})
            game.moves.all().delete()
            game.position, game.recent = "", []
        game.format = to_format
        game.save(update_fields=["format", "position", "recent"])
