"""Whole journeys, played by the computer. A journey depends only on its tour and its number."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from cards.spec.card import CatalogueCard
from games.bots.simulation import Match, play_game
from games.engine.card import Card
from games.engine.handicap import Handicap
from games.journeys.cast import Cast
from games.journeys.rules.picks import sensible_choice
from games.journeys.rules.road import Encounter, lay_road
from games.journeys.rules.run import Run, ahead, choices, choose, record

PICKS = ("sensible", "random")


class Tour(NamedTuple):
    game: str
    difficulty: int
    level: str  # The traveller's.
    picks: str
    cast: Cast
    cards: Mapping[str, Card]
    seed: str


def play_journeys(tour: Tour, numbers: range) -> list[Run]:
    return [_play_journey(tour, f"{tour.seed}:{number}") for number in numbers]


def summary(runs: Sequence[Run]) -> dict[str, int]:
    cleared, games = sum(run.result == "cleared" for run in runs), sum(len(run.scores) for run in runs)
    return {"journeys": len(runs), "cleared": cleared, "games": games}


def _play_journey(tour: Tour, seed: str) -> Run:
    pool = {card.id: card.spec for card in tour.cards.values() if isinstance(card.spec, CatalogueCard)}
    road = lay_road(tour.game, tour.difficulty, tour.cast, pool, seed)
    run, random = Run(), Random(f"{seed}:picks")
    while not run.result:
        if run.step == "game":
            record(run, _play_game(tour, run, ahead(road, run), Random(f"{seed}:{len(run.scores)}")))
        elif tour.picks == "random":
            choose(road, run, random.choice(choices(road, run)))
        else:
            choose(road, run, sensible_choice(road, run, tour.cards))
    return run


def _play_game(tour: Tour, run: Run, encounter: Encounter, luck: Random) -> float:
    cards = tour.cards
    decks = [[cards[card] for card in deck] for deck in (run.deck, encounter.opponent.card_ids)]
    handicap = Handicap(tuple(cards[card] for card in encounter.in_play), encounter.behind)
    match = Match(tour.game, (tour.level, encounter.level), [decks], list(cards.values()), tour.seed)
    return play_game(match, decks, luck, {1: handicap}).outcome.score(0)
