"""O22: what a viewer sees, and states built back from that. A hidden card is None."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import Struct

from games.engine.card import Card, name_of, names_of
from games.engine.guessing import Guess, guesses
from games.engine.oracion.moves import is_deployable, legal_moves
from games.engine.oracion.rivals import OF_TWO, Rivals
from games.engine.oracion.state import Creature, Effect, Player, Step, Table, Uses, to_move
from games.engine.protocol import SEAT_NAMES, Outcome, Viewer, result_name


class CreatureView(Struct, frozen=True):
    card: Card | None = None
    stand_in: bool = False
    face_down: bool = True
    under: Card | None = None
    tools: tuple[Card, ...] = ()
    fights: int = 0


class PlayerView(Struct, frozen=True):
    seat: int
    deck: int
    hand: tuple[Card | None, ...]
    discard: tuple[Card, ...]
    returning: tuple[Card, ...]
    buildings: tuple[Card, ...]
    creature: CreatureView | None
    this_round: tuple[Effect, ...]
    next_round: tuple[Effect, ...]
    deaths: int
    total: int | None
    moves: tuple[str, ...]
    actions: tuple[Card, ...] = ()
    shown: tuple[Card, ...] = ()
    uses: tuple[Uses, ...] = ()
    place: int | None = None

    @property
    def is_hidden(self) -> bool:
        """Whether the viewer cannot see the hand, or the Creature that has just come from it."""
        return None in self.hand or (self.creature is not None and self.creature.card is None)

    def visible_cards(self) -> list[Card]:
        arena = (self.creature.card, self.creature.under, *self.creature.tools) if self.creature else ()
        held = self.shown if self.is_hidden else self.hand
        return [card for card in (*held, *self.discard, *self.returning, *self.buildings, *arena) if card]


class View(Struct, frozen=True):
    players: tuple[PlayerView, ...]
    initiative: int
    round: int
    step: Step
    turn: int
    passes: int
    outcome: Outcome | None
    to_move: tuple[int, ...]
    rivals: Rivals = OF_TWO


def view(table: Table, viewer: Viewer) -> View:
    players = tuple([_player_view(table, player, player.seat in viewer) for player in table.players])
    return View(
        players,
        table.initiative,
        table.round,
        table.step,
        table.turn,
        table.passes,
        table.outcome,
        to_move(table),
        table.rivals,
    )


def _player_view(table: Table, player: Player, own: bool) -> PlayerView:
    return PlayerView(
        seat=player.seat,
        deck=len(player.deck),
        hand=tuple(player.hand) if own else (None,) * len(player.hand),
        discard=tuple(player.discard),
        returning=tuple(player.returning),
        buildings=tuple(player.buildings),
        creature=_creature_view(player.creature, own) if player.creature else None,
        this_round=tuple(player.this_round),
        next_round=tuple(player.next_round),
        deaths=player.deaths,
        total=player.total,
        moves=tuple(legal_moves(table, player.seat)) if own else (),
        actions=player.actions,
        shown=player.shown,
        uses=player.uses,
        place=player.place,
    )


def _creature_view(creature: Creature, own: bool) -> CreatureView:
    if creature.face_down and not own:
        return CreatureView()
    return CreatureView(
        creature.card,
        creature.stand_in,
        creature.face_down,
        creature.under,
        tuple(creature.tools),
        creature.fights,
    )


def resample(
    view: View, seat: int, own_deck: Sequence[Card], catalogue: Sequence[Card], random: Random
) -> Table:
    seen = [player.visible_cards() for player in view.players]
    return table_from(view, guesses(seen, seat, own_deck, catalogue, random))


def table_from(view: View, hidden: Sequence[Guess]) -> Table:
    players = [_player_from(player, guess) for player, guess in zip(view.players, hidden, strict=True)]
    return Table(
        players,
        view.initiative,
        view.round,
        view.step,
        view.turn,
        view.passes,
        view.outcome,
        rivals=view.rivals,
    )


def _player_from(seen: PlayerView, guess: Guess) -> Player:
    shown = list(seen.shown)
    # The Creature is guessed first, since not any card fits.
    creature = _creature_from(seen.creature, shown, len(seen.hand), guess) if seen.creature else None
    return Player(
        seat=seen.seat,
        deck=guess.cards(seen.deck),
        hand=_hand_from(seen.hand, shown, guess),
        discard=list(seen.discard),
        returning=list(seen.returning),
        buildings=list(seen.buildings),
        creature=creature,
        this_round=list(seen.this_round),
        next_round=list(seen.next_round),
        deaths=seen.deaths,
        total=seen.total,
        actions=seen.actions,
        shown=seen.shown,
        uses=seen.uses,
        place=seen.place,
    )


def _creature_from(seen: CreatureView, shown: list[Card], held: int, guess: Guess) -> Creature:
    """A face-down card is taken out of `shown` if the hand is too small to hold them all."""
    if seen.card:
        return Creature(seen.card, seen.stand_in, seen.face_down, seen.under, list(seen.tools), seen.fights)
    if len(shown) <= held:
        return Creature(guess.card(is_deployable))
    card = max(shown, key=is_deployable)
    shown.remove(card)
    return Creature(card, stand_in=not is_deployable(card))


def _hand_from(seen: Sequence[Card | None], shown: list[Card], guess: Guess) -> list[Card]:
    if None in seen:
        return shown + guess.cards(len(seen) - len(shown))
    return [card for card in seen if card]


def position(view: View) -> dict[str, Any]:
    seats = {SEAT_NAMES[player.seat]: _seat_position(view, player) for player in view.players}
    return {"round": view.round, "step": view.step, "result": result_name(view.outcome), **seats}


def _seat_position(view: View, player: PlayerView) -> dict[str, Any]:
    creature = player.creature
    place = view.outcome.places[player.seat] if view.outcome else player.place
    return {
        "deck": player.deck,
        "hand": sorted(names_of(player.hand)),
        "discard": sorted(names_of(player.discard)),
        "returning": sorted(names_of(player.returning)),
        "creature": name_of(creature.card) if creature else None,
        "fights": creature.fights if creature else 0,
        "tools": names_of(creature.tools) if creature else [],
        "buildings": names_of(player.buildings),
        "shown": sorted(names_of(player.shown)),
        "uses": [[uses.card.id, uses.left] for uses in player.uses],
        "deaths": player.deaths,
        "total": player.total,
        "place": place,
        "rival": None if place else SEAT_NAMES[view.rivals[player.seat]],
        "moves": sorted(player.moves),
    }
