"""A23: what a viewer sees, and states built back from that. A hidden card is None."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import Struct

from games.engine.amber.moves import legal_moves
from games.engine.amber.standing import Stats, places, stats
from games.engine.amber.state import Boosts, Evolution, Place, Player, Step, Table, to_move
from games.engine.card import Card, name_of, names_of
from games.engine.guessing import Guess, guesses
from games.engine.protocol import SEAT_NAMES, Outcome, Viewer, result_name


class PlaceView(Struct, frozen=True):
    card: Card | None
    threat: bool
    exposed: bool
    markers: int
    wounds: int
    poisoned: bool
    evolutions: tuple[Evolution, ...]
    boosts: Boosts
    stats: Stats | None  # None on a Threat.


class PlayerView(Struct, frozen=True):
    seat: int
    life: int
    deck: int
    drawn: tuple[Card | None, ...]  # One card at most.
    ohr: tuple[Card | None, ...]
    cabal: tuple[Card | None, ...]
    returning: tuple[Card, ...]
    field: tuple[PlaceView, ...]
    places: int
    artefacts: tuple[Card, ...]
    graveyard: tuple[Card, ...]
    empty_draws: int
    moves: tuple[str, ...]


class View(Struct, frozen=True):
    players: tuple[PlayerView, ...]
    first: int
    bout: int
    phase: int
    turn: int
    step: Step
    outcome: Outcome | None
    to_move: tuple[int, ...]


def view(table: Table, viewer: Viewer) -> View:
    numbers = stats(table)
    players = tuple([_player_view(table, player, numbers, player.seat in viewer) for player in table.players])
    return View(
        players, table.first, table.bout, table.phase, table.turn, table.step, table.outcome, to_move(table)
    )


def _player_view(table: Table, player: Player, numbers: dict[Place, Stats], own: bool) -> PlayerView:
    def private(cards: list[Card]) -> tuple[Card | None, ...]:
        return tuple(cards) if own else (None,) * len(cards)

    return PlayerView(
        seat=player.seat,
        life=player.life,
        deck=len(player.deck),
        drawn=private([player.drawn] if player.drawn else []),
        ohr=private(player.ohr),
        cabal=private(player.cabal),
        returning=tuple(player.returning),
        field=tuple([_place_view(place, numbers.get(place), own) for place in player.field]),
        places=places(table, player),
        artefacts=tuple(player.artefacts),
        graveyard=tuple(player.graveyard),
        empty_draws=player.empty_draws,
        moves=tuple(legal_moves(table, player.seat)) if own else (),
    )


def _place_view(place: Place, numbers: Stats | None, own: bool) -> PlaceView:
    return PlaceView(
        card=place.card if own or place.public_id else None,
        threat=place.threat,
        exposed=place.exposed,
        markers=place.markers,
        wounds=place.wounds,
        poisoned=place.poisoned,
        evolutions=place.evolutions,
        boosts=place.boosts,
        stats=numbers,
    )


def resample(
    view: View, seat: int, own_deck: Sequence[Card], catalogue: Sequence[Card], random: Random
) -> Table:
    seen = [_visible_cards(view, player) for player in view.players]
    table = table_from(view, guesses(seen, seat, own_deck, catalogue, random))
    for player in table.players:
        player.deck_list = tuple(
            own_deck if player.seat == seat else seen[player.seat] + player.deck + player.ohr
        )
    return table


def _visible_cards(view: View, player: PlayerView) -> list[Card]:
    evolutions = [
        evolution.card
        for side in view.players
        for place in side.field
        for evolution in place.evolutions
        if evolution.owner == player.seat
    ]
    piles = (
        *player.drawn,
        *player.ohr,
        *player.cabal,
        *player.returning,
        *player.artefacts,
        *player.graveyard,
    )
    return [card for card in (*piles, *evolutions, *(place.card for place in player.field)) if card]


def table_from(view: View, hidden: Sequence[Guess]) -> Table:
    players = [_player_from(player, guess) for player, guess in zip(view.players, hidden, strict=True)]
    return Table(players, view.first, view.bout, view.phase, view.turn, view.step, view.outcome)


def _player_from(seen: PlayerView, guess: Guess) -> Player:
    def filled(cards: tuple[Card | None, ...]) -> list[Card]:
        return [card for card in cards if card] or guess.cards(len(cards))

    field = [_place_from(place, seen, guess) for place in seen.field]  # First: not any card fits.
    return Player(
        seat=seen.seat,
        deck_list=(),
        deck=guess.cards(seen.deck),
        life=seen.life,
        drawn=filled(seen.drawn)[0] if seen.drawn else None,
        ohr=filled(seen.ohr),
        cabal=filled(seen.cabal),
        returning=list(seen.returning),
        field=field,
        artefacts=list(seen.artefacts),
        graveyard=list(seen.graveyard),
        empty_draws=seen.empty_draws,
    )


def _place_from(seen: PlaceView, owner: PlayerView, guess: Guess) -> Place:
    def could_be_this_threat(card: Card) -> bool:
        return card.kind == "ally" and card.cost <= len(owner.ohr) and card.level >= seen.markers

    card = seen.card or guess.card(could_be_this_threat)
    return Place(
        card,
        owner.seat,
        seen.threat,
        seen.exposed,
        seen.markers,
        seen.wounds,
        seen.poisoned,
        seen.evolutions,
        seen.boosts,
    )


def position(view: View) -> dict[str, Any]:
    seats = {SEAT_NAMES[player.seat]: _seat_position(player) for player in view.players}
    return {
        "bout": view.bout,
        "phase": view.phase,
        "step": view.step,
        "result": result_name(view.outcome),
        **seats,
    }


def _seat_position(player: PlayerView) -> dict[str, Any]:
    return {
        "life": player.life,
        "deck": player.deck,
        "ohr": len(player.ohr),
        "drawn": name_of(player.drawn[0]) if player.drawn else None,
        "cabal": sorted(names_of(player.cabal)),
        "returning": sorted(names_of(player.returning)),
        "artefacts": sorted(names_of(player.artefacts)),
        "graveyard": sorted(names_of(player.graveyard)),
        "places": player.places,
        "field": [_place_position(place) for place in player.field],
        "moves": sorted(player.moves),
    }


def _place_position(place: PlaceView) -> dict[str, Any]:
    return {
        "card": name_of(place.card),
        "threat": place.threat,
        "markers": place.markers,
        "wounds": place.wounds,
        "poisoned": place.poisoned,
        "evolutions": [evolution.card.id for evolution in place.evolutions],
        "strength": place.stats.strength if place.stats else None,
        "life": place.stats.life if place.stats else None,
        "keywords": sorted(place.stats.keywords) if place.stats else [],
    }
