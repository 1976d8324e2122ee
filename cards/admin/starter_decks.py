"""Starter decks. Players' own decks are private, and the admin site never shows them."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string

from cards import decks
from cards.admin.confirming import ConfirmingAdmin, ConfirmingForm
from cards.catalogue.consequences import unplayable_reasons
from cards.decks import editing, files
from cards.decks.summary import summarise
from cards.decks.wording import note_texts
from cards.exchange.columns import text_columns
from cards.models import Card, Deck, Format


class _DeckForm(ConfirmingForm[Deck]):
    deck_list = forms.CharField(
        label="Cards",
        strip=False,
        widget=forms.Textarea({"rows": 22, "cols": 40, "spellcheck": "false"}),
        help_text="A card a line, as in “3 Red Squirrel”. You can paste what the deck builder exports.",
    )
    counts: dict[str, int]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if "slug" in self.fields:
            self.fields["slug"].required = True
        if isinstance(cover := self.fields.get("cover"), forms.ModelChoiceField):
            cover.widget = forms.Select()  # Without links to the card form, which is no pop-up.
            cover.queryset = Card.objects.filter(pk__in=self.instance.entries.values("card"))
            self.initial["deck_list"] = files.export_text(self.instance)

    def clean(self) -> None:
        super().clean()
        game = self.cleaned_data.get("game") or self.instance.game
        slug = self.cleaned_data.get("slug")
        if slug and Deck.objects.starters().filter(game=game, slug=slug).exists():
            self.add_error("slug", "Another starter deck of this game has this slug.")
        if game and "deck_list" in self.cleaned_data:
            read = files.read_deck(self.cleaned_data["deck_list"], game, files.known_cards())
            self.counts, self.warnings = read.cards, note_texts(read.warnings)
            for message in note_texts(read.errors):
                self.add_error("deck_list", message)
        if not self.errors:
            reasons = " ".join(unplayable_reasons(game, self.counts))
            self.confirm([f"The deck could not be played. {reasons}"] if reasons else [])


@admin.register(Deck)
class StarterDeckAdmin(ConfirmingAdmin[Deck]):
    form = _DeckForm
    list_display = ["name_en", "game", "size", "legality", "as_shipped"]
    readonly_fields = ["legality"]
    search_fields = ["name_en", "name_cs", "name_fr", "slug"]
    change_form_template = "admin/cards/deck/change_form.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Deck]:
        return Deck.objects.starters()

    def get_fields(self, request: HttpRequest, obj: Deck | None = None) -> list[Any]:
        names = [*text_columns("name"), "slug", "game", *text_columns("plan"), "deck_list"]
        return ["legality", *names, "cover"] if obj else names

    def has_delete_permission(self, request: HttpRequest, obj: Deck | None = None) -> bool:
        """Keep a game's last starter deck, which new players and the computer need."""
        last = obj and not Deck.objects.starters().filter(game=obj.game).exclude(pk=obj.pk).exists()
        return not last and super().has_delete_permission(request, obj)

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        listing = super().get_changelist_instance(request)
        for summary in summarise(listing.result_list):  # This takes the same few queries for any number.
            vars(summary.deck)["summary"] = summary
        return listing

    def save_model(self, request: HttpRequest, obj: Deck, form: Any, change: bool) -> None:
        before = {entry.card.slug: entry.count for entry in decks.entries(obj)}
        if before != form.counts or form.edited - {"deck_list"}:
            obj.as_shipped = False
        if not obj.cover or obj.cover.slug not in form.counts:
            obj.cover = Card.objects.get(slug=next(iter(form.counts)))
        obj.save()
        editing.replace_cards(obj, form.counts)
        for warning in form.warnings:
            messages.warning(request, warning)
        standard = Format.objects.get(game=obj.game, slug=Format.STANDARD)
        if faults := " ".join(decks.problems(obj, standard)):
            messages.warning(request, f"“{obj.name_en}” is not legal in {standard.name_en}. {faults}")

    @admin.display(description="cards")
    def size(self, deck: Deck) -> int:
        return sum(entry.count for entry in decks.entries(deck))

    @admin.display(description="Cards")
    def deck_list(self, deck: Deck) -> str:
        """Show the list as text to staff who may only view it."""
        return files.export_text(deck)

    @admin.display
    def legality(self, deck: Deck) -> str:
        summary = getattr(deck, "summary", None) or summarise([deck])[0]
        return render_to_string("admin/cards/deck/legality.html", {"verdicts": summary.verdicts})
