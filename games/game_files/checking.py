"""Recomputes a game's chance from its seed, and compares. It uses no rule of either game."""

from collections import Counter
from collections.abc import Iterator

from games.engine.fair import FairChance, seed_hash
from games.game_files.document import Draw, Event, GameFile, Move, Roll, Shuffle, Toss

_FROM_THE_DECK = ("draw", "gain-ohr")  # The events that take a deck's top card.


class DifferenceError(Exception):
    """The first thing in a file that its seed does not bear out."""


def check(game: GameFile) -> None:
    if (actual := seed_hash(game.seed)) != game.seed_hash:
        raise DifferenceError(f"The seed's hash is {actual}, but the file gives {game.seed_hash}.")
    if not any(isinstance(draw, Toss) for draw in game.moves[0].draws):
        raise DifferenceError("Move 0: it must be the deal, but it has no toss.")
    chance = FairChance(game.seed, [seat.randomness for seat in game.seats])
    shown = _Shown(len(game.seats), game.opening_hand)
    for number, move in enumerate(game.moves):
        try:
            if move.number != number:
                raise DifferenceError(f"it is missing, and move {move.number} stands in its place.")
            for draw in move.draws:
                _recompute(draw, chance, game)
            shown.compare(move)
        except DifferenceError as error:
            raise DifferenceError(f"Move {number}: {error}") from None
    if chance.at != game.stream_length:
        raise DifferenceError(
            f"The game used {game.stream_length} places of the stream, but its moves account for {chance.at}."
        )


def _recompute(draw: Draw, chance: FairChance, game: GameFile) -> None:
    if draw.at != chance.at:
        fault = "skips part of the stream" if draw.at > chance.at else "uses part of the stream again"
        raise DifferenceError(f"{_name(draw)} {fault}: place {chance.at} was next.")
    if isinstance(draw, Shuffle):
        _recompute_shuffle(draw, chance, game.seats[draw.seat].deck)
        return
    result = chance.toss(len(game.seats)) if isinstance(draw, Toss) else chance.roll(draw.seat, draw.sides)
    if result != draw.result:
        raise DifferenceError(f"{_name(draw)} is given as {draw.result}, but the seed gives {result}.")


def _recompute_shuffle(draw: Shuffle, chance: FairChance, deck: list[str]) -> None:
    shuffled, listed = Counter(draw.result), Counter(deck)
    if card := min((shuffled - listed) + (listed - shuffled), default=None):
        raise DifferenceError(
            f"{_name(draw)} has {shuffled[card]} of {card}, but the deck list has {listed[card]}."
        )
    for place, (given, card) in enumerate(zip(draw.result, chance.shuffled(draw.seat, deck), strict=True), 1):
        if given != card:
            raise DifferenceError(f"{_name(draw)} has {given} as card {place}, but the seed gives {card}.")


class _Shown:
    """Follows the events, since honest draws prove nothing if the players were shown something else."""

    def __init__(self, seats: int, opening_hand: int) -> None:
        self._opening_hand = opening_hand
        self._decks: list[list[str]] = [[] for _ in range(seats)]

    def compare(self, move: Move) -> None:
        draws = iter(move.draws)
        for event in move.events:
            if event.kind == "toss":
                self._deal(event, draws)
            elif event.kind in _FROM_THE_DECK:
                self._take(event)
            elif event.kind == "search":
                self._search(event)
            elif event.kind == "to-deck" and event.seat is not None and event.card:
                self._decks[event.seat].insert(0, event.card)
            for sides, face, _ in event.dice:
                draw = next(draws, None)
                rolled = isinstance(draw, Roll) and (draw.seat, draw.sides, draw.result)
                if rolled != (event.seat, sides, face):
                    raise _unlike(f"seat {event.seat} rolling {face} on a d{sides}", draw)
        if unshown := next(draws, None):
            raise DifferenceError(f"no event shows {_name(unshown)}.")

    def _deal(self, event: Event, draws: Iterator[Draw]) -> None:
        """Follow a deal, which is a shuffle for each seat and then the toss."""
        for seat in range(len(self._decks)):
            draw = next(draws, None)
            if not (isinstance(draw, Shuffle) and draw.seat == seat):
                raise _unlike(f"a deal, which needs a shuffle for seat {seat}", draw)
            self._decks[draw.seat] = list(draw.result[self._opening_hand :])
        toss = next(draws, None)
        if not (isinstance(toss, Toss) and toss.result == event.seat):
            raise _unlike(f"seat {event.seat} winning the toss", toss)

    def _search(self, event: Event) -> None:
        if event.seat is None or event.card is None or event.card not in self._decks[event.seat]:
            raise DifferenceError(
                f"the events show seat {event.seat} finding {event.card}, which is not in the deck."
            )
        self._decks[event.seat].remove(event.card)

    def _take(self, event: Event) -> None:
        deck = [] if event.seat is None else self._decks[event.seat]
        top = deck.pop(0) if deck else None
        if top is None or top != event.card:
            raise DifferenceError(
                f"the events show seat {event.seat} taking {event.card} from the deck, "
                f"but the shuffle has {top or 'no card'} next."
            )


def _unlike(shown: str, draw: Draw | None) -> DifferenceError:
    if draw is None:
        return DifferenceError(f"the events show {shown}, but the move has no draw left.")
    result = "" if isinstance(draw, Shuffle) else f", which gave {draw.result}"
    return DifferenceError(f"the events show {shown}, but the next draw is {_name(draw)}{result}.")


def _name(draw: Draw) -> str:
    if isinstance(draw, Toss):
        return f"the toss at place {draw.at}"
    what = "shuffle" if isinstance(draw, Shuffle) else f"roll of a d{draw.sides}"
    return f"seat {draw.seat}'s {what} at place {draw.at}"
