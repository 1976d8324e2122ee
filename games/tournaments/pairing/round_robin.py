"""Everybody meets everybody, by the circle method. Whoever is away is still scheduled, and forfeits."""

from games.tournaments.pairing.field import Field, Pairing


def rounds(players: int) -> int:
    return players if players % 2 else players - 1


def pair(field: Field) -> list[Pairing]:
    if len(set(field.seeds) & set(field.present)) < 2:
        return []
    # One place stands still, and the others move on by one in each round. With odd numbers it is the bye.
    fixed, moving = (None, field.seeds) if len(field.seeds) % 2 else (field.seeds[0], field.seeds[1:])
    circle = [*moving[field.round - 1 :], *moving[: field.round - 1]]
    pairs = [(circle[step], circle[-step]) for step in range(1, len(circle) // 2 + 1)]
    return [Pairing(table, *two) for table, two in enumerate([*pairs, (circle[0], fixed)], 1)]
