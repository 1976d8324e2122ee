"""All that lies on an Oracion table, secrets included."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from cards.spec.card import Ability
from games.engine.card import Card
from games.engine.events import Event
from games.engine.protocol import Outcome

Step = Literal["retire", "deploy", "main", "over"]


class Creature(Struct):
    """What stands in a player's Arena."""

    card: Card
    stand_in: bool = False  # O12
    face_down: bool = True
    under: Card | None = None  # What an ex evolved from.
    tools: list[Card] = []
    fights: int = 0

    @property
    def type(self) -> str | None:
        return None if self.stand_in else self.card.element

    @property
    def words(self) -> frozenset[str]:
        """What a filter can ask of it. A stand-in has nothing, and a face-down card tells nothing."""
        return frozenset() if self.stand_in or self.face_down else self.card.words

    @property
    def must_retire(self) -> bool:
        """O7, O8 and O12."""
        traits = self.card.traits
        return self.fights >= 2 or self.stand_in or "god" in traits or "one-round" in traits


class Effect(Struct, frozen=True, gc=False):
    """A row that applies, with its amount counted."""

    cause: Card
    row: Ability
    amount: int
    owner: int = 0  # The seat whose card it is.


class Uses(Struct, frozen=True):
    """How many more times one copy of a Tool or Building can be used."""

    card: Card
    left: int


class Player(Struct):
    seat: int
    deck: list[Card]  # The top card is the first.
    hand: list[Card] = []  # The card held longest is the first.
    discard: list[Card] = []
    returning: list[Card] = []  # Taken back from the discard pile, and in the hand when the round ends.
    buildings: list[Card] = []
    creature: Creature | None = None
    this_round: list[Effect] = []  # On this player's Creature, whoever caused them.
    next_round: list[Effect] = []
    deaths: int = 0
    total: int | None = None
    actions: tuple[Card, ...] = ()  # Played in this round. They are in the discard pile already (O14).
    shown: tuple[Card, ...] = ()  # Seen by all, and still in the hand or deployed face down.
    uses: tuple[Uses, ...] = ()  # In the order in which the cards were played.
    top_faces: int = 0  # Rolled in the duel that is being settled, and 0 between moves.


class Table(Struct):
    players: list[Player]
    initiative: int
    round: int = 0
    step: Step = "deploy"
    turn: int = 0  # Who decides in the retire and main steps.
    passes: int = 0  # In a row.
    outcome: Outcome | None = None
    events: list[Event] = []  # Gathered while a move is applied, and empty between moves.

    def opponent(self, player: Player) -> Player:
        return self.players[1 - player.seat]

    def by_initiative(self) -> tuple[Player, Player]:
        return self.players[self.initiative], self.players[1 - self.initiative]

    def take_events(self) -> list[Event]:
        events, self.events = self.events, []
        return events


def to_move(table: Table) -> tuple[int, ...]:
    if table.step == "deploy":
        first, second = table.players
        return (1,) if first.creature else (0,) if second.creature else (0, 1)
    return () if table.outcome else (table.turn,)


def outcome(table: Table) -> Outcome | None:
    return table.outcome


def copy(table: Table) -> Table:
    return replace(table, players=[_copy_player(player) for player in table.players], events=[])


def _copy_player(player: Player) -> Player:
    return replace(
        player,
        deck=player.deck.copy(),
        hand=player.hand.copy(),
        discard=player.discard.copy(),
        returning=player.returning.copy(),
        buildings=player.buildings.copy(),
        creature=player.creature and replace(player.creature, tools=player.creature.tools.copy()),
        this_round=player.this_round.copy(),
        next_round=player.next_round.copy(),
    )
