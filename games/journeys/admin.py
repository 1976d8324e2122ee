"""Opponents and starting decks. Journeys are private and hold packs to come, so they are not here."""

from collections import Counter
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest
from django.utils.html import format_html

from cards import decks, glass
from cards.admin.confirming import ConfirmingAdmin, ConfirmingForm
from cards.catalogue.consequences import unplayable_reasons
from cards.decks import files
from cards.decks.wording import note_texts
from cards.faces.stained_glass import portrait_url
from cards.models import Card
from games.journeys.cast import BOSS, LASTING_KINDS, shipped_cast
from games.journeys.models import Opponent, StartingDeck
from games.journeys.models.cast import NamedDeck
from games.journeys.rules.difficulty import MOST_IN_PLAY

_NAMES = ["name_en", "name_cs", "name_fr", "slug", "game", "in_use"]
_DECK = ["plan_en", "plan_cs", "plan_fr", "deck_list"]
_LINES = [f"{line}_{language}" for line in ("greeting", "farewell") for language in ("en", "cs", "fr")]


def _as_text(counts: dict[str, int]) -> str:
    names = dict(Card.objects.filter(slug__in=counts).values_list("slug", "name_en"))
    return "\n".join(f"{count} {names.get(card, card)}" for card, count in counts.items())


def _list_field(label: str, rows: int, help_text: str, *, required: bool = True) -> forms.CharField:
    widget = forms.Textarea({"rows": rows, "cols": 40, "spellcheck": "false"})
    return forms.CharField(label=label, widget=widget, help_text=help_text, required=required)


class _DeckForm(ConfirmingForm[Any]):
    deck_list = _list_field("Cards", 16, "A card a line, as in “3 Red Squirrel”.")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["deck_list"] = _as_text(self.instance.cards)
        self.notes: list[str] = []

    def clean(self) -> None:
        super().clean()
        if game := self.cleaned_data.get("game") or self.instance.game:
            self.read_cards(game)
        if not self.errors:
            self.confirm(self.warnings(game))

    def read_cards(self, game: str) -> None:
        if type(self.instance).objects.filter(game=game, slug=self.cleaned_data.get("slug")).exists():
            self.add_error("slug", "This slug is taken in this game.")
        self.instance.cards = counts = self.read_list("deck_list", game)
        if "deck_list" not in self.errors and self.cleaned_data["in_use"]:
            for reason in unplayable_reasons(game, counts):
                self.add_error("deck_list", reason)

    def read_list(self, field: str, game: str) -> dict[str, int]:
        if not self.cleaned_data.get(field):
            return {}
        read = files.read_deck(self.cleaned_data[field], game, files.known_cards())
        self.notes += note_texts(read.warnings)
        for message in note_texts(read.errors):
            self.add_error(field, message)
        return read.cards

    def warnings(self, game: str) -> list[str]:
        others = type(self.instance).objects.filter(game=game, in_use=True).exclude(pk=self.instance.pk)
        if self.cleaned_data["in_use"] or others.exists():
            return []
        return ["No other is in use in this game, so nobody could set out on a journey."]


class _StartingDeckForm(_DeckForm):
    def warnings(self, game: str) -> list[str]:
        cards = Card.objects.playable().filter(slug__in=self.instance.cards)
        rarer = ", ".join(
            each.name for each in decks.published_versions(cards) if each.spec.rarity != "common"
        )
        warning = f"A journey is meant to start with common cards, and these are not: {rarer}."
        return super().warnings(game) + [warning] * bool(rarer)


class _OpponentForm(_DeckForm):
    in_play_list = _list_field(
        "In play",
        MOST_IN_PLAY,
        f"Up to {MOST_IN_PLAY} Buildings or Artefacts. The harder it is met, the more of them start in play.",
        required=False,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["in_play_list"] = _as_text(Counter(self.instance.in_play))

    def clean_portrait(self) -> str:
        line: str = self.cleaned_data["portrait"]
        try:
            glass.parse(line)
        except glass.LineError as error:
            raise forms.ValidationError(str(error)) from error
        return line

    def read_cards(self, game: str) -> None:
        super().read_cards(game)
        self.instance.in_play = in_play = list(Counter(self.read_list("in_play_list", game)).elements())
        published = decks.published_versions(Card.objects.playable().filter(slug__in=in_play))
        lasting = {version.spec.id for version in published if version.spec.kind in LASTING_KINDS}
        if len(in_play) > MOST_IN_PLAY or not lasting.issuperset(in_play):
            self.add_error("in_play_list", f"Name at most {MOST_IN_PLAY} published Buildings or Artefacts.")
        elif self.cleaned_data.get("rank") == BOSS and not in_play and "in_play_list" not in self.errors:
            self.add_error("in_play_list", "A boss starts with something in play.")


class _NamedDeckAdmin(ConfirmingAdmin[Any]):
    list_filter = ["game", "in_use"]
    search_fields = ["name_en", "name_cs", "name_fr", "slug"]

    def has_delete_permission(self, request: HttpRequest, obj: NamedDeck | None = None) -> bool:
        """Keep a shipped one, which the next start would bring back. It can be taken out of use."""
        if obj and obj.slug in shipped_cast(obj.game).slugs:
            return False
        return super().has_delete_permission(request, obj)

    def save_model(self, request: HttpRequest, obj: NamedDeck, form: Any, change: bool) -> None:
        obj.as_shipped = obj.as_shipped and not form.edited
        obj.save()
        for note in form.notes:
            messages.warning(request, note)

    @admin.display(description="Cards")
    def deck_list(self, deck: NamedDeck) -> str:
        """Show the list as text to staff who may only view it."""
        return _as_text(deck.cards)

    @admin.display(description="cards no longer published")
    def gaps(self, deck: NamedDeck) -> str:
        withdrawn = Card.objects.filter(slug__in=deck.cards).exclude(status=Card.Status.PUBLISHED)
        return ", ".join(withdrawn.values_list("name_en", flat=True))


@admin.register(StartingDeck)
class StartingDeckAdmin(_NamedDeckAdmin):
    form = _StartingDeckForm
    list_display = ["name_en", "game", "in_use", "gaps", "as_shipped"]
    fields = [*_NAMES, *_DECK]


@admin.register(Opponent)
class OpponentAdmin(_NamedDeckAdmin):
    form = _OpponentForm
    list_display = ["picture", "name_en", "game", "rank", "in_use", "gaps", "as_shipped"]
    list_display_links = ["name_en"]
    fields = [*_NAMES, "rank", "portrait", "picture", *_LINES, *_DECK, "in_play_list"]
    readonly_fields = ["picture"]

    @admin.display
    def picture(self, opponent: Opponent) -> str:
        if not opponent.portrait:
            return ""
        return format_html('<img src="{}" alt="" width="64" height="64">', portrait_url(opponent.portrait))

    @admin.display(description="In play")
    def in_play_list(self, opponent: Opponent) -> str:
        return _as_text(Counter(opponent.in_play))
