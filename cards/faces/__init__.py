"""Card faces, the back, dice and symbols as HTML. static/css/card.css gives them their look."""

import re
from functools import lru_cache

from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext

from cards.faces.font_sizes import size_classes
from cards.faces.pictures import picture_url
from cards.models import CardVersion
from cards.spec.card import CatalogueCard
from cards.spec.dice import Attack, DiceError, format_attack, parse_attack
from cards.spec.validation import MOST_DICE
from cards.text import PHRASEBOOKS, card_terms, dice_text, rules_text
from cards.text.words import label
from oracion_site.web.translated import cached_by_language

BACK = mark_safe('<span class="card card-back"></span>')

_DECORATIVE = mark_safe('aria-hidden="true"')
_SPRITE = "symbols.svg"


def render_face(card: CatalogueCard) -> SafeString:
    """The face in the active language. A card that is not valid yet shows as much as makes sense."""
    name, flavour = card.name.in_language(get_language()), card.flavour.in_language(get_language())
    rules = " ".join(rules_text(card, card.game)) if card.game in PHRASEBOOKS else ""
    attack = _attack(card)
    context = {
        "card": card,
        "name": name,
        "rules": _in_bold(rules, card.game),
        "flavour": flavour,
        "sizes": size_classes(name, rules, flavour, strip=bool(attack) or card.kind == "ally"),
        "emblem": card.element or card.kind,
        "picture": picture_url(card),
        "attack": attack,
        "dice_text": dice_text(format_attack(attack)) if attack else "",
        "sprite": static(_SPRITE),
    }
    return mark_safe(render_to_string("cards/face.html", context).strip())


@cached_by_language  # A version never changes.
def version_face(version: CardVersion) -> SafeString:
    return render_face(version.spec)


@cached_by_language
def version_glossary(version: CardVersion) -> SafeString:
    """Renders the meanings of a stored card's keywords."""
    terms = card_terms(version.spec, version.spec.game)
    return mark_safe(render_to_string("cards/face_glossary.html", {"terms": terms}))


@cached_by_language
def render_die(sides: int, face: int | None = None, stop: int = 0) -> SafeString:
    """A die that has landed on `face`, or else one that shows its number of sides, and any stop."""
    if stop:
        words = gettext("d%(sides)s, rolled again while it shows more than %(stop)s")
        description = words % {"sides": sides, "stop": stop}
    elif face is None:
        description = gettext("d%(sides)s") % {"sides": sides}
    else:
        description = gettext("%(face)s on a d%(sides)s") % {"sides": sides, "face": face}
    return format_html(
        '<svg class="die d{0}" viewBox="0 0 24 24" role="img" aria-label="{1}">'
        '<use href="{2}#blank-d{0}"/><text x="12" y="15.6">{3}</text>{4}</svg>',
        sides,
        description,
        static(_SPRITE),
        sides if face is None else face,
        mark_safe(render_to_string("cards/open_die.html", {"stop": stop}).strip()) if stop else "",
    )


def render_constant(attack: Attack) -> SafeString:
    """Renders the number that follows an attack's dice, or that is all of it."""
    number = f"{attack.constant:+}" if attack.dice else str(attack.constant)
    return format_html("<b>{}</b>", number.replace("-", "−")) if attack.constant else mark_safe("")


@lru_cache(maxsize=1024)
def render_symbol(name: str, description: str = "") -> SafeString:
    """A drawing from static/symbols.svg. Without a description it is hidden from screen readers."""
    role = format_html('role="img" aria-label="{}"', description) if description else _DECORATIVE
    return format_html('<svg class="symbol" {}><use href="{}#{}"/></svg>', role, static(_SPRITE), name)


def _in_bold(rules: str, game: str) -> str:
    """All of Oracion's rules text is bold (O3), and only the keywords of Amber Card's (A1)."""
    if not rules:
        return ""
    if not (keywords := PHRASEBOOKS[game].bold_words):
        return format_html("<b>{}</b>", rules)
    pattern = "|".join(re.escape(escape(label(keyword))) for keyword in keywords)
    return mark_safe(re.sub(rf"\b(?:{pattern})\b", r"<b>\g<0></b>", escape(rules)))


def _attack(card: CatalogueCard) -> Attack | None:
    try:
        attack = parse_attack(card.dice or "")
    except DiceError:
        return None
    return Attack.of(attack.each[:MOST_DICE], attack.constant)
