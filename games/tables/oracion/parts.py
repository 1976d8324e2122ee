"""Why a throw is what it is: the list of its parts, and a badge on each card that gives one."""

from collections.abc import Container, Sequence

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from cards.faces import render_die, render_symbol
from cards.models import CardVersion
from cards.text.words import label
from games.engine.card import Card
from games.engine.events import Throw
from games.engine.oracion.dice import LEAST_SIDES
from games.engine.oracion.outlook import Side
from games.engine.oracion.parts import Part
from games.engine.oracion.state import Uses
from games.engine.oracion.views import PlayerView
from games.tables.oracion.duel import dice_html, throw_html
from games.tables.oracion.round_effects import limits_of, what_it_does
from games.tables.reader import Reader
from games.tables.rendering import render
from games.tables.slots import Slot
from games.tables.wording import numeral, signed
from oracion_site.web.translated import cached_by_language

_REASONS = {"creature": _("its own dice"), "advantage": _("type advantage"), "stand-in": _("stand-in")}
# What the dice of a throw do not show, in the order in which it is said.
_REMARKS = {
    "prevent-death": _("cannot die"),
    "uncounted-death": _("its death does not count"),
    "silence": _("silenced"),
    "advantage": _("advantage: one more d6"),
    "open": _("open dice roll on"),
    "reroll": _("rerolls %(face)s or less"),
    "explode": _("top faces roll again"),
    "win-ties": _("wins ties"),
}
_SYMBOLS = {"prevent-death": "heart", "uncounted-death": "shield"}


class Badge(Struct, frozen=True):
    """What a card beside a Creature adds to its throw, or takes from it."""

    parts: tuple[Part, ...]
    uses: int = 0  # How many it has left, if they are limited.
    template_name = "games/oracion/badge.jinja"

    @property
    def amounts(self) -> list[SafeString]:
        amounts = [amount for part in self.parts if (amount := _amount(part))]
        if self.uses:
            amounts.append(format_html("{}{}", render_symbol("hourglass", gettext("Uses left")), self.uses))
        return amounts

    @property
    def is_harmful(self) -> bool:
        return any(part.amount < 0 or part.word in ("cancel-die", "shrink") for part in self.parts)


def slots_beside(
    reader: Reader,
    zone: str,
    cards: Sequence[Card],
    parts: Sequence[Part],
    uses: Sequence[Uses] = (),
    silenced: Container[Card] = (),
) -> list[Slot]:
    """Returns a slot for each card, with its badge. Copies of a card share its parts out."""
    slots = []
    for index, card in enumerate(cards):
        given = [part for part in parts if part.card is card and part.counts]
        copy, copies = cards[:index].count(card), cards.count(card)
        share = tuple(given[copy * len(given) // copies : (copy + 1) * len(given) // copies])
        left = [each.left for each in uses if each.card is card][copy:] if card.uses else ()
        badge = Badge(share, *left[:1]) if share or left else None
        css_class, note = (
            ("dim", gettext("An ability of this card is switched off.")) if card in silenced else ("", "")
        )
        slots.append(Slot(reader.version_of(card), f"{zone}-{index}", css_class, note, marks=badge))
    return slots


def waiting_parts(player: PlayerView) -> tuple[Part, ...]:
    """Returns the strength that the last round has left to a Creature whose throw is not known yet."""
    return tuple(
        Part(effect.cause, "strength", effect.amount)
        for effect in player.this_round
        if effect.row.do == "strength" and not effect.row.element
    )


def render_throw(reader: Reader, seat: int, side: Side) -> SafeString:
    """Renders a throw as a button, and the list of its parts that the button opens."""
    versions = tuple([reader.cards.versions[part.card.id] for part in side.parts])
    return _render_throw(seat, side.throw, side.parts, versions)


@cached_by_language  # A move changes at most one of the two throws, as a rule.
def _render_throw(
    seat: int, throw: Throw, parts: tuple[Part, ...], versions: tuple[CardVersion, ...]
) -> SafeString:
    words = {part.word for part in parts if part.counts and not _switches_off_cards(part)}
    if throw.stops:
        words.add("open")
    return render(
        "oracion/throw",
        seat=seat,
        throw=throw_html(throw),
        remarks=[remark % {"face": throw.reroll} for word, remark in _REMARKS.items() if word in words],
        parts=zip(parts, versions, map(_reason, parts), map(_amount, parts), strict=True),
    )


def _reason(part: Part) -> str:
    if part.word in _REASONS:
        return capfirst(str(_REASONS[part.word]))
    kind = gettext("Ability") if part.card.kind == "creature" else label(part.card.kind)
    assert part.row
    if _switches_off_cards(part):
        switched_off = gettext("Abilities are switched off.")
        return f"{kind} · {switched_off} {limits_of(part.row)}".strip()
    return kind if part.word in ("dice", "strength") else f"{kind} · {what_it_does(part.row, part.amount)}"


def _switches_off_cards(part: Part) -> bool:
    return part.row is not None and part.row.target.endswith("-cards")


def _amount(part: Part) -> SafeString:
    match part.word:
        case "creature" if part.attack.dice:
            return dice_html(part.attack)
        case "creature":
            return mark_safe(signed(part.attack.constant))
        case "advantage" | "dice":
            return format_html("+{}", dice_html(part.attack) or 0)
        case "grow" if part.row and part.row.to in LEAST_SIDES:
            return format_html("↑{}", render_die(LEAST_SIDES[part.row.to]))
        case "grow" | "shrink":
            return mark_safe("↑" if part.word == "grow" else "↓")
        case "cancel-die" if part.attack.dice:
            return format_html("−{}", dice_html(part.attack))
        case "strength":
            return mark_safe(signed(part.amount))
        case "fix-total" | "stand-in":
            return mark_safe(f"= {numeral(part.amount)}")
        case word if word in _SYMBOLS:
            return render_symbol(_SYMBOLS[word], str(_REMARKS[word]))
    return mark_safe("")
