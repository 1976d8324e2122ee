"""Amber Card's zones."""

from collections.abc import Sequence
from typing import Any

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, gettext_lazy

from games.engine.amber.forecast import Forecast, forecast
from games.engine.amber.state import CABAL_PLACES
from games.engine.amber.views import PlayerView, View
from games.engine.card import Card
from games.engine.protocol import SEAT_NAMES
from games.tables.amber.life import last_combat
from games.tables.amber.offers import drawn_text, offers_by_place, prompt, why_not
from games.tables.amber.places import empty_place, render_blows, render_place
from games.tables.parts import as_html, render_part
from games.tables.players import decision, pile, player_bar
from games.tables.reader import Reader
from games.tables.slots import Offer, Slot, render_row, render_slot
from games.tables.wording import numeral

_Offers = dict[str, list[Offer]]

_RESTING: Any = gettext_lazy("Back from the Graveyard. It can be played from its owner’s next turn.")


def board(reader: Reader) -> dict[str, Any]:
    view: View = reader.view
    offers = offers_by_place(reader)
    ahead = forecast(view) if reader.is_playing else None
    columns = range(max(max(player.places, len(player.field)) for player in view.players))
    near, far = view.players[reader.near], view.players[reader.far]
    blows = [render_blows(reader, ahead, index) for index in columns]
    return {
        "bout": view.bout,
        "phase": as_html(view.phase),
        "near_bar": _bar(reader, near, ahead),
        "far_bar": _bar(reader, far, ahead),
        "near": _side(reader, near, columns, ahead, offers),
        "far": _side(reader, far, columns, ahead, offers),
        "blows": mark_safe("".join(blows)),
        "last_combat": last_combat(reader),
        "drawn": _drawn(reader, view.players[view.turn]),
        "decision": decision(reader, prompt(reader), offers[""], drawn_text(reader)),
    }


def piles(reader: Reader, seat: int) -> dict[str, tuple[str, Sequence[Card | None]]]:
    player: PlayerView = reader.view.players[seat]
    return {
        "graveyard": (gettext("Graveyard"), player.graveyard[::-1]),
        "ohr": (gettext("Ôhr reserve"), player.ohr[::-1]),
    }


def _bar(reader: Reader, player: PlayerView, ahead: Forecast | None) -> SafeString:
    seat = player.seat
    after = ahead.life[seat] if ahead else player.life
    return player_bar(
        reader,
        seat,
        life=as_html(numeral(player.life)),
        life_after=after != player.life and as_html(numeral(after)),
        first=seat == reader.view.first,
        deck=as_html(player.deck),
        **pile(reader, seat, "ohr", player.ohr),
        **pile(reader, seat, "graveyard", player.graveyard),
    )


def _drawn(reader: Reader, mover: PlayerView) -> str:
    return render_row(reader, "drawn", mover.drawn, "lit" * reader.is_to_move) if reader.is_playing else ""


def _side(
    reader: Reader, player: PlayerView, columns: range, ahead: Forecast | None, offers: _Offers
) -> SafeString:
    seat, letter = player.seat, SEAT_NAMES[player.seat]
    fates = ahead.fates[seat] if ahead else [None] * len(player.field)
    places = [
        render_place(reader, key := f"{letter}{number}", place, fate, offers[key])
        for number, (place, fate) in enumerate(zip(player.field, fates, strict=True), 1)
    ]
    if seat == reader.seat and player.drawn and player.drawn[0] and player.drawn[0].kind == "ally":
        places += [empty_place(reader, offer) for offer in offers[""] if offer.move.startswith("play")]
    places += [empty_place(reader, missing=index >= player.places) for index in columns[len(places) :]]
    return render_part(
        reader,
        "amber/side",
        seat=seat,
        name=as_html(reader.address(seat)),
        where="near" if seat == reader.near else "far",
        places=mark_safe("".join(places)),
        artefacts=_offering(reader, f"artefact-{seat}", player.artefacts, f"{letter}:", offers),
        cabal=_cabal(reader, player, offers),
        free_cabal=range(CABAL_PLACES - len(player.cabal) - len(player.returning)),
    )


def _cabal(reader: Reader, player: PlayerView, offers: _Offers) -> SafeString:
    zone = f"cabal-{player.seat}"
    returning = render_row(reader, f"returning-{player.seat}", player.returning, "dim", _RESTING)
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
        playable = not note if notes else bool(own)
        look = "lit" if playable else "dim" * bool(note and reader.is_to_move)
        slots.append(render_slot(reader, card, Slot(f"{zone}-{index}", look, note=note, offers=own)))
    return mark_safe("".join(slots))
