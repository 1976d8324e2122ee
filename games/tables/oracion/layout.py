"""Oracion's zones."""

from collections.abc import Sequence
from typing import Any

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, gettext_lazy

from games.engine.card import Card
from games.engine.oracion.outlook import Outlook, Side, outlook
from games.engine.oracion.rounds import DEATHS_TO_LOSE
from games.engine.oracion.views import CreatureView, PlayerView, View
from games.tables.oracion.duel import coming_duel, duel_result, throw_html
from games.tables.oracion.offers import card_offer, plain_offers, prompt, why_not
from games.tables.parts import as_html, render_part
from games.tables.players import decision, pile, player_bar
from games.tables.reader import Reader
from games.tables.slots import Slot, render_row, render_slot

# Effects that a throw does not show.
_WARDS = {
    "silence": gettext_lazy("silenced"),
    "prevent-death": gettext_lazy("cannot die"),
    "uncounted-death": gettext_lazy("its death does not count"),
}
_FIGHTS = (gettext_lazy("first fight"), gettext_lazy("second fight"), gettext_lazy("fought twice"))


def board(reader: Reader) -> dict[str, Any]:
    view: View = reader.view
    ahead = outlook(view, reader.near)
    odds = ahead.odds if reader.is_playing else None
    near, far = view.players[reader.near], view.players[reader.far]
    return {
        "round": as_html(view.round),
        "near_bar": _bar(reader, near),
        "far_bar": _bar(reader, far, held=_hand(reader, far, ahead)),
        "near": _corner(reader, near, ahead, "near"),
        "far": _corner(reader, far, ahead, "far"),
        "odds": odds and coming_duel(reader, odds),
        "last_duel": None if odds else _last_duel(reader),
        "decision": decision(reader, prompt(reader), plain_offers(reader)),
        "hand": _hand(reader, near, ahead),
    }


def piles(reader: Reader, seat: int) -> dict[str, tuple[str, Sequence[Card | None]]]:
    return {"discard": (gettext("Discard pile"), reader.view.players[seat].discard[::-1])}


def _last_duel(reader: Reader) -> SafeString | None:
    """Unless a round has ended without one since."""
    for stored in reversed(reader.game.recent):
        events = reader.events(stored)
        if any(event.kind in ("roll", "round", "death") for event in events):
            return duel_result(reader, events)
    return None


def _bar(reader: Reader, player: PlayerView, held: str = "") -> SafeString:
    return player_bar(
        reader,
        player.seat,
        deaths=player.deaths,
        skulls=tuple(index < player.deaths for index in range(DEATHS_TO_LOSE)),
        held=held,
        hand=as_html(len(player.hand)),
        deck=as_html(player.deck),
        **pile(reader, player.seat, "discard", player.discard),
    )


def _corner(reader: Reader, player: PlayerView, ahead: Outlook, where: str) -> SafeString:
    seat, creature = player.seat, player.creature
    side: dict[str, Any] = {
        "name": as_html(reader.address(seat)),
        "buildings": render_row(reader, f"building-{seat}", player.buildings),
    }
    if creature:
        stack = (creature.under, *creature.tools) if creature.under else creature.tools
        side |= {
            "creature": render_slot(
                reader, creature.card, Slot(f"creature-{seat}", "veiled" * creature.face_down)
            ),
            "stack": render_row(reader, f"tool-{seat}", stack),
        }
    if reader.is_playing:
        side["standing"] = as_html(_standing(creature)) if creature else ""
        side["promised"] = as_html(_names(reader, [effect.cause for effect in player.next_round]))
        side |= _attack(reader, ahead.sides[seat]) if ahead.sides else {}
    return render_part(reader, "oracion/corner", seat=seat, where=where, **side)


def _hand(reader: Reader, player: PlayerView, ahead: Outlook) -> SafeString:
    cards = _held(reader, player, ahead)
    if not player.returning:
        return cards
    note = gettext("Taken back. It joins the hand when this round ends.")
    return cards + render_row(reader, f"returning-{player.seat}", player.returning, "dim", note)


def _held(reader: Reader, player: PlayerView, ahead: Outlook) -> SafeString:
    if player.seat != reader.seat or not reader.is_playing:
        return render_row(reader, f"hand-{player.seat}", player.hand)
    slots = []
    for index, card in enumerate(player.hand):
        assert card
        copy = player.hand[:index].count(card)
        key = f"hand-{card.id}-{copy}"
        if offer := card_offer(reader, card, ahead, repeat=copy > 0):
            slots.append(render_slot(reader, card, Slot(key, "lit", offers=(offer,))))
        else:
            slots.append(
                render_slot(
                    reader, card, Slot(key, "dim" * reader.is_to_move, note=why_not(reader, card, ahead))
                )
            )
    return mark_safe("".join(slots))


def _standing(creature: CreatureView) -> str:
    if creature.face_down:
        return gettext("face down")
    if creature.stand_in:
        return gettext("stand-in")
    return str(_FIGHTS[creature.fights])


def _attack(reader: Reader, side: Side) -> dict[str, Any]:
    throw = side.throw
    remarks = [
        side.advantage and throw.fixed is None and gettext("advantage: one more d6"),
        throw.reroll and gettext("rerolls %(face)s or less") % {"face": throw.reroll},
        throw.explode and gettext("top faces roll again"),
        throw.wins_ties and gettext("wins ties"),
        *(_WARDS[word] for word in sorted({effect.row.do for effect in side.effects} & _WARDS.keys())),
    ]
    return {"throw": throw_html(throw), "remarks": as_html(" · ".join(map(str, filter(None, remarks))))}


def _names(reader: Reader, cards: Sequence[Card]) -> str:
    return ", ".join(dict.fromkeys(reader.card_name(card.id) for card in cards))
