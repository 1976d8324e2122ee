"""Thousands of random tournaments, with drops, returns and late entries, against the stated rules."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from games.tournaments.pairing import knockout, round_robin, swiss
from games.tournaments.pairing.field import Field, Result, points_of
from games.tournaments.pairing.standings import standings

SCORES = [(1, 0), (0, 1)] * 4 + [(0.5, 0.5), (0, 0)]


def rounds_of(system, size, rounds, random, comings=0.0, scores=SCORES):
    """Yield each field with its pairings, until no pairing is left."""
    seeds, results = list(range(size)), []
    present, known = set(seeds), size
    for number in range(1, rounds + 1):
        field = Field(number, seeds, sorted(present), list(results), lot=str(random.random()))
        yield field, (pairings := system.pair(field))
        if not pairings:
            return
        for pairing in pairings:
            results.append(
                Result(number, *pairing, *((1, 0) if pairing.second is None else random.choice(scores)))
            )
        known += random.random() < 3 * comings
        present ^= {player for player in range(known) if random.random() < comings}


def all_pairings(players, met):
    """Every way to pair these, by brute force. None stands for the bye."""
    if not players:
        yield []
    for index, other in enumerate(players[1:], 1):
        if frozenset((players[0], other)) not in met:
            for rest in all_pairings(players[1:index] + players[index + 1 :], met):
                yield [(players[0], other), *rest]


def distance(pairs, points):
    """The bye's points, and then how far apart the others are."""
    bye = sum(points[one] for one, other in pairs if other is None)
    return bye, sum((points[one] - points[other]) ** 2 for one, other in pairs if other is not None)


def check_swiss(size, seed, *, against_brute_force):
    random, ended_early = Random(seed), False
    for field, pairings in rounds_of(swiss, size, random.randint(1, 9), random, comings=0.08):
        met = {frozenset((result.first, result.second)) for result in field.results}
        pairs = [(one.first, one.second) for one in pairings]
        seats = [*field.present, None] if len(field.present) % 2 else list(field.present)
        if pairs:
            assert Counter(player for pair in pairs for player in pair) == Counter(seats), seed
            assert not met & set(map(frozenset, pairs)), seed  # Neither a second meeting nor a second bye.
        if against_brute_force and 2 <= len(field.present) <= 10:
            points = points_of(field.results)
            best = min((distance(way, points) for way in all_pairings(seats, met)), default=None)
            assert (distance(pairs, points) if pairs else None) == best, seed
        ended_early = not pairs
    return ended_early


@pytest.mark.slow
def test_a_swiss_pairs_as_closely_as_can_be_and_ends_only_when_no_pairing_is_left():
    ends = [check_swiss(3 + seed % 7, seed, against_brute_force=True) for seed in range(2000)]
    assert 200 < sum(ends) < 1800


@pytest.mark.parametrize("size", [12, 33, 256])
def test_a_large_swiss_has_no_second_meeting_or_bye(size):
    for seed in range(256 // size):
        check_swiss(size, seed, against_brute_force=False)


def test_h16_a_swiss_keeps_a_block_apart_unless_no_other_pairing_is_left():
    for lot in "abcdefgh":
        pairings = swiss.pair(Field(1, [], range(4), blocks=[(0, 1), (2, 0)], lot=lot))
        assert {(one.first, one.second) for one in pairings} == {(0, 3), (1, 2)}
    assert len(swiss.pair(Field(1, [], range(2), blocks=[(0, 1)]))) == 1


@pytest.mark.parametrize("size", [*range(3, 20), 255, 256])
def test_in_a_round_robin_everybody_meets_everybody_once(size):
    met = Counter()
    for number in range(1, round_robin.rounds(size) + 1):
        pairings = round_robin.pair(Field(number, range(size), range(size)))
        assert sorted(player for one in pairings for player in one[1:] if player is not None) == [
            *range(size)
        ]
        met.update(frozenset(one[1:]) for one in pairings)
    assert met == Counter(map(frozenset, combinations([*range(size), *[None] * (size % 2)], 2)))


def test_a_knockout_sends_only_winners_on_and_leaves_one():
    for seed in range(1000):
        size = 3 + seed % 254
        left = set(range(size))
        rounds = rounds_of(knockout, size, knockout.rounds(size), Random(seed), scores=SCORES[:2])
        for field, pairings in rounds:
            left -= {player for one in field.results for player, _, score in one.sides() if not score}
            assert sorted(player for one in pairings for player in one[1:] if player is not None) == sorted(
                left
            )
            assert field.round == 1 or None not in [one.second for one in pairings]
        assert len(left) == 2


def test_a_knockouts_favourites_get_the_byes_and_meet_last():
    assert [one[1:] for one in knockout.pair(Field(1, range(6), range(6)))] == [
        (0, None),
        (3, 4),
        (1, None),
        (2, 5),
    ]


def test_ties_go_by_buchholz_and_then_sonneborn_berger_to_which_a_bye_adds_nothing():
    results = [
        Result(1, 1, 1, 2, 1, 0),
        Result(1, 2, 3, 4, 0.5, 0.5),
        Result(1, 3, 5, None, 1, 0),
        Result(2, 1, 1, 5, 0, 1),
        Result(2, 2, 3, 2, 0, 1),
        Result(2, 3, 4, None, 1, 0),
    ]
    assert standings(range(1, 8), results) == [
        (1, 5, 2, 1, 1),
        (2, 4, 1.5, 0.5, 0.25),
        (3, 1, 1, 3, 1),
        (4, 2, 1, 1.5, 0.5),
        (5, 3, 0.5, 2.5, 0.75),
        (6, 6, 0, 0, 0),
        (6, 7, 0, 0, 0),
    ]
    circle = [
        Result(1, 1, 1, 3, 1, 0),
        Result(1, 2, 2, 4, 0, 1),
        Result(2, 1, 1, 4, 0, 1),
        Result(2, 2, 2, 3, 1, 0),
    ]
    circle += [Result(3, 1, 1, 2, 1, 0), Result(3, 2, 3, 4, 1, 0)]
    assert [(one.player, one.sonneborn_berger) for one in standings(range(1, 5), circle)][:2] == [
        (4, 3),
        (1, 2),
    ]
