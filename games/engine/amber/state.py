"""All that lies on an Amber Card table, secrets included."""

from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from cards.spec.card import Ability
from games.engine.card import Card
from games.engine.events import Event
from games.engine.handicap import Handicap
from games.engine.protocol import Outcome

STARTING_LIFE = 16
FIELD_PLACES = 3
CABAL_PLACES = 2

Step = Literal["draw", "cabal", "over"]


class Evolution(Struct, frozen=True):
    card: Card
    owner: int


class Gift(Struct, frozen=True, array_like=True, gc=False):
    """One change that a triggered row has made to an Ally's strength or life."""

    card: Card
    number: str
    amount: int


class Boosts(Struct, frozen=True, omit_defaults=True):
    """What triggered rows have given an Ally. The rules read the sums, and the gifts explain them."""

    strength: int = 0
    life: int = 0
    phase_strength: int = 0
    phase_life: int = 0
    keywords: tuple[str, ...] = ()
    gifts: tuple[Gift, ...] = ()
    phase_gifts: tuple[Gift, ...] = ()


class Place(Struct, eq=False):
    """An Ally or a Threat on the Field. Two with the same card are still two, so they compare by identity."""

    card: Card
    seat: int
    threat: bool = True
    exposed: bool = False
    markers: int = 0
    wounds: int = 0
    poisoned: bool = False
    evolutions: tuple[Evolution, ...] = ()
    boosts: Boosts = Boosts()
    doomed: bool = False  # Destroyed by a card, and leaving with the rest (A17).

    @property
    def public_id(self) -> str | None:
        return None if self.threat and not self.exposed else self.card.id


class Player(Struct):
    seat: int
    deck_list: tuple[Card, ...]  # Dealt again in each bout.
    deck: list[Card]  # The top card is the first.
    life: int = STARTING_LIFE
    drawn: Card | None = None
    ohr: list[Card] = []
    cabal: list[Card] = []
    returning: list[Card] = []  # Back from the Graveyard: in the Cabal, but not playable in this turn.
    field: list[Place] = []
    artefacts: list[Card] = []
    graveyard: list[Card] = []
    empty_draws: int = 0
    handicap: Handicap | None = None  # It holds in each bout.

    @property
    def cabal_is_full(self) -> bool:
        return len(self.cabal) + len(self.returning) >= CABAL_PLACES

    def allies(self) -> list[Place]:
        return [place for place in self.field if not place.threat]

    def threats(self) -> list[Place]:
        return [place for place in self.field if place.threat]

    def ally_at(self, index: int) -> Place | None:
        return self.field[index] if 0 <= index < len(self.field) and not self.field[index].threat else None


class Source(Struct, frozen=True):
    """A card whose text is being read."""

    card: Card
    owner: Player
    place: Place | None = None  # Its own place, or its host's.
    chosen: Place | Card | None = None  # The target named in the move that played it.


class Texts:
    """An index of the text in force, which spares the rules a search of the table at every step."""

    __slots__ = ("saps_life", "standing", "waiting")

    def __init__(self) -> None:
        self.standing: dict[str, list[tuple[Source, Ability]]] = {}  # The `always` rows, by effect.
        self.waiting: dict[str, list[Source]] = {}  # The cards with other rows, by trigger.
        self.saps_life = False  # Whether any `always` row lowers life.

    def add(self, source: Source) -> None:
        for when, rows in source.card.rows.items():
            if when == "always":
                for row in rows:
                    if row.do not in ("strength", "life", "keyword", "places"):
                        raise KeyError(row.do)
                    self.standing.setdefault(row.do, []).append((source, row))
                    if row.do == "life" and (row.amount or 0) < 0:
                        self.saps_life = True
            else:
                self.waiting.setdefault(when, []).append(source)


class Table(Struct, dict=True):
    players: list[Player] = []
    first: int = 0
    bout: int = 0
    phase: int = 0
    turn: int = 0
    step: Step = "draw"
    outcome: Outcome | None = None
    events: list[Event] = []  # Gathered while a move is applied, and empty between moves.

    @cached_property
    def texts(self) -> Texts:
        """Made when first needed, and neither stored nor copied."""
        texts = Texts()
        for player in self.players:
            for card in player.artefacts:
                texts.add(Source(card, player))
            for place in player.field:
                if place.card.rows and not place.threat:
                    texts.add(Source(place.card, player, place))
                for evolution in place.evolutions:
                    texts.add(Source(evolution.card, self.players[evolution.owner], place))
        return texts

    def add_text(self, source: Source) -> None:
        """A card has come into play."""
        if "texts" in self.__dict__:
            self.texts.add(source)

    def forget_texts(self) -> None:
        """A card has left play."""
        self.__dict__.pop("texts", None)

    def opponent(self, player: Player) -> Player:
        return self.players[1 - player.seat]

    def in_order(self) -> tuple[Player, Player]:
        return self.players[self.first], self.players[1 - self.first]

    def index_of(self, place: Place) -> int:
        return self.players[place.seat].field.index(place)

    def facing(self, place: Place) -> Place | None:
        """A18: the Ally in the same column."""
        index, other_side = self.players[place.seat].field.index(place), self.players[1 - place.seat].field
        return other_side[index] if index < len(other_side) and not other_side[index].threat else None

    def take_events(self) -> list[Event]:
        events, self.events = self.events, []
        return events


def to_move(table: Table) -> tuple[int, ...]:
    return () if table.outcome else (table.turn,)


def outcome(table: Table) -> Outcome | None:
    return table.outcome


def copy(table: Table) -> Table:
    return replace(table, players=[_copy_player(player) for player in table.players], events=[])


def _copy_player(player: Player) -> Player:
    return replace(
        player,
        deck=player.deck.copy(),
        ohr=player.ohr.copy(),
        cabal=player.cabal.copy(),
        returning=player.returning.copy(),
        field=[replace(place) for place in player.field],
        artefacts=player.artefacts.copy(),
        graveyard=player.graveyard.copy(),
    )
