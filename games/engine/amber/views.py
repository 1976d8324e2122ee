"""A23: what a viewer sees, and states built back from that. A hidden card is None."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import Struct

from games.engine.amber.moves import legal_moves
from games.engine.amber.standing import Stats, cost_of, has_placeless, places, stats
from games.engine.amber.state import Boosts, Delayed, Evolution, Place, Player, Step, Table, Use, to_move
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
    owner: int | None = None
    token: bool = False
    waited: bool = False
    used: tuple[Use, ...] = ()
    serial: int = 0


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
    watching: tuple[Card, ...] = ()
    used: tuple[Use, ...] = ()
    draws_due: int = 0
    costs: tuple[tuple[Card, int], ...] = ()  # Of the viewer's playable cards, while any card changes costs.
    searchable: tuple[Card, ...] = ()  # The viewer's deck by id, while a card of theirs could search it.

    def cost_of(self, card: Card) -> int:
        return dict(self.costs).get(card, card.cost)


class View(Struct, frozen=True):
    players: tuple[PlayerView, ...]
    first: int
    bout: int
    phase: int
    turn: int
    step: Step
    outcome: Outcome | None
    to_move: tuple[int, ...]
    delayed: tuple[Delayed, ...] = ()
    choosing: int | None = None
    arriving: tuple[int, ...] | None = None


def view(table: Table, viewer: Viewer) -> View:
    numbers = stats(table)
    players = tuple([_player_view(table, player, numbers, player.seat in viewer) for player in table.players])
    return View(
        players,
        table.first,
        table.bout,
        table.phase,
        table.turn,
        table.step,
        table.outcome,
        to_move(table),
        table.delayed,
        table.choosing,
        table.arriving,
    )


def _player_view(table: Table, player: Player, numbers: dict[Place, Stats], own: bool) -> PlayerView:
    def private(cards: list[Card]) -> tuple[Card | None, ...]:
        return tuple(cards) if own else (None,) * len(cards)

    held = ([player.drawn, *player.cabal] if player.drawn else player.cabal) if own else []
    costs = [(card, cost_of(table, player, card)) for card in held] if "cost" in table.texts.standing else ()
    moves = tuple(legal_moves(table, player.seat)) if own else ()
    searches = moves and _could_search(table, player, held)
    return PlayerView(
        seat=player.seat,
        life=player.life,
        deck=len(player.deck),
        drawn=private([player.drawn] if player.drawn else []),
        ohr=private(player.ohr),
        cabal=private(player.cabal),
        returning=tuple(player.returning),
        field=tuple([_place_view(place, numbers.get(place), own) for place in player.field]),
        places=places(table, player) + has_placeless(table, player),
        artefacts=tuple(player.artefacts),
        graveyard=tuple(player.graveyard),
        empty_draws=player.empty_draws,
        moves=moves,
        watching=player.watching,
        used=player.used,
        draws_due=player.draws_due,
        costs=tuple(costs),
        searchable=tuple(sorted(player.deck, key=lambda card: card.id)) if searches else (),
    )


def _could_search(table: Table, player: Player, held: list[Card]) -> bool:
    """A player can work out what is left in their own deck, so showing it without its order tells nothing."""
    cards = held + [each.card for each in table.texts.waiting.get("activate", ()) if each.owner is player]
    cards += [
        place.card for index, place in enumerate(player.field) if place.threat or index == table.choosing
    ]
    return any(card.searches for card in cards)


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
        owner=place.owner,
        token=place.token,
        waited=place.waited,
        used=place.used,
        serial=place.serial,
    )


def resample(
    view: View, seat: int, own_deck: Sequence[Card], catalogue: Sequence[Card], random: Random
) -> Table:
    seen = [_visible_cards(view, player) for player in view.players]
    table = table_from(view, guesses(seen, seat, own_deck, catalogue, random))
    if view.players[seat].searchable:
        random.shuffle(table.players[seat].deck)
    for player in table.players:
        player.deck_list = tuple(
            own_deck if player.seat == seat else seen[player.seat] + player.deck + player.ohr
        )
    return table


def _visible_cards(view: View, player: PlayerView) -> list[Card]:
    cards = [*player.drawn, *player.ohr, *player.cabal, *player.returning]
    cards += [*player.artefacts, *player.watching, *player.graveyard]
    fields = [(side.seat, place) for side in view.players for place in side.field]
    cards += [each.card for _, place in fields for each in place.evolutions if each.owner == player.seat]
    for seat, place in fields:
        if not place.token and player.seat == (seat if place.owner is None else place.owner):
            cards.append(place.card)
    return [card for card in cards if card]


def table_from(view: View, hidden: Sequence[Guess]) -> Table:
    players = [_player_from(player, guess) for player, guess in zip(view.players, hidden, strict=True)]
    return Table(
        players,
        view.first,
        view.bout,
        view.phase,
        view.turn,
        view.step,
        view.outcome,
        delayed=view.delayed,
        choosing=view.choosing,
        arriving=view.arriving,
    )


def _player_from(seen: PlayerView, guess: Guess) -> Player:
    def filled(cards: tuple[Card | None, ...]) -> list[Card]:
        return [card for card in cards if card] or guess.cards(len(cards))

    field = [_place_from(place, seen, guess) for place in seen.field]  # First: not any card fits.
    return Player(
        seat=seen.seat,
        deck_list=(),
        deck=list(seen.searchable) or guess.cards(seen.deck),
        life=seen.life,
        drawn=filled(seen.drawn)[0] if seen.drawn else None,
        ohr=filled(seen.ohr),
        cabal=filled(seen.cabal),
        returning=list(seen.returning),
        field=field,
        artefacts=list(seen.artefacts),
        graveyard=list(seen.graveyard),
        empty_draws=seen.empty_draws,
        watching=seen.watching,
        used=seen.used,
        draws_due=seen.draws_due,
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
        owner=seen.owner,
        token=seen.token,
        waited=seen.waited,
        used=seen.used,
        serial=seen.serial,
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
        "watching": sorted(names_of(player.watching)),
        "graveyard": sorted(names_of(player.graveyard)),
        "places": player.places,
        "field": [_place_position(place) for place in player.field],
        "moves": sorted(player.moves),
    }


def _place_position(place: PlaceView) -> dict[str, Any]:
    return {
        "card": name_of(place.card),
        "threat": place.threat,
        "exposed": place.exposed,
        "token": place.token,
        "markers": place.markers,
        "wounds": place.wounds,
        "poisoned": place.poisoned,
        "evolutions": [evolution.card.id for evolution in place.evolutions],
        "strength": place.stats.strength if place.stats else None,
        "life": place.stats.life if place.stats else None,
        "keywords": sorted(place.stats.keywords) if place.stats else [],
    }
