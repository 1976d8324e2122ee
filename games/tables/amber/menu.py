"""Moves that name more than one card on the table. They are offered in a list, under their rules text."""

from typing import NamedTuple

from django.utils.translation import gettext
from msgspec.structs import replace

from cards.text import rules_text
from games.engine.amber.choices import Named, parse
from games.engine.card import Card
from games.engine.protocol import SEAT_NAMES
from games.tables.reader import Reader
from games.tables.slots import MoveButton
from oracion_site.web.translated import cached_by_language

_PILES = ("deck:", "graveyard:")


class Section(NamedTuple):
    """One mode of one card."""

    title: str
    text: str
    buttons: list[MoveButton]


def is_in_menu(named: Named) -> bool:
    in_a_pile = named.target.startswith(_PILES)
    return named.verb == "activate" or in_a_pile or bool(named.mode or named.partner or named.sacrifice)


def menu(reader: Reader) -> list[Section]:
    sections: dict[tuple[str, str, str, int | None], Section] = {}
    for move in reader.moves:
        if is_in_menu(named := parse(move)):
            key = named.verb, named.card, named.origin, named.mode
            if key not in sections:
                text = plan_text(reader.cards.card(named.card), named.verb, named.mode)
                title = (
                    card_at(reader, named.origin, named.card)
                    if named.origin
                    else reader.card_name(named.card)
                )
                sections[key] = Section(title, text, [])
            button = MoveButton(move, _label(reader, named), describe_choice(reader, named))
            sections[key].buttons.append(button)
    return list(sections.values())


def _label(reader: Reader, named: Named) -> str:
    """A card in a pile is not on the table to be looked at, so its label says what it is."""
    label = choices_in(reader, named)
    if named.target.startswith(_PILES):
        card = reader.cards.card(named.target.partition(":")[2])
        numbers = f" {card.strength}/{card.life}" if card.kind == "ally" else ""
        return f"{label}{numbers} · {card.cost} Ôhr. {rules_of(card)}"
    return label or (gettext("Choose this") if named.mode else describe_choice(reader, named))


@cached_by_language
def plan_text(card: Card, when: str, mode: int | None) -> str:
    rows = tuple(replace(row, mode=None) for row in card.rows.get(when, ()) if row.mode in (None, mode))
    return " ".join(rules_text(replace(card.spec, traits=(), abilities=rows), "amber"))


@cached_by_language
def rules_of(card: Card) -> str:
    return " ".join(rules_text(card.spec, "amber"))


def describe_choice(reader: Reader, named: Named) -> str:
    mode = gettext("choice %(number)s") % {"number": named.mode} if named.mode else ""
    details = ", ".join(filter(None, (mode, choices_in(reader, named))))
    values = {"card": reader.card_name(named.card), "choices": details}
    if not details:
        return gettext("Use %(card)s") % values
    if named.verb == "play":
        return gettext("Play %(card)s: %(choices)s") % values
    return gettext("Use %(card)s: %(choices)s") % values


def choices_in(reader: Reader, named: Named) -> str:
    found = [card_at(reader, named.target)] if named.target else []
    if named.partner:
        found.append(gettext("swap with %(card)s") % {"card": card_at(reader, named.partner)})
    if named.sacrifice:
        found.append(gettext("sacrifice %(card)s") % {"card": card_at(reader, named.sacrifice)})
    return ", ".join(found)


def card_at(reader: Reader, word: str, card_id: str = "") -> str:
    """Names what a move's word points at. A replay may show another position, where the place is empty."""
    if ":" in word:
        return reader.card_name(word.partition(":")[2])
    seat, number = SEAT_NAMES.index(word[0]), int(word[1:])
    there = [place.card.id for place in reader.view.players[seat].field[number - 1 : number] if place.card]
    card_id = card_id or next(iter(there), "")
    values = {"card": reader.card_name(card_id) if card_id else gettext("Threat"), "place": number}
    if seat == reader.seat:
        return gettext("%(card)s (your place %(place)s)") % values
    return gettext("%(card)s (enemy place %(place)s)") % values
