"""Amber Card's zones."""

from collections.abc import Sequence
from typing import Any

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from games.engine.amber.forecast import Forecast, forecast
from games.engine.amber.state import CABAL_PLACES
from games.engine.amber.views import PlayerView, View
from games.engine.card import Card
from games.engine.protocol import SEAT_NAMES
from games.tables.amber.offers import offers_by_place, prompt, why_not
from games.tables.amber.places import blow_forecast, render_place
from games.tables.players import player_bar
from games.tables.reader import Reader
from games.tables.slots import Offer, Slot, render_row, render_slot

_Offers = dict[str, list[Offer]]


def board(reader: Reader) -> dict[str, Any]:
    view: View = reader.view
    offers = offers_by_place(reader)
    ahead = forecast(view) if reader.is_playing else None
    columns = range(max(max(player.places, len(player.field)) for player in view.players))
    mover = view.players[view.turn]
    return {
        "bout": view.bout,
        "phase": view.phase,
        "near": _side(reader, view.players[reader.near], columns, ahead, offers),
        "far": _side(reader, view.players[reader.far], columns, ahead, offers),
        "blows": [
            [blow_forecast(reader, ahead, seat, index) if ahead else "" for seat in (reader.far, reader.near)]
            for index in columns
        ],
        "drawn": render_row(reader, "drawn", mover.drawn, "lit" * reader.is_to_move)
        if reader.is_playing
        else "",
        "prompt": prompt(reader),
        "offers": offers[""],
    }


def piles(reader: Reader, seat: int) -> dict[str, tuple[str, Sequence[Card | None]]]:
    player: PlayerView = reader.view.players[seat]
    return {
        "graveyard": (gettext("Graveyard"), player.graveyard[::-1]),
        "ohr": (gettext("Ôhr reserve"), player.ohr[::-1]),
    }


def _side(
    reader: Reader, player: PlayerView, columns: range, ahead: Forecast | None, offers: _Offers
) -> dict[str, Any]:
    seat, letter = player.seat, SEAT_NAMES[player.seat]
    fates = ahead.fates[seat] if ahead else [None] * len(player.field)
    places: list[dict[str, Any]] = [
        {"card": render_place(reader, key := f"{letter}{number}", place, fate, offers[key])}
        for number, (place, fate) in enumerate(zip(player.field, fates, strict=True), 1)
    ]
    places += [{"missing": index >= player.places} for index in columns[len(places) :]]
    if seat == reader.seat and player.drawn and player.drawn[0] and player.drawn[0].kind == "ally":
        for offer in offers[""]:
            if offer.move.startswith("play"):
                places[len(player.field)]["offer"] = offer
    return {
        **player_bar(reader, seat),
        "first": seat == reader.view.first,
        "life": player.life,
        "life_after": ahead.life[seat] if ahead else player.life,
        "ohr": len(player.ohr),
        "deck": player.deck,
        "graveyard": len(player.graveyard),
        "places": places,
        "artefacts": _offering(reader, f"artefact-{seat}", player.artefacts, f"{letter}:", offers),
        "cabal": _cabal(reader, player, offers),
        "free_cabal": range(CABAL_PLACES - len(player.cabal) - len(player.returning)),
    }


def _cabal(reader: Reader, player: PlayerView, offers: _Offers) -> SafeString:
    zone = f"cabal-{player.seat}"
    resting = gettext("Back from the Graveyard. It can be played from its owner’s next turn.")
    returning = render_row(reader, f"returning-{player.seat}", player.returning, "dim", resting)
    if player.seat != reader.seat or not reader.is_playing:
        return render_row(reader, zone, player.cabal) + returning
    cards = [card for card in player.cabal if card]
    return (
        _offering(reader, zone, cards, "cabal ", offers, [why_not(reader, player, card) for card in cards])
        + returning
    )


def _offering(
    reader: Reader,
    zone: str,
    cards: Sequence[Card],
    prefix: str,
    offers: _Offers,
    notes: Sequence[str] | None = None,
) -> SafeString:
    """A row of cards, each with the offers that are filed under the prefix and its id."""
    slots = []
    for index, card in enumerate(cards):
        own = tuple(offer._replace(repeat=card in cards[:index]) for offer in offers[prefix + card.id])
        note = notes[index] if notes else ""
        look = "lit" if own or (notes and not note) else "dim" * bool(note and reader.is_to_move)
        slots.append(render_slot(reader, card, Slot(f"{zone}-{index}", look, note=note, offers=own)))
    return mark_safe("".join(slots))
