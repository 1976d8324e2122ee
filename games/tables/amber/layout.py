"""Amber Card's zones."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext, gettext_lazy
from msgspec.structs import replace

from games.engine.amber.forecast import Forecast, forecast
from games.engine.amber.parts import Part, parts
from games.engine.amber.state import CABAL_PLACES
from games.engine.amber.views import PlayerView, View
from games.engine.card import Card
from games.engine.protocol import SEAT_NAMES
from games.tables.amber.blows import blows
from games.tables.amber.life import last_combat
from games.tables.amber.menu import menu
from games.tables.amber.pending import pending_slots, uses_note
from games.tables.amber.places import occupied_place
from games.tables.amber.prompts import buttons_by_place, drawn_text, prompt, why_not
from games.tables.players import player_bar
from games.tables.reader import Reader
from games.tables.rendering import render_cached
from games.tables.slots import MoveButton, Slot, slots_for
from games.tables.wording import numeral

_Buttons = dict[str, list[MoveButton]]

_RESTING: Any = gettext_lazy("It has just come to the Cabal, and can be played from its owner’s next turn.")


def board(reader: Reader) -> dict[str, Any]:
    view: View = reader.view
    buttons = buttons_by_place(reader)
    ahead = forecast(view) if reader.is_playing else None
    explained = parts(view)
    columns = range(max(max(player.places, len(player.field)) for player in view.players))
    near, far = view.players[reader.near], view.players[reader.far]
    drawn = view.players[view.turn].drawn if reader.is_playing else ()
    return {
        "bout": view.bout,
        "phase": view.phase,
        "first": view.first,
        "near_bar": _bar(reader, near, ahead),
        "far_bar": _bar(reader, far, ahead),
        "sides": [_side(reader, each, explained[each.seat], columns, ahead, buttons) for each in (far, near)],
        "blows": [blows(reader, ahead, index) if ahead else ("", "") for index in columns],
        "last_combat": last_combat(reader),
        "drawn": slots_for(reader, "drawn", drawn, "lit" if reader.is_to_move else ""),
        "prompt": prompt(reader),
        "detail": drawn_text(reader),
        "buttons": buttons[""],
        "menu": menu(reader),
    }


def piles(reader: Reader, seat: int) -> dict[str, tuple[str, Sequence[Card | None]]]:
    player: PlayerView = reader.view.players[seat]
    return {
        "graveyard": (gettext("Graveyard"), player.graveyard[::-1]),
        "ohr": (gettext("Ôhr reserve"), player.ohr[::-1]),
    }


def _bar(reader: Reader, player: PlayerView, ahead: Forecast | None) -> dict[str, Any]:
    seat = player.seat
    after = ahead.life[seat] if ahead else player.life
    return {
        **player_bar(reader, seat),
        "standing": render_cached("amber/life", seat=seat, life=numeral(player.life), after=numeral(after)),
        "counts": render_cached(
            "amber/counts",
            seat=seat,
            deck=player.deck,
            ohr=len(player.ohr),
            ohr_url=reader.pile_url(seat, "ohr"),
            graveyard=len(player.graveyard),
            graveyard_url=reader.pile_url(seat, "graveyard"),
        ),
    }


def _side(
    reader: Reader,
    player: PlayerView,
    explained: list[tuple[Part, ...]],
    columns: range,
    ahead: Forecast | None,
    buttons: _Buttons,
) -> dict[str, Any]:
    seat, letter = player.seat, SEAT_NAMES[player.seat]
    fates = ahead.fates[seat] if ahead else [None] * len(player.field)
    places = [
        occupied_place(reader, key := f"{letter}{number}", place, its_parts, fate, buttons[key])
        for number, (place, its_parts, fate) in enumerate(zip(player.field, explained, fates, strict=True), 1)
    ]
    lay_here = None
    if seat == reader.seat and player.drawn and player.drawn[0] and player.drawn[0].kind == "ally":
        lay_here = next((button for button in buttons[""] if button.move.startswith("play")), None)
    return {
        "seat": seat,
        "name": reader.address(seat),
        "where": "near" if seat == reader.near else "far",
        "places": places,
        "lay_here": lay_here,
        # True for a column that only the other Field has.
        "empty_places": [index >= player.places for index in columns[len(places) + bool(lay_here) :]],
        "artefacts": _artefacts(reader, player, buttons) + pending_slots(reader, player),
        "cabal": _cabal(reader, player, buttons),
        "free_cabal": range(CABAL_PLACES - len(player.cabal) - len(player.returning)),
    }


def _artefacts(reader: Reader, player: PlayerView, buttons: _Buttons) -> list[Slot]:
    slots = []
    for index, card in enumerate(player.artefacts):
        own = _on_copy(buttons[f"{SEAT_NAMES[player.seat]}:{card.id}"], player.artefacts, index)
        key = f"artefact-{player.seat}-{index}"
        note = uses_note(card, player.used, player.artefacts[:index].count(card))
        slots.append(Slot(reader.version_of(card), key, "lit" if own else "", note, own))
    return slots


def _cabal(reader: Reader, player: PlayerView, buttons: _Buttons) -> list[Slot]:
    zone = f"cabal-{player.seat}"
    returning = slots_for(reader, f"returning-{player.seat}", player.returning, "dim", _RESTING)
    if player.seat != reader.seat or not reader.is_playing:
        return slots_for(reader, zone, player.cabal) + returning
    slots = []
    for index, card in enumerate(player.cabal):
        assert card
        obstacle = why_not(reader, player, card)
        css_class = "lit" if not obstacle else "dim" if reader.is_to_move else ""
        own = _on_copy(buttons[f"cabal {card.id}"], player.cabal, index)
        slots.append(Slot(reader.version_of(card), f"{zone}-{index}", css_class, obstacle, own))
    return slots + returning


def _on_copy(buttons: list[MoveButton], cards: Sequence[Card | None], index: int) -> tuple[MoveButton, ...]:
    """Marks a card's buttons as duplicates if an earlier copy of it has them too."""
    return tuple(replace(button, duplicate=cards[index] in cards[:index]) for button in buttons)
