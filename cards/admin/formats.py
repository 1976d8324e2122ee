from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest

from cards.admin.confirming import ConfirmingAdmin, ConfirmingForm
from cards.catalogue.consequences import format_consequences
from cards.models import Card, CardSet, Format
from cards.spec.games import VOCABULARIES
from cards.spec.legality import Limits

_PERMANENT = (Format.OPEN, Format.STANDARD)
_NUMBERS = ("fewest_cards", "most_cards", "most_copies", "most_uncommons", "most_rares")


class _FormatForm(ConfirmingForm[Format]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if isinstance(banned := self.fields.get("banned"), forms.ModelMultipleChoiceField):
            banned.widget.can_add_related = False  # The card form is no pop-up.
            banned.queryset = Card.objects.filter(game=self.instance.game).only(
                "name_en", "name_cs", "name_fr"
            )
        if isinstance(sets := self.fields.get("sets"), forms.ModelMultipleChoiceField):
            sets.widget = forms.CheckboxSelectMultiple()
            sets.queryset = CardSet.objects.filter(game=self.instance.game)

    def clean(self) -> None:
        """Check that the format asks for no less than the rulebook does (O4, A4)."""
        super().clean()
        if not (game := self.cleaned_data.get("game") or self.instance.game):
            return
        sizes = VOCABULARIES[game].deck_sizes
        for field in ("fewest_cards", "most_cards"):
            if self.cleaned_data.get(field, sizes[0]) not in sizes:
                self.add_error(field, f"The rulebook allows decks of {sizes[0]} to {sizes[-1]} cards.")
        if self.cleaned_data.get("fewest_cards", sizes[0]) > self.cleaned_data.get("most_cards", sizes[-1]):
            self.add_error("most_cards", "This cannot be less than the fewest cards.")
        if self.cleaned_data.get("most_copies") == 0:
            self.add_error("most_copies", "No deck could be built. For no limit, leave this empty.")
        if self.instance.pk and not self.errors:
            chosen = self.cleaned_data
            limits = Limits(
                banned={card.slug for card in chosen["banned"]},
                sets={card_set.slug for card_set in chosen["sets"]},
                **{name: chosen[name] for name in _NUMBERS},
            )
            self.confirm(format_consequences(self.instance, limits))


@admin.register(Format)
class FormatAdmin(ConfirmingAdmin[Format]):
    form = _FormatForm
    list_display = ["name_en", "game", *_NUMBERS, "banned_count"]
    filter_horizontal = ["banned"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Format]:
        return super().get_queryset(request).annotate(banned_count=Count("banned")).order_by("game", "slug")

    def get_fields(self, request: HttpRequest, obj: Format | None = None) -> list[Any]:
        """Offer sets and banned cards only once the format is saved, and its game is known."""
        names = ["name_en", "name_cs", "name_fr", "slug", "game", *_NUMBERS]
        return [*names, "sets", "banned"] if obj else names

    def has_delete_permission(self, request: HttpRequest, obj: Format | None = None) -> bool:
        return not (obj and obj.slug in _PERMANENT) and super().has_delete_permission(request, obj)

    @admin.display(description="banned cards", ordering="banned_count")
    def banned_count(self, rules: Any) -> int:
        return int(rules.banned_count)
