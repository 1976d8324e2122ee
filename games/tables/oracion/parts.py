"""Why a throw is what it is: the list of its parts, and a badge on each card that gives one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from cards.faces import render_symbol
from cards.models import CardVersion
from cards.text import PHRASEBOOKS
from cards.text.words import label
from games.engine.card import Card
from games.engine.events import Throw
from games.engine.oracion.outlook import Side
from games.engine.oracion.parts import Part
from games.tables.oracion.duel import dice_html, throw_html
from games.tables.reader import Reader
from games.tables.rendering import render
from games.tables.slots import Slot
from games.tables.wording import numeral, signed

_REASONS = {"creature": _("its own dice"), "advantage": _("type advantage"), "stand-in": _("stand-in")}
# What the dice of a throw do not show, in the order in which it is said.
_REMARKS = {
    "prevent-death": _("cannot die"),
    "uncounted-death": _("its death does not count"),
    "silence": _("silenced"),
    "advantage": _("advantage: one more d6"),
    "reroll": _("rerolls %(face)s or less"),
    "explode": _("top faces roll again"),
    "win-ties": _("wins ties"),
}
_SYMBOLS = {"prevent-death": "heart", "uncounted-death": "shield"}


@dataclass(frozen=True)
class Badge:
    """What a card beside a Creature adds to its throw, or takes from it."""

    parts: tuple[Part, ...]
    template_name = "games/oracion/badge.jinja"

    @property
    def amounts(self) -> list[SafeString]:
        return [amount for part in self.parts if (amount := _amount(part))]

    @property
    def is_harmful(self) -> bool:
        return any(part.amount < 0 or part.word == "cancel-die" for part in self.parts)


def slots_beside(reader: Reader, zone: str, cards: Sequence[Card], parts: Sequence[Part]) -> list[Slot]:
    """Returns a slot for each card, with its badge. Copies of a card share its parts out."""
    slots = []
    for index, card in enumerate(cards):
        given = [part for part in parts if part.card is card and part.counts]
        copy, copies = cards[:index].count(card), cards.count(card)
        share = tuple(given[copy * len(given) // copies : (copy + 1) * len(given) // copies])
        slots.append(Slot(reader.version_of(card), f"{zone}-{index}", marks=Badge(share) if share else None))
    return slots


def render_throw(reader: Reader, seat: int, side: Side) -> SafeString:
    """Renders a throw as a button, and the list of its parts that the button opens."""
    versions = tuple([reader.cards.versions[part.card.id] for part in side.parts])
    return _render_throw(seat, side.throw, side.parts, versions, reader.language)


@lru_cache(maxsize=1024)  # A move changes at most one of the two throws, as a rule.
def _render_throw(
    seat: int, throw: Throw, parts: tuple[Part, ...], versions: tuple[CardVersion, ...], language: str
) -> SafeString:
    words = {part.word for part in parts if part.counts}
    return render(
        "oracion/throw",
        seat=seat,
        throw=throw_html(throw),
        remarks=[remark % {"face": throw.reroll} for word, remark in _REMARKS.items() if word in words],
        parts=[_render_part(part, version, language) for part, version in zip(parts, versions, strict=True)],
    )


@lru_cache(maxsize=2048)
def _render_part(part: Part, version: CardVersion, language: str) -> SafeString:
    return render(
        "oracion/part",
        part=part,
        version=version,
        name=version.spec.name.in_language(language),
        reason=_reason(part),
        amount=_amount(part),
    )


def _reason(part: Part) -> str:
    if part.word in _REASONS:
        return capfirst(str(_REASONS[part.word]))
    kind = gettext("Ability") if part.card.kind == "creature" else label(part.card.kind)
    does = PHRASEBOOKS["oracion"].effects[part.word].does
    return f"{kind} · {does.say(part.amount)}" if does and part.word != "dice" else kind


def _amount(part: Part) -> SafeString:
    match part.word:
        case "creature":
            return dice_html(part.dice)
        case "advantage" | "dice":
            return format_html("+{}", dice_html(part.dice))
        case "cancel-die" if part.dice:
            return format_html("−{}", dice_html(part.dice))
        case "strength":
            return mark_safe(signed(part.amount))
        case "fix-total" | "stand-in":
            return mark_safe(f"= {numeral(part.amount)}")
        case word if word in _SYMBOLS:
            return render_symbol(_SYMBOLS[word], str(_REMARKS[word]))
    return mark_safe("")
