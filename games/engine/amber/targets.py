"""The words of the `target` column that name Allies or Threats by where they stand, or a player."""

from collections.abc import Callable

from games.engine.amber.state import Place, Source, Table


def _itself(table: Table, source: Source) -> list[Place]:
    return [source.place] if source.place and not source.place.threat else []


def _facing(table: Table, source: Source) -> list[Place]:
    facing = source.place and table.facing(source.place)
    return [facing] if facing else []


def _neighbours(table: Table, source: Source) -> list[Place]:
    if source.place is None:
        return []
    field = table.players[source.place.seat].field
    index = field.index(source.place)
    return [place for place in field[index - 1 : index] + field[index + 1 : index + 2] if not place.threat]


PLACES: dict[str, Callable[[Table, Source], list[Place]]] = {
    "self": _itself,
    "host": lambda table, source: _itself(table, source) if source.card.kind == "evolution" else [],
    "facing": _facing,
    "neighbours": _neighbours,
    "all-own-allies": lambda _, source: source.owner.allies(),
    "other-own-allies": lambda _, source: [
        ally for ally in source.owner.allies() if ally is not source.place
    ],
    "all-enemy-allies": lambda table, source: table.opponent(source.owner).allies(),
    "all-allies": lambda table, source: source.owner.allies() + table.opponent(source.owner).allies(),
    "all-own-threats": lambda _, source: source.owner.threats(),
    "all-enemy-threats": lambda table, source: table.opponent(source.owner).threats(),
}

# For each chosen target, the places among which the choice is made.
CHOICES = {
    "own-ally": PLACES["all-own-allies"],
    "enemy-ally": PLACES["all-enemy-allies"],
    "own-threat": PLACES["all-own-threats"],
    "enemy-threat": PLACES["all-enemy-threats"],
}

# For each target that is reached through a player, whether that is the card's owner.
IS_OWN_PLAYER = {"own-player": True, "enemy-player": False, "enemy-artefact": False}
