"""Games between computer players. A game depends only on its match, seed and number."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from cards.spec.card import CardSpec
from cards.spec.games import VOCABULARIES
from games.bots.levels import choose_move
from games.bots.sight import Sight
from games.bots.tally import Tally
from games.engine import RULES
from games.engine.card import Card
from games.engine.chance import FastChance
from games.engine.handicap import EVEN, Handicaps
from games.engine.protocol import Outcome

Deck = Sequence[Card]

WITHOUT = "without "

_SURVEY_CARDS = 3  # Brought into each deck in each game of a survey.
_SURVEY_COPIES = 2
_BLANKED_SHARE = 0.2  # Of each deck's cards, in each game.


class Match(NamedTuple):
    game: str
    levels: Sequence[str]
    pairings: Sequence[Sequence[Deck]]  # Taken in turn, each for two games with the seats swapped.
    catalogue: Sequence[Card]
    seed: str


class Played(NamedTuple):
    outcome: Outcome
    toss_winner: int
    decisions: int


def play_match(match: Match, numbers: range) -> Tally:
    tally = Tally()
    for number in numbers:
        tally += _play(match, match.pairings[number // 2 % len(match.pairings)], number)
    return tally


def survey_cards(match: Match, numbers: range) -> dict[tuple[int, str], Tally]:
    """How the first deck of each pairing does with each card of the catalogue in place of random ones.

    Each game tries several cards on both sides, which measures a whole set in the time of a few cards.
    The keys are the index of a pairing and a card's id. A card with no text is tried too, as a yardstick.
    """
    candidates = [*match.catalogue, _blank(match.game)]
    tallies: dict[tuple[int, str], Tally] = defaultdict(Tally)
    for number in numbers:
        random = Random(f"{match.seed}:{number}:survey")
        hosts = [random.randrange(len(match.pairings)) for _ in range(2)]
        guests = [random.sample(candidates, _SURVEY_CARDS) for _ in hosts]
        decks = [
            random.sample(deck := match.pairings[host][0], len(deck) - len(cards) * _SURVEY_COPIES)
            + cards * _SURVEY_COPIES
            for host, cards in zip(hosts, guests, strict=True)
        ]
        result = _play(match, decks, number)
        for host, cards, tally in zip(hosts, guests, (result, result.swapped()), strict=True):
            for card in cards:
                tallies[host, card.id] += tally
    return dict(tallies)


def survey_blanks(match: Match, numbers: range) -> dict[tuple[int, str], Tally]:
    """How the first deck of each pairing does with blanks in place of all copies of one of its cards.

    Each game blanks several cards on both sides. The keys are those of `survey_cards`, with `WITHOUT`
    before the id for the games in which that card was blank.
    """
    blank = _blank(match.game)
    tallies: dict[tuple[int, str], Tally] = defaultdict(Tally)
    for number in numbers:
        random = Random(f"{match.seed}:{number}:blanks")
        hosts = [random.randrange(len(match.pairings)) for _ in range(2)]
        decks = [match.pairings[host][0] for host in hosts]
        missing = [_some_cards(deck, random) for deck in decks]
        thinned = [
            [blank if card in cards else card for card in deck]
            for deck, cards in zip(decks, missing, strict=True)
        ]
        result = _play(match, thinned, number)
        for host, cards, tally in zip(hosts, missing, (result, result.swapped()), strict=True):
            for card in set(match.pairings[host][0]):
                tallies[host, WITHOUT + card.id if card in cards else card.id] += tally
    return dict(tallies)


def _some_cards(deck: Deck, random: Random) -> list[Card]:
    """Each is drawn by itself, since with a fixed number the loss of one card would spare another."""
    return [card for card in dict.fromkeys(deck) if random.random() < _BLANKED_SHARE]


def _blank(game: str) -> Card:
    """Return an Action or an Event that does nothing."""
    kind = next(name for name, kind in VOCABULARIES[game].kinds.items() if "always" not in kind.triggers)
    return Card(CardSpec(id="(blank)", kind=kind))


def play_game(match: Match, decks: Sequence[Deck], luck: Random, handicaps: Handicaps = EVEN) -> Played:
    """Deal, and let the match's levels play to the end. Levels and decks are in the order of the seats."""
    # The players draw from a generator of their own, which tells nothing of the dice.
    rules, chance, random = RULES[match.game], FastChance(luck), Random(luck.getrandbits(64))
    table, events = rules.start(decks, chance, handicaps)
    toss_winner = next(event.seat or 0 for event in events if event.kind == "toss")
    decisions = 0
    while seats := rules.to_move(table):
        seat = seats[0]
        moves = rules.legal_moves(table, seat)
        if len(moves) == 1 or match.levels[seat] == "random":  # Neither needs a view.
            move = moves[int(random.random() * len(moves))]
        else:
            sight = Sight(match.game, seat, rules.view(table, (seat,)), moves, decks[seat], match.catalogue)
            move = choose_move(match.levels[seat], sight, random)
        rules.apply(table, seat, move, chance)
        decisions += 1
    outcome = rules.outcome(table)
    assert outcome
    return Played(outcome, toss_winner, decisions)


def _play(match: Match, decks: Sequence[Deck], number: int) -> Tally:
    # Two levels play each deal from both seats, as in duplicate bridge, so that less luck is in the count.
    deal = number if match.levels[0] == match.levels[1] else number // 2
    luck = Random(f"{match.seed}:{deal}")
    first_side = number % 2  # Its seat.
    levels, decks = (match.levels[::-1], decks[::-1]) if first_side else (match.levels, decks)
    outcome, toss_winner, decisions = play_game(match._replace(levels=levels), decks, luck)
    winner = outcome.winner
    return Tally(
        wins=int(winner == first_side),
        losses=int(outcome.places[first_side] > 1),
        draws=int(winner is None),
        toss_winner_wins=int(winner == toss_winner),
        decisions=decisions,
        decisions_squared=decisions**2,
    )
