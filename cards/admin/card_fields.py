"""The fields of the card form. They take any text: `cards.review` judges the card as a whole."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.forms.utils import flatatt
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from cards.admin.labels import word_label
from cards.admin.offers import Offer
from cards.exchange.columns import LISTS, NUMBERS
from cards.faces.pictures import MOST_MEGABYTES
from cards.glass import LONGEST_LINE
from cards.spec.validation import LONGEST_FLAVOUR, LONGEST_ID, LONGEST_NAME, MOST_DICE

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
}
_LABELS = {"fits": "Fits only", "traits": "Keywords", "attach": "Goes on", "if": "Only if", "per": "Times"}
_HELP = {
    "id": "It never changes. Left empty, it is made from the name.",
    "picture": "Type a few letters, as in “wolf”, or a line, as in “glass:bow-window moon wolf/white”.",
    "dice": f"Up to {MOST_DICE} of d6, d10 and d20, as in 1d20+2d6.",
    "fits": "With none ticked, it fits any Creature.",
}
_EMPTY = {
    "when": "Add an ability…",
    "if": "No condition",
    "per": "Once",
    "element": "Any",
    "attach": "Your side, by default",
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
    in_ability = column.startswith("ability_")
    name = column.rpartition("_")[2] if in_ability else column
    if name in _TEXTS:
        return _text_field(name)
    label = "Only of element" if in_ability and name == "element" else _LABELS.get(name, name.capitalize())
    if name in NUMBERS:
        return _number_field(label, offer)
    offered = offer if isinstance(offer, tuple) else ()
    choices = [(word, word_label(name, word)) for word in dict.fromkeys((*offered, *value.split()))]
    return forms.Field(
        required=False, label=label, help_text=_HELP.get(name, ""), widget=_chooser(column, name, choices)
    )


def upload_fields() -> dict[str, forms.Field]:
    return {
        "upload": forms.CharField(required=False, widget=forms.HiddenInput),
        "file": forms.Field(
            required=False,
            label="Or upload a picture",
            help_text=f"PNG, JPEG, WebP or GIF, up to {MOST_MEGABYTES} MB.",
            widget=forms.FileInput(
                {"accept": "image/png,image/jpeg,image/webp,image/gif", "data-most-megabytes": MOST_MEGABYTES}
            ),
        ),
        "drop_upload": forms.BooleanField(required=False, label="Remove the uploaded picture"),
    }


def _text_field(name: str) -> forms.Field:
    label, longest = _TEXTS[name]
    attributes = {"maxlength": str(longest), "autocomplete": "off"}
    if name == "picture":
        attributes["list"] = "subjects"
    elif "_" in name:
        attributes["lang"] = name.rpartition("_")[2]
    return forms.Field(
        required=False, label=label, help_text=_HELP.get(name, ""), widget=forms.TextInput(attributes)
    )


def _number_field(label: str, offer: Offer) -> forms.Field:
    if not isinstance(offer, range):
        return forms.Field(required=False, label=label, widget=forms.NumberInput)
    widget = forms.NumberInput({"min": offer[0], "max": offer[-1]})
    return forms.Field(required=False, label=label, help_text=f"{offer[0]} to {offer[-1]}", widget=widget)


def _chooser(column: str, name: str, choices: Sequence[tuple[str, str]]) -> forms.Widget:
    if column in LISTS:
        return forms.CheckboxSelectMultiple(choices=choices)
    if column in _RADIOS:
        return forms.RadioSelect(choices=choices)
    return _QuickSelect(choices=[("", _EMPTY.get(name, "Choose…")), *choices])
