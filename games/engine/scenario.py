"""Plays scenarios: games with stacked decks and loaded dice, and what must be true along the way."""

from collections import deque
from collections.abc import Collection, Iterator
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from cards.spec.card import CardSpec
from cards.spec.dice import DiceError
from cards.spec.games import VOCABULARIES
from cards.spec.tokens import TokenError
from games.engine import RULES, RULES_FOR_MORE
from games.engine.card import Card
from games.engine.protocol import ALL_SEEING, SEAT_NAMES, SPECTATOR, IllegalMoveError
from games.engine.storage import dump, load

SeatName = Literal["a", "b", "c", "d"]
_VIEWERS = {None: ALL_SEEING, "spectator": SPECTATOR} | {
    name: (seat,) for seat, name in enumerate(SEAT_NAMES)
}


class Check(Struct, forbid_unknown_fields=True):
    expect: dict[str, Any] | None = None
    viewer: Literal[SeatName, "spectator"] | None = field(default=None, name="as")
    refuse: str | None = None
    leave: SeatName | None = None

    def __post_init__(self) -> None:
        if self.expect is None and self.refuse is None and self.leave is None:
            raise ValueError("A step needs `expect`, `refuse` or `leave`")


class Scenario(Struct):
    game: str
    cards: list[CardSpec]
    decks: dict[SeatName, list[str]]
    steps: list[str | Check]
    name: str = ""
    rules: list[str] = []
    first: SeatName = "a"
    dice: dict[SeatName, dict[Annotated[str, Meta(pattern="^d[1-9][0-9]?$")], list[int]]] = {}


class ScenarioError(Exception):
    pass


class LoadedChance:
    def __init__(self, scenario: Scenario) -> None:
        self._first = SEAT_NAMES.index(scenario.first)
        self._rolls = {
            (str(seat), str(die)): deque(faces)
            for seat, dice in scenario.dice.items()
            for die, faces in dice.items()
        }

    def shuffle(self, seat: int, deck: list[Card]) -> None:
        """Stacked decks stay as they are."""

    def toss(self, seats: int = 2) -> int:
        return self._first

    def roll(self, seat: int, sides: int) -> int:
        faces = self._rolls.get((SEAT_NAMES[seat], f"d{sides}"))
        if not faces:
            raise ScenarioError(f"{SEAT_NAMES[seat]} has no d{sides} left to roll")
        if not 1 <= faces[0] <= sides:
            raise ScenarioError(f"a d{sides} cannot show {faces[0]}")
        return faces.popleft()

    def left_over(self) -> list[str]:
        return [f"{seat} {die} {list(faces)}" for (seat, die), faces in self._rolls.items() if faces]


def play_scenario(scenario: Scenario) -> None:
    """Raises ScenarioError with the step and the difference."""
    run = _Run(scenario)
    for number, step in enumerate(scenario.steps, 1):
        try:
            run.take(step)
        except ScenarioError as error:
            raise ScenarioError(f"step {number}: {error}") from None
    if left := run.chance.left_over():
        raise ScenarioError(f"after step {len(scenario.steps)}: dice left over: {', '.join(left)}")


class _Run:
    def __init__(self, scenario: Scenario) -> None:
        if scenario.game not in RULES:
            raise ScenarioError(f"there is no game “{scenario.game}”")
        self.game, self.rules = scenario.game, RULES[scenario.game]
        self.chance = LoadedChance(scenario)
        self.cards = {spec.id: _ready(scenario.game, spec) for spec in scenario.cards}
        decks = {str(seat): deck for seat, deck in scenario.decks.items()}
        self.seats = SEAT_NAMES[: max(len(decks), 2)]
        if len(self.seats) not in self.rules.SEATS:
            raise ScenarioError(f"{scenario.game} is not for {len(self.seats)} players")
        if scenario.first not in self.seats:
            raise ScenarioError(f"{scenario.first} is first, but has no deck")
        try:
            stacked = [[self.cards[card_id] for card_id in decks[seat]] for seat in self.seats]
        except KeyError as error:
            raise ScenarioError(f"the decks need {error}, which is not given") from None
        self.table, _ = self.rules.start(stacked, self.chance)

    def take(self, step: str | Check) -> None:
        if isinstance(step, str):
            self._move(step)
            return
        if step.refuse is not None:
            self._refuse(step.refuse)
        if step.leave is not None:
            self._leave(step.leave)
        if step.viewer not in (None, "spectator", *self.seats):
            raise ScenarioError(f"there is no seat {step.viewer} to look as")
        if step.expect is not None:
            position = self.rules.position(self.rules.view(self.table, _VIEWERS[step.viewer]))
            if found := list(_differences(step.expect, position, "")):
                raise ScenarioError("; ".join(found))

    def _move(self, step: str) -> None:
        seat, move = _split(step, self.seats)
        try:
            self.rules.apply(self.table, seat, move, self.chance)
        except IllegalMoveError as error:
            legal = sorted(self.rules.legal_moves(self.table, seat))
            raise ScenarioError(f"{error}; {SEAT_NAMES[seat]}'s moves are {legal}") from None
        # A live game is stored after each move, so a scenario is too.
        self.table = load(self.rules.Table, dump(self.table), self.cards)

    def _leave(self, seat: str) -> None:
        if self.game not in RULES_FOR_MORE:
            raise ScenarioError("this game does not go on when a player leaves")
        try:
            RULES_FOR_MORE[self.game].leave(self.table, [SEAT_NAMES.index(seat)], "conceded", self.chance)
        except IllegalMoveError as error:
            raise ScenarioError(f"{seat} is not in the game") from error

    def _refuse(self, step: str) -> None:
        before = dump(self.table)
        try:
            self.rules.apply(self.table, *_split(step, self.seats), self.chance)
        except IllegalMoveError:
            if dump(self.table) != before:
                raise ScenarioError(f"“{step}” was refused, but changed the position") from None
        else:
            raise ScenarioError(f"“{step}” should be refused, but is legal")


def _ready(game: str, spec: CardSpec) -> Card:
    """Only the words are checked: a scenario's cards may go beyond the catalogue's limits."""
    known = VOCABULARIES[game]
    words: list[tuple[object, Collection[object]]] = [(spec.kind, known.kinds.keys())]
    for row in spec.abilities:
        words += [(row.do, known.effects.keys()), (row.target, known.targets.keys())]
        words += [(row.when, dict.fromkeys(known.triggers).keys())]
        words += [(row.condition or "", known.conditions.keys()), (row.per or "", known.counts.keys())]
        words += [(row.cell(column) or "", values.keys()) for column, values in known.options.items()]
    for word, vocabulary in words:
        if word and word not in vocabulary:
            raise ScenarioError(f"card {spec.id}: “{word}” is not a word of this game")
    try:
        return Card(spec)
    except (DiceError, TokenError) as error:
        raise ScenarioError(f"card {spec.id}: {error}") from None


def _split(step: str, seats: str) -> tuple[int, str]:
    seat, *move = step.split() or [""]
    if seat not in tuple(seats):
        raise ScenarioError(f"“{step}” does not begin with a seat, {', '.join(seats[:-1])} or {seats[-1]}")
    return SEAT_NAMES.index(seat), " ".join(move)


def _differences(expected: Any, found: Any, path: str) -> Iterator[str]:
    if isinstance(expected, dict) and isinstance(found, dict):
        for key, value in expected.items():
            if key in found:
                yield from _differences(value, found[key], f"{path}.{key}")
            else:
                yield f"the position has no {f'{path}.{key}'[1:]}"
    elif isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        for index, pair in enumerate(zip(expected, found, strict=True)):
            yield from _differences(*pair, f"{path}[{index}]")
    elif expected != found or isinstance(expected, bool) != isinstance(found, bool):
        yield f"{path[1:]} should be {dump(expected)}, but is {dump(found)}"
