"""The words of the `target` column."""

from collections.abc import Callable

from cards.spec.card import Ability
from cards.spec.filters import matches
from games.engine.amber.state import Lying, Place, Player, Source, Table, Zone
from games.engine.card import Card


def _itself(table: Table, source: Source) -> list[Place]:
    return [source.place] if source.place and not source.place.threat else []


def _facing(table: Table, source: Source) -> list[Place]:
    facing = source.place and table.facing(source.place)
    return [facing] if facing else []


def _neighbours(table: Table, source: Source) -> list[Place]:
    if source.place is None or not table.holds(source.place):
        return []
    field = table.players[source.place.seat].field
    index = field.index(source.place)
    return [place for place in field[index - 1 : index] + field[index + 1 : index + 2] if not place.threat]


def _other(table: Table, source: Source) -> list[Place]:
    return [source.other] if source.other and table.holds(source.other) else []


PLACES: dict[str, Callable[[Table, Source], list[Place]]] = {
    "self": _itself,
    "host": lambda table, source: _itself(table, source) if source.card.kind == "evolution" else [],
    "facing": _facing,
    "victim": _other,
    "attacker": _other,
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

# For each target that is one of several, picked by a rule or at random, those among which it is picked.
PICKED = {
    "weakest-enemy": PLACES["all-enemy-allies"],
    "random-enemy": PLACES["all-enemy-allies"],
    "random-own": PLACES["all-own-allies"],
}

# For each target off the Field: its zone, and whether that is the owner's.
OFF_THE_FIELD: dict[str, tuple[Zone, bool]] = {
    "own-artefact": ("artefacts", True),
    "enemy-artefact": ("artefacts", False),
    "all-own-artefacts": ("artefacts", True),
    "all-enemy-artefacts": ("artefacts", False),
    "graveyard-card": ("graveyard", True),
    "deck-card": ("deck", True),
}

IS_OWN_PLAYER = {"own-player": True, "enemy-player": False}


def lying(table: Table, source: Source, row: Ability) -> list[Lying]:
    """The cards off the Field that the row could act on. Their order tells nothing of a deck's (A23)."""
    zone, own = OFF_THE_FIELD[row.target]
    player = source.owner if own else table.opponent(source.owner)
    cards = sorted(player.deck, key=lambda card: card.id) if zone == "deck" else player.zone(zone)
    return [Lying(card, player.seat, zone) for card in cards if suits(row, card)]


def last_in_graveyard(player: Player, row: Ability) -> Card | None:
    kind = row.target.removeprefix("last-")
    return next((card for card in reversed(player.graveyard) if card.kind == kind and suits(row, card)), None)


def suits(row: Ability, card: Card) -> bool:
    return matches(row.filter, card.words) and (row.to != "field" or card.kind == "ally")
