"""What staff may choose when they start a report."""

from functools import cached_property
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from cards import decks
from cards.models import Card, CardVersion, Deck, Format
from cards.spec.legality import STANDARD_COPIES
from games.lab import planning, reports
from games.models import BalanceReport

SAMPLES = (100, 400, 1000, 2000, 5000, 10_000)
MOST_COPIES = 4
MOST_EARLIER_VERSIONS = 20


class _ReportForm(forms.Form):
    games = forms.TypedChoiceField(
        label="Games for each match-up",
        coerce=int,
        choices=[(games, f"{games:,} (each to ±{98 / games**0.5:.1f} points)") for games in SAMPLES],
        initial=1000,
        help_text="Four times the games halve the uncertainty. "
        f"A report plays at most {reports.MOST_GAMES:,} games in all.",
    )


def _playable(game: str, user_id: int | None = None) -> list[Deck]:
    return decks.playable_decks(user_id, game, Format.objects.get(game=game, slug=Format.OPEN))


class DeckReportForm(_ReportForm):
    def __init__(self, deck: Deck, author_id: int | None, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.deck, self.author_id = deck, author_id

    def start(self) -> BalanceReport:
        rules = Format.objects.get(game=self.deck.game, slug=Format.OPEN)
        if faults := decks.problems(self.deck, rules):
            raise ValidationError(f"“{self.deck.name_en}” cannot be played. {' '.join(faults)}")
        plan = planning.deck_plan(self.deck, _playable(self.deck.game))
        return reports.start(plan, self.cleaned_data["games"], self.deck, None, self.author_id)


class CardReportForm(_ReportForm):
    deck = forms.ChoiceField(label="In the deck", help_text="A starter deck, or one of your own.")
    replaced = forms.ChoiceField(
        label="In place of",
        required=False,
        help_text="The verdict is against this card, so choose one that you trust to be fair.",
    )
    copies = forms.TypedChoiceField(
        coerce=int,
        choices=[(copies, copies) for copies in range(1, MOST_COPIES + 1)],
        initial=STANDARD_COPIES,
        help_text="More copies show a difference sooner. "
        "If the deck has too few of the replaced card, spare copies of others make room.",
    )
    field_order = ["deck", "replaced", "copies", "games"]

    def __init__(self, version: CardVersion, author_id: int | None, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.version, self.author_id = version, author_id
        self.decks = {deck.pk: deck for deck in _playable(version.spec.game, author_id)}
        self._starters = [deck for deck in self.decks.values() if not deck.owner_id]
        self._set_choices("deck", [(key, _deck_label(deck)) for key, deck in self.decks.items()])
        if self.decks:
            asked = self.data.get("deck") or self.initial.get("deck", "")
            usual = self._starters or list(self.decks.values())
            deck = self.decks.get(asked) or planning.best_deck(version, usual)
            self.initial["deck"] = deck.pk
            self._set_choices("replaced", self._replaceable(deck))

    def start(self) -> BalanceReport:
        chosen = self.cleaned_data
        deck = self.decks[chosen["deck"]]
        replaced = (self._rivals | self._earlier).get(chosen["replaced"]) or planning.most_alike(
            self.version, deck
        )
        if not replaced:
            raise ValidationError(f"“{deck.name_en}” has no other card. Choose one to compare with.")
        plan = planning.card_plan(self.version, deck, replaced, chosen["copies"], self._starters)
        return reports.start(plan, chosen["games"], deck, self.version, self.author_id)

    @cached_property
    def _rivals(self) -> dict[str, CardVersion]:
        published = decks.published_versions(Card.objects.playable().filter(game=self.version.spec.game))
        published.sort(key=lambda version: version.spec.name.en)
        return {version.spec.id: version for version in published if version != self.version}

    @cached_property
    def _earlier(self) -> dict[str, CardVersion]:
        earlier = self.version.card.versions.filter(number__lt=self.version.number).order_by("-number")
        return {str(version.pk): version for version in earlier[:MOST_EARLIER_VERSIONS]}

    def _replaceable(self, deck: Deck) -> list[Any]:
        counts = {version.spec.id: count for version, count in decks.contents(deck)}
        labels = {key: self._card_label(version) for key, version in self._rivals.items()}
        alike = planning.most_alike(self.version, deck)
        return [
            ("", f"The most similar: {self._card_label(alike)}" if alike else "Choose a card"),
            ("Its earlier versions", [(key, str(version)) for key, version in self._earlier.items()]),
            ("In the deck", [(key, f"{labels[key]} ×{counts[key]}") for key in labels if key in counts]),
            ("Other cards", [(key, label) for key, label in labels.items() if key not in counts]),
        ]

    def _card_label(self, version: CardVersion) -> str:
        own = version.card_id == self.version.card_id
        return f"{version.spec.name.en} ({'as published' if own else version.spec.kind})"

    def _set_choices(self, name: str, choices: list[Any]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices


def _deck_label(deck: Deck) -> str:
    return f"{deck.name_en} (yours)" if deck.owner_id else deck.name_en
