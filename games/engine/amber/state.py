"""All that lies on an Amber Card table, secrets included."""

from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from cards.spec.card import Ability
from games.engine.card import Card
from games.engine.chance import Chance, MiddlingChance
from games.engine.events import Event
from games.engine.handicap import Handicap
from games.engine.protocol import Outcome

STARTING_LIFE = 16
FIELD_PLACES = 3
CABAL_PLACES = 2

# These limits make every turn end, whatever the cards say. The first three count anew in each turn.
MOST_EXTRA_DRAWS = 5
MOST_ENTRIES = 12  # Allies that effects put on a Field.
MOST_REACTIONS = 60
LONGEST_FIELD = 8  # No effect puts a card on a Field that holds so many.

ACTIVATION = -1  # In place of a row's index: the card has been activated in this turn.

Step = Literal["draw", "cabal", "arrive", "over"]
Zone = Literal["graveyard", "deck", "artefacts"]
Chain = tuple[Ability, ...]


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
    phase_keywords: tuple[str, ...] = ()
    silenced: bool = False  # It has no printed rows or keywords, for good or for this phase.
    silence_lasts: bool = False


NO_BOOSTS = Boosts()


class Use(Struct, frozen=True, array_like=True):
    """One use of a limited row."""

    card: str
    copy: int  # Among the copies of the card in the same zone, or on the same host.
    row: int


class Lying(Struct, frozen=True):
    """A card that has no place on the Field."""

    card: Card
    seat: int
    zone: Zone


class Delayed(Struct, frozen=True, omit_defaults=True):
    """A row that has yet to take effect. Without `serial` or `lying`, it finds its targets then."""

    card: Card
    row: int
    seat: int
    amount: int
    turns: int  # How many of its owner's turns must start. With 0 it waits for the end of the phase.
    serial: int = 0
    lying: Lying | None = None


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
    boosts: Boosts = NO_BOOSTS
    doomed: bool = False  # Destroyed by a card, and leaving with the rest (A17).
    owner: int | None = None  # Whose card it is, once it has changed sides.
    token: bool = False
    waited: bool = False  # It was played from the Cabal.
    used: tuple[Use, ...] = ()  # Its Evolutions' uses too.
    serial: int = 0  # Given when a delayed row must find it again.

    @property
    def owning_seat(self) -> int:
        return self.seat if self.owner is None else self.owner

    @property
    def keywords(self) -> frozenset[str]:
        """Those that it has apart from `always` rows."""
        boosts = self.boosts
        printed = frozenset() if boosts.silenced else self.card.traits
        return printed.union(boosts.keywords, boosts.phase_keywords)

    @property
    def words(self) -> frozenset[str]:
        """What a filter may ask for. A Threat answers nothing about its card (A23)."""
        if self.threat:
            return frozenset(("threat", "exposed") if self.exposed else ("threat",))
        states = {"poisoned": self.poisoned, "wounded": self.wounds, "token": self.token}
        return (self.card.words - self.card.traits).union(self.keywords, filter(states.get, states))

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
    watching: tuple[Card, ...] = ()  # Events that have been played, and wait to be set off.
    used: tuple[Use, ...] = ()  # Of Artefacts.
    draws_due: int = 0

    def zone(self, name: Zone) -> list[Card]:
        return {"graveyard": self.graveyard, "deck": self.deck, "artefacts": self.artefacts}[name]

    @property
    def in_cabal(self) -> int:
        return len(self.cabal) + len(self.returning)

    @property
    def cabal_is_full(self) -> bool:
        return self.in_cabal >= CABAL_PLACES

    def allies(self) -> list[Place]:
        return [place for place in self.field if not place.threat]

    def ally_at(self, index: int) -> Place | None:
        return self.field[index] if 0 <= index < len(self.field) and not self.field[index].threat else None

    def threats(self) -> list[Place]:
        return [place for place in self.field if place.threat]


class Source(Struct, frozen=True):
    """A card whose text is being read."""

    card: Card
    owner: Player
    place: Place | None = None  # Its own place, or its host's.
    chosen: Place | Lying | None = None  # The target named in the move, or the card that is watched.
    other: Place | None = None  # The victim or the attacker, or the card with which a swap is made.
    copy: int = 0  # As in `Use`.
    waited: bool = False
    chain: Chain = ()  # The rows that led to this reading.


class Effect(Struct, frozen=True):
    """A row about to resolve, with its amount counted and its targets settled."""

    source: Source
    row: Ability
    amount: int
    targets: list[Place] | list[Lying] | Player

    @property
    def chain(self) -> Chain:
        return (*self.source.chain, self.row)


class Reaction:
    """Rows that have been set off, and resolve once the card or blow that did it has finished."""

    def __init__(self, source: Source, rows: list[Ability]) -> None:
        self.source, self.rows = source, rows


class Texts:
    """An index of the text in force, which spares the rules a search of the table at every step."""

    def __init__(self) -> None:
        self.standing: dict[str, list[tuple[Source, Ability]]] = {}  # The `always` rows, by effect.
        self.waiting: dict[str, list[Source]] = {}  # The cards with other rows, by trigger.
        self.watching: dict[str, list[Source]] = {}  # The cards with `of`, by trigger.
        self.saps_life = False  # Whether any `always` row lowers life.

    def add(self, source: Source) -> None:
        for when, rows in source.card.rows.items():
            if when == "always":
                for row in rows:
                    if row.do not in ("strength", "life", "keyword", "places", "cost"):
                        raise KeyError(row.do)
                    self.standing.setdefault(row.do, []).append((source, row))
                    if row.do == "life" and (row.amount or 0) < 0:
                        self.saps_life = True
            else:
                self.waiting.setdefault(when, []).append(source)
        if source.card.watching:
            for when in dict.fromkeys(when for when, _ in source.card.watching):
                self.watching.setdefault(when, []).append(source)


class Table(Struct, dict=True):
    players: list[Player] = []
    first: int = 0
    bout: int = 0
    phase: int = 0
    turn: int = 0
    step: Step = "draw"
    outcome: Outcome | None = None
    events: list[Event] = []  # Gathered while a move is applied, and empty between moves.
    reactions: list[Reaction] = []  # Likewise.
    delayed: tuple[Delayed, ...] = ()
    choosing: int | None = None  # The place of the Ally whose arrival waits for a move.
    arriving: tuple[int, ...] | None = None  # The places to look at after that one (A16).
    extra_draws: int = 0
    entries: int = 0
    reacted: int = 0

    @cached_property
    def chance(self) -> Chance:
        """Set while a move is applied, and neither stored nor copied."""
        return MiddlingChance()

    @cached_property
    def texts(self) -> Texts:
        """Made when first needed, and neither stored nor copied."""
        texts = Texts()
        for player in self.players:
            for index, card in enumerate(player.artefacts):
                texts.add(Source(card, player, copy=player.artefacts[:index].count(card) if index else 0))
            for card in player.watching:
                texts.add(Source(card, player))
            for place in player.field:
                if place.card.spec.abilities and not place.threat and not place.boosts.silenced:
                    texts.add(Source(place.card, player, place))
                if place.evolutions:
                    for source in self.evolutions_on(place):
                        texts.add(source)
        return texts

    def evolutions_on(self, host: Place) -> list[Source]:
        sources, earlier = [], list[Card]()
        for each in host.evolutions:
            sources.append(Source(each.card, self.players[each.owner], host, copy=earlier.count(each.card)))
            earlier.append(each.card)
        return sources

    def holds(self, place: Place) -> bool:
        return place in self.players[place.seat].field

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

    def opposite(self, place: Place) -> Place | None:
        """A18: the Ally or Threat in the same column. A card that has left has none."""
        for own, other in zip(
            self.players[place.seat].field, self.players[1 - place.seat].field, strict=False
        ):
            if own is place:
                return other
        return None

    def facing(self, place: Place) -> Place | None:
        other = self.opposite(place)
        return other if other and not other.threat else None

    def take_events(self) -> list[Event]:
        events, self.events = self.events, []
        return events


def to_move(table: Table) -> tuple[int, ...]:
    return () if table.outcome else (table.turn,)


def outcome(table: Table) -> Outcome | None:
    return table.outcome


def copy(table: Table) -> Table:
    return replace(table, players=[_copy_player(player) for player in table.players], events=[], reactions=[])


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
