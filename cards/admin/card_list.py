"""The list of cards, and the addresses of the studio's pages for a card."""

from collections.abc import Callable
from functools import reduce
from operator import or_
from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html

from cards.admin import editor, history, publishing, transfer
from cards.admin.labels import word_label
from cards.admin.pages import require_view, state_of
from cards.exchange.files import FILE_KINDS
from cards.faces.pictures import picture_url
from cards.models import Card
from cards.spec.card import RARITIES
from cards.spec.folding import fold
from cards.spec.games import VOCABULARIES
from cards.spec.validation import MOST_ABILITIES
from cards.text.words import label
from oracion_site.web.idempotency import idempotent


class _DraftFilter(admin.SimpleListFilter):
    title = "changes"
    parameter_name = "changes"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("draft", "Has a draft"), ("edited", "Made or edited here"), ("shipped", "As shipped")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.value() == "draft":
            return queryset & Card.objects.with_draft()
        return queryset.filter(as_shipped=self.value() == "shipped") if self.value() else queryset


class _WordFilter(admin.SimpleListFilter):
    """Offers the words of the game that is filtered for, or else those of both."""

    parameter_name: str
    words: str  # The vocabulary's list of them.

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        game = request.GET.get("game__exact", "")
        games = [VOCABULARIES[game]] if game in VOCABULARIES else VOCABULARIES.values()
        words = dict.fromkeys(word for vocabulary in games for word in getattr(vocabulary, self.words))
        return [(word, word_label(self.parameter_name, word)) for word in words]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(self.holds(word)) if (word := self.value()) else queryset

    def holds(self, word: str) -> Q:
        return Q(**{f"latest__document__{self.parameter_name}": word})


class _KindFilter(_WordFilter):
    title, parameter_name, words = "kind", "kind", "kinds"


class _ElementFilter(_WordFilter):
    title, parameter_name, words = "type or element", "element", "elements"


class _EffectFilter(_WordFilter):
    title, parameter_name, words = "effect", "do", "effects"

    def holds(self, word: str) -> Q:
        each = (Q(**{f"latest__document__abilities__{index}__do": word}) for index in range(MOST_ABILITIES))
        return reduce(or_, each)


class _RarityFilter(_WordFilter):
    title, parameter_name = "rarity", "rarity__exact"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(word, label(word)) for word in RARITIES]


def _export_action(extension: str) -> Callable[[Any, HttpRequest, QuerySet[Card]], HttpResponse]:
    @admin.action(description=f"Export the selected cards as {extension.upper()}", permissions=["view"])
    def export(_: Any, request: HttpRequest, chosen: QuerySet[Card]) -> HttpResponse:
        return transfer.download(extension, chosen)

    export.__name__ = f"export_{extension}"
    return export


@admin.register(Card)
class CardAdmin(admin.ModelAdmin[Card]):
    list_display = ["title", "state", "game", "kind", "numbers", "rarity", "card_set", "duplicate"]
    list_filter = [
        "game",
        "status",
        _DraftFilter,
        _KindFilter,
        _ElementFilter,
        _RarityFilter,
        "card_set",
        _EffectFilter,
    ]
    list_select_related = ["card_set", "latest"]
    list_per_page = 50
    search_fields = ["latest__search_text"]
    search_help_text = "By id, or by name in any language. Accents do not matter."
    actions = [publishing.publish_selected, publishing.retire_selected, *map(_export_action, FILE_KINDS)]

    class Media:
        css = {"all": ["studio/studio.css"]}

    def has_delete_permission(self, request: HttpRequest, obj: Card | None = None) -> bool:
        return False  # Games and decks hold on to a card's versions, so it is retired instead.

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Card], search_term: str
    ) -> tuple[QuerySet[Card], bool]:
        return super().get_search_results(request, queryset, fold(search_term[:100]))

    def get_urls(self) -> list[URLPattern]:
        """Put the studio's pages first, so that they take the place of Django's form and history."""
        staff = self.admin_site.admin_view
        return [
            path("add/", staff(idempotent(editor.add)), name="cards_card_add"),
            path("<path:key>/change/", staff(idempotent(editor.change)), name="cards_card_change"),
            path("<path:key>/history/", staff(history.history), name="cards_card_history"),
            path("import/", staff(idempotent(transfer.import_file)), name="cards_card_import"),
            path("export.<str:extension>", staff(self.export_view), name="cards_card_export"),
            path("<str:key>/retire/", staff(idempotent(publishing.retire)), name="cards_card_retire"),
            path(
                "<str:key>/revert/<int:number>/", staff(idempotent(history.revert)), name="cards_card_revert"
            ),
            *super().get_urls(),
        ]

    def export_view(self, request: HttpRequest, extension: str) -> HttpResponse:
        """Download the cards that the list shows for the same query string, on all of its pages."""
        require_view(request)
        if extension not in FILE_KINDS:
            raise Http404
        try:
            listing = self.get_changelist_instance(request)
        except IncorrectLookupParameters:
            return redirect("admin:cards_card_changelist")
        return transfer.download(
            extension, listing.queryset if listing.query or listing.get_filters_params() else None
        )

    @admin.display(description="name", ordering="name_en")
    def title(self, card: Card) -> str:
        if url := picture_url(card.newest):
            return format_html(
                '<img class="studio-thumb" src="{}" alt="" loading="lazy">{}', url, card.name_en
            )
        return format_html('<span class="studio-thumb"></span>{}', card.name_en)

    @admin.display(description="status", ordering="status")
    def state(self, card: Card) -> str:
        return format_html('<span class="studio-state studio-{}">{}</span>', card.status, state_of(card))

    @admin.display(description="kind", ordering="latest__document__kind")
    def kind(self, card: Card) -> str:
        return f"{label(card.newest.element or '')} {label(card.newest.kind)}".strip()

    @admin.display(description="dice or cost", ordering="latest__document__cost")
    def numbers(self, card: Card) -> str:
        spec = card.newest
        stats = f" ({spec.level}/{spec.strength}/{spec.life})" if spec.life else ""
        return (spec.dice or "") if spec.cost is None else f"{spec.cost}{stats}"

    @admin.display(ordering="latest__document__rarity")
    def rarity(self, card: Card) -> str:
        return card.newest.rarity

    @admin.display(description="copy")
    def duplicate(self, card: Card) -> str:
        return format_html('<a href="{}?copy={}">Duplicate</a>', reverse("admin:cards_card_add"), card.pk)
