"""The fields of the card form. They take any text: `cards.catalogue.review` judges the card as a whole."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.forms.utils import flatatt
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from cards.admin.labels import word_label
from cards.admin.offers import Offer
from cards.exchange.columns import NUMBERS, ability_field
from cards.glass import LONGEST_LINE
from cards.spec.filters import FILTER_FIELDS, NOT
from cards.spec.validation import LONGEST_FLAVOUR, LONGEST_ID, LONGEST_NAME, LONGEST_TAG, MOST_DICE, MOST_TAGS

TICKED = ("traits", "fits")  # These have a box for each word.

_LONGEST_FILTER = len(NOT) + LONGEST_TAG
_TEXTS = {
    "name_en": ("Name", LONGEST_NAME),
    "name_cs": ("Czech name", LONGEST_NAME),
    "name_fr": ("French name", LONGEST_NAME),
    "flavour_en": ("Flavour", LONGEST_FLAVOUR),
    "flavour_cs": ("Czech flavour", LONGEST_FLAVOUR),
    "flavour_fr": ("French flavour", LONGEST_FLAVOUR),
    "id": ("Id", LONGEST_ID),
    "picture": ("OpenMoji subject, or stained-glass line", LONGEST_LINE),
    "dice": ("Dice", 40),
    "tags": ("Tags", MOST_TAGS * (LONGEST_TAG + 2)),
    "tag": ("The ability’s tag", LONGEST_TAG),
    "token": ("Token", 80),
    "filter": ("Only targets that are", _LONGEST_FILTER),
    "if_filter": ("The condition asks for", _LONGEST_FILTER),
    "per_filter": ("Counting only", _LONGEST_FILTER),
    "of_filter": ("Watching only", _LONGEST_FILTER),
}
_SUGGESTIONS = {"picture": "subjects", "tags": "tags", "tag": "tags"} | dict.fromkeys(
    FILTER_FIELDS, "filters"
)
_LABELS = {
    "fits": "Fits only",
    "traits": "Keywords",
    "attach": "Goes on",
    "if": "Only if",
    "per": "Times",
    "of": "The trigger watches",
    "up_to": "At random, up to",
    "pay": "Price",
}
_HELP = {
    "id": "It never changes. Left empty, it is made from the name.",
    "picture": "Type a few letters, as in “wolf”, or a line, as in “glass:bow-window moon wolf/white”.",
    "dice": f"Up to {MOST_DICE} of d6, d10 and d20, as in 1d20+2d6.",
    "fits": "With none ticked, it fits any Creature.",
    "tags": f"Up to {MOST_TAGS} words that filters can ask for, with spaces between. You may coin new ones.",
    "token": "Strength and life, then any tags and keywords, as in “1/1 beast flying”.",
    "mode": "Abilities with the same number form one choice.",
    **dict.fromkeys(FILTER_FIELDS, f"A tag, element, kind or keyword, perhaps after “{NOT}”."),
}
_EMPTY = {
    "when": "Add an ability…",
    "if": "No condition",
    "per": "Once",
    "element": "Any",
    "attach": "Your side, by default",
    "of": "This card",
    "up_to": "Not random",
    "until": "As usual",
    "delay": "At once",
    "uses": "No limit",
    "mode": "In every mode",
    "pay": "Free",
}
_RADIOS = ("kind", "element", "rarity")


class _QuickSelect(forms.Select):
    """Django renders a template for each option, and this form has hundreds to render at each keystroke."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        choices = ((word, " selected" if word == value else "", text) for word, text in self.choices)
        options = format_html_join("", '<option value="{}"{}>{}</option>', choices)
        return format_html('<select name="{}"{}>{}</select>', name, flatatt(attrs or {}), options)


def cell_field(column: str, offer: Offer, value: str) -> forms.Field:
    """`value` is among the choices even if it is not offered, so that its error has something to point at."""
    name = ability_field(column)
    label = "Only of element" if name == "element" != column else _LABELS.get(name, name.capitalize())
    help_text = _HELP.get(name, "")
    if name in _TEXTS:
        label, longest = _TEXTS[name]
        widget = _text_input(name, longest)
    elif name not in NUMBERS or isinstance(offer, tuple):
        offered = offer if isinstance(offer, tuple) else ()
        widget = _chooser(column, name, dict.fromkeys((*offered, *value.split())))
    elif offer:
        help_text = f"{offer[0]} to {offer[-1]}"
        widget = forms.NumberInput({"min": offer[0], "max": offer[-1]})
    else:
        help_text, widget = "", forms.NumberInput()
    return forms.Field(required=False, label=label, help_text=help_text, widget=widget)


def _text_input(name: str, longest: int) -> forms.Widget:
    attributes = {"maxlength": str(longest), "autocomplete": "off"}
    if name in _SUGGESTIONS:
        attributes["list"] = _SUGGESTIONS[name]
    elif "_" in name:
        attributes["lang"] = name.rpartition("_")[2]
    return forms.TextInput(attributes)


def _chooser(column: str, name: str, words: Iterable[str]) -> forms.Widget:
    choices = [(word, word_label(name, word)) for word in words]
    if column in TICKED:
        return forms.CheckboxSelectMultiple(choices=choices)
    if column in _RADIOS:
        return forms.RadioSelect(choices=choices)
    return _QuickSelect(choices=[("", _EMPTY.get(name, "Choose…")), *choices])
