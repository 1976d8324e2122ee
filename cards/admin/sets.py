from typing import Any

from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest

from cards.admin.confirming import ConfirmingAdmin, ConfirmingForm
from cards.models import CardSet, CardVersion
from cards.spec.card import Words
from cards.spec.validation import set_problems


class _SetForm(ConfirmingForm[CardSet]):
    def clean(self) -> None:
        """Hold the set to the rules of an import, so that its export can always be read."""
        super().clean()
        slug = self.cleaned_data.get("slug") or self.instance.slug
        name = Words(*(self.cleaned_data.get(field, "") for field in ("name_en", "name_cs", "name_fr")))
        for problem in set_problems(slug, name):
            field = "slug" if problem.field == "set" else problem.field.removeprefix("set_")
            if field in self.cleaned_data:
                self.add_error(field, problem.message)
        self.confirm()


@admin.register(CardSet)
class CardSetAdmin(ConfirmingAdmin[CardSet]):
    form = _SetForm
    fields = ["name_en", "name_cs", "name_fr", "slug", "game"]
    list_display = ["name_en", "slug", "game", "card_count"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[CardSet]:
        return super().get_queryset(request).annotate(card_count=Count("cards")).order_by("game", "slug")

    def has_delete_permission(self, request: HttpRequest, obj: CardSet | None = None) -> bool:
        """Keep a set while any version names it, since that version can be exported or reverted to.

        A format keeps it too, since one that lost its last set would allow them all.
        """
        named = obj and (obj.formats.exists() or CardVersion.objects.filter(document__set=obj.slug).exists())
        return not named and super().has_delete_permission(request, obj)

    @admin.display(description="cards", ordering="card_count")
    def card_count(self, card_set: Any) -> int:
        return int(card_set.card_count)
