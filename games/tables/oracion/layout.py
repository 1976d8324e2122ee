"""Oracion's zones."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext, gettext_lazy

from games.engine.card import Card
from games.engine.oracion.actions import actions_on
from games.engine.oracion.outlook import Outlook, outlook
from games.engine.oracion.rounds import DEATHS_TO_LOSE
from games.engine.oracion.views import CreatureView, PlayerView, View
from games.tables.oracion.duel import coming_duel, duel_sides
from games.tables.oracion.others import others, small_corner, title_of_rival
from games.tables.oracion.parts import render_throw, slots_beside, waiting_parts
from games.tables.oracion.prompts import card_button, plain_buttons, prompt, why_not
from games.tables.players import player_bar
from games.tables.reader import Reader
from games.tables.rendering import render_cached
from games.tables.slots import Slot, slots_for

_FIGHTS = (gettext_lazy("first fight"), gettext_lazy("second fight"), gettext_lazy("fought twice"))


def board(reader: Reader) -> dict[str, Any]:
    view: View = reader.view
    ahead = outlook(view, reader.near)
    odds = ahead.odds if reader.is_playing else None
    near, far = view.players[reader.near], view.players[reader.far]
    # O28: a player who is out still sees their own hand.
    holder = view.players[min(reader.viewer)] if len(reader.viewer) == 1 else near
    return {
        "round": view.round,
        "others": [_bar(reader, each) | small_corner(reader, each, ahead) for each in others(reader)],
        "near_bar": _bar(reader, near),
        "far_bar": _bar(reader, far),
        "held": _hand(reader, far, ahead),
        "near": _corner(reader, near, ahead, "near"),
        "far": _corner(reader, far, ahead, "far"),
        "odds": odds and coming_duel(reader, odds, ahead.fate),
        "last_duel": None if odds else _last_duel(reader),
        "prompt": prompt(reader),
        "buttons": plain_buttons(reader),
        "hand": _hand(reader, holder, ahead),
        "hand_seat": holder.seat,
    }


def piles(reader: Reader, seat: int) -> dict[str, tuple[str, Sequence[Card | None]]]:
    return {"discard": (gettext("Discard pile"), reader.view.players[seat].discard[::-1])}


def _last_duel(reader: Reader) -> list[dict[str, Any]]:
    """Returns the sides of the last duel, unless a round has ended without one since."""
    for stored in reversed(reader.game.recent):
        events = reader.events(stored)
        if any(event.kind in ("roll", "round", "death") for event in events):
            return duel_sides(reader, events)
    return []


def _bar(reader: Reader, player: PlayerView) -> dict[str, Any]:
    seat, url = player.seat, reader.pile_url(player.seat, "discard")
    counts = {"hand": len(player.hand), "deck": player.deck, "discard": len(player.discard)}
    return {
        **player_bar(reader, seat),
        "standing": render_cached("oracion/deaths", seat=seat, deaths=player.deaths, most=DEATHS_TO_LOSE),
        "counts": render_cached("oracion/counts", seat=seat, url=url, **counts),
    }


def _corner(reader: Reader, player: PlayerView, ahead: Outlook, where: str) -> dict[str, Any]:
    seat, creature = player.seat, player.creature
    attack = ahead.sides.get(seat) if reader.is_playing else None
    pursuer = reader.view.rivals.index(seat)
    parts = attack.parts if attack else waiting_parts(player)
    actions = actions_on(player, reader.view.players[pursuer]) if reader.is_playing else ()
    silenced = attack.silenced if attack else ()
    enemy_silenced = ahead.sides[pursuer].silenced if attack and pursuer in ahead.sides else ()
    idle = [card for card in actions if card in (silenced if card in player.actions else enemy_silenced)]
    side: dict[str, Any] = {
        "seat": seat,
        "where": where,
        "name": reader.address(seat) if where == "near" else title_of_rival(reader),
        "buildings": slots_beside(reader, f"building-{seat}", player.buildings, parts, player.uses, silenced),
        "actions": slots_beside(reader, f"action-{seat}", actions, parts, silenced=idle),
        "throw": render_throw(reader, seat, attack) if attack else "",
    }
    if creature:
        css_class = "veiled" if creature.face_down else ""
        stack = (creature.under, *creature.tools) if creature.under else creature.tools
        side["creature"] = Slot(reader.version_of(creature.card), f"creature-{seat}", css_class)
        side["tools"] = slots_beside(reader, f"tool-{seat}", stack, parts, player.uses, silenced)
    if reader.is_playing:
        side["standing"] = _standing(creature) if creature else ""
        side["promised"] = _names(reader, [effect.cause for effect in player.next_round])
    return side


def _hand(reader: Reader, player: PlayerView, ahead: Outlook) -> list[Slot]:
    note = gettext("Taken back. It joins the hand when this round ends.") if player.returning else ""
    returning = slots_for(reader, f"returning-{player.seat}", player.returning, "dim", note)
    return _held(reader, player, ahead) + returning


def _held(reader: Reader, player: PlayerView, ahead: Outlook) -> list[Slot]:
    if player.shown and player.is_hidden:
        return _partly_shown(reader, player)
    if player.seat != reader.seat or not reader.is_playing:
        return slots_for(reader, f"hand-{player.seat}", player.hand)
    if player.place:
        return slots_for(
            reader, f"hand-{player.seat}", player.hand, "dim", gettext("You are out of this game.")
        )
    slots = []
    waiting = "" if reader.is_to_move else gettext("It is not your turn.")
    for index, card in enumerate(player.hand):
        assert card
        copy = player.hand[:index].count(card)
        version, key = reader.version_of(card), f"hand-{card.id}-{copy}"
        if waiting:
            slots.append(Slot(version, key, note=waiting))
        elif button := card_button(reader, card, ahead, duplicate=copy > 0):
            slots.append(Slot(version, key, "lit", buttons=(button,)))
        else:
            slots.append(Slot(version, key, "dim", why_not(reader, card, ahead)))
    return slots


def _partly_shown(reader: Reader, player: PlayerView) -> list[Slot]:
    """Puts the shown cards first, face up, wherever they lie and whichever card was deployed (H2)."""
    if player.creature and player.creature.face_down:
        css_class, note = "dim", gettext("Shown. It is in the hand, unless it has just been deployed.")
    else:
        css_class, note = "", gettext("Shown, and still in the hand.")
    shown = slots_for(reader, f"shown-{player.seat}", player.shown, css_class, note)
    return shown + slots_for(reader, f"hand-{player.seat}", player.hand[len(shown) :])


def _standing(creature: CreatureView) -> str:
    if creature.face_down:
        return gettext("face down")
    if creature.stand_in:
        return gettext("stand-in")
    return str(_FIGHTS[creature.fights])


def _names(reader: Reader, cards: Sequence[Card]) -> str:
    return ", ".join(dict.fromkeys(reader.card_name(card.id) for card in cards))
