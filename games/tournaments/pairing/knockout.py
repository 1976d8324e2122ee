"""A bracket. The winners of tables 1 and 2 meet at table 1, and so on. Whoever is away forfeits."""

from games.tournaments.pairing.field import Field, Pairing


def rounds(players: int) -> int:
    return (players - 1).bit_length()


def pair(field: Field) -> list[Pairing]:
    if field.round == 1 and len(field.seeds) < 2:
        return []
    places = _seeded(field) if field.round == 1 else _winners(field)
    pairings = []
    for table in range(1, 2 ** (rounds(len(field.seeds)) - field.round) + 1):
        if players := [places[place] for place in (2 * table - 1, 2 * table) if place in places]:
            pairings.append(Pairing(table, players[0], players[1] if len(players) == 2 else None))
    return pairings


def _seeded(field: Field) -> dict[int, int]:
    """Place the players so that the favourites get the byes, and meet each other as late as can be."""
    order = [0]
    while len(order) < len(field.seeds):
        order = [seed for each in order for seed in (each, 2 * len(order) - 1 - each)]
    return {place: field.seeds[seed] for place, seed in enumerate(order, 1) if seed < len(field.seeds)}


def _winners(field: Field) -> dict[int, int]:
    latest = (result for result in field.results if result.round == field.round - 1)
    return {result.table: player for result in latest for player, _, score in result.sides() if score == 1}
