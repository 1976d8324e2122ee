"""All that lies on an Oracion table, secrets included."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from cards.spec.card import Ability
from games.engine.card import Card
from games.engine.events import Event
from games.engine.oracion.rivals import OF_TWO, Rivals, circle_of, going_round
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
    place: int | None = None  # Of a player who is out of a game that went on (O27).


class Table(Struct):
    players: list[Player]
    initiative: int
    round: int = 0
    step: Step = "deploy"
    turn: int = 0  # Who decides in the retire and main steps.
    passes: int = 0  # In a row.
    outcome: Outcome | None = None
    events: list[Event] = []  # Gathered while a move is applied, and empty between moves.
    rivals: Rivals = OF_TWO  # At the end of the game they stay as they were.

    def opponent(self, player: Player) -> Player:
        """O24: the player's rival, whom their cards call the enemy."""
        return self.players[self.rivals[player.seat]]

    def pursuer(self, player: Player) -> Player:
        """The one whose rival this player is."""
        return self.players[self.rivals.index(player.seat)]

    def circle(self, player: Player) -> tuple[Player, ...]:
        """The player, their rival, and so on round to their pursuer: all whose cards bear on their duel."""
        if len(self.players) == 2:  # Simulations ask this very often, and mostly of two.
            return player, self.players[1 - player.seat]
        return circle_of(self.rivals, player.seat)(self.players)

    def by_initiative(self) -> tuple[Player, ...]:
        """O23: all who are still in."""
        if len(self.players) == 2:
            return self.players[self.initiative], self.players[1 - self.initiative]
        return going_round(self.rivals, self.initiative)(self.players)

    def fighters(self) -> Sequence[Player]:
        """O26: those at either end of a duel, by initiative."""
        players = self.by_initiative()
        for player in players:
            if not player.creature:
                return self._fighters_among(players)
        return players

    def _fighters_among(self, players: Sequence[Player]) -> list[Player]:
        return [
            player
            for player in players
            if player.creature and (self.opponent(player).creature or self.pursuer(player).creature)
        ]

    def take_events(self) -> list[Event]:
        events, self.events = self.events, []
        return events


def to_move(table: Table) -> tuple[int, ...]:
    if table.step == "deploy":
        seats: tuple[int, ...] = ()
        for player in table.players:
            if not player.creature and not player.place:
                seats += (player.seat,)
        return seats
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
