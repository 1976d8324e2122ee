"""A Swiss round is the cheapest perfect matching of those who have not met."""

from itertools import combinations
from random import Random

import rustworkx

from games.tournaments.pairing.field import Field, Pairing, points_of

# What a pairing costs. One unit of each outweighs all that a whole round can cost of those below it.
_BLOCK = 10**16
_HALF_POINT_OF_THE_BYE = 10**13
_SQUARED_HALF_POINT_APART = 10**6
_LOT = 10**3


def rounds(players: int) -> int:
    """Enough to leave at most one player who has won every match, and no fewer than three."""
    return max((players - 1).bit_length(), 3)


def pair(field: Field) -> list[Pairing]:
    players, points = sorted(field.present), points_of(field.results)
    seats: list[int | None] = [*players, None] if len(players) % 2 else [*players]
    graph: rustworkx.PyGraph[int | None, int] = rustworkx.PyGraph()
    graph.add_nodes_from(seats)
    graph.add_edges_from(_edges(field, seats, points))
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    if len(players) < 2 or 2 * len(matching) < len(seats):
        return []
    pairs = [(players[min(edge)], seats[max(edge)]) for edge in matching]
    pairs.sort(key=lambda two: (1, 0, 0) if two[1] is None else (0, -points[two[0]] - points[two[1]], two[0]))
    return [Pairing(table, *two) for table, two in enumerate(pairs, 1)]


def _edges(field: Field, seats: list[int | None], points: dict[int, float]) -> list[tuple[int, int, int]]:
    """Join everyone to all whom they have not met. The bye is the player None, and so is met only once."""
    met = {(player, opponent) for result in field.results for player, opponent, _ in result.sides()}
    blocked = {two for one, other in field.blocks for two in ((one, other), (other, one))}
    halves = {player: round(2 * points[player]) for player in field.present}
    random, edges = Random(field.lot), []
    for (index, one), (other_index, other) in combinations(enumerate(seats), 2):
        if one is None or (one, other) in met:
            continue
        if other is None:
            cost = halves[one] * _HALF_POINT_OF_THE_BYE
        else:
            cost = (halves[one] - halves[other]) ** 2 * _SQUARED_HALF_POINT_APART
        cost += _BLOCK * ((one, other) in blocked) + int(random.random() * _LOT)
        edges.append((index, other_index, 2 * _BLOCK - cost))
    return edges
