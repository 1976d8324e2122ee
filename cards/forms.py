import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext, gettext_lazy

from cards.catalogue.search import HIGHEST_COST, Search
from cards.decks import files
from cards.decks.wording import note_texts
from cards.models import Card, CardSet
from cards.models.base import GAME_CHOICES, LONGEST_NAME
from cards.spec.card import RARITIES
from cards.spec.deck_list import DeckList
from cards.spec.games import VOCABULARIES
from cards.text.words import label

_LONGEST_SEARCH = 100


class SearchForm(forms.Form):
    """The filters of the gallery and the builder. They offer only the chosen game's words."""

    q = forms.CharField(required=False)
    game = forms.ChoiceField(required=False, choices=[("", gettext_lazy("Both games")), *GAME_CHOICES])

    def __init__(self, data: Mapping[str, str], game: str | None = None) -> None:
        values = {name: data[name] for name in data} | ({"game": game} if game else {})
        values["q"] = values.get("q", "").replace("\0", "")[:_LONGEST_SEARCH]
        super().__init__(values)
        chosen = VOCABULARIES.get(values.get("game", ""))
        games = [chosen] if chosen else list(VOCABULARIES.values())
        self._select_word("element", gettext("All"), (word for game in games for word in game.elements))
        self._select_word("kind", gettext("Any kind"), (word for game in games for word in game.kinds))
        keywords = (word for game in games for word in game.traits + game.tags)
        self._select_word("keyword", gettext("Any keyword"), keywords)
        sets = CardSet.objects.filter(
            game__in=[each.game for each in games], cards__status=Card.Status.PUBLISHED
        )
        self._select("set", gettext("Any set"), {each.slug: str(each) for each in sets.distinct()})
        self._select_word("rarity", gettext("Any rarity"), RARITIES)
        orders = {
            "name": gettext("By name"),
            "strength": gettext("Strongest first"),
            "rarity": gettext("Rarest first"),
        }
        if chosen and "cost" in chosen.numbers:
            costs = {str(cost): str(cost) for cost in range(HIGHEST_COST)}
            costs[str(HIGHEST_COST)] = f"{HIGHEST_COST}+"
            self._select("cost", gettext("Any cost"), costs)
            orders["cost"] = gettext("Cheapest first")
        self._select("order", gettext("By kind"), orders)

    def search(self) -> Search:
        """Return the search, without any filter that is not on offer, such as the other game's element."""
        self.is_valid()
        return Search(**self.cleaned_data)

    def _select_word(self, name: str, anything: str, words: Iterable[str]) -> None:
        self._select(name, anything, {word: label(word) for word in words})

    def _select(self, name: str, anything: str, choices: dict[str, str]) -> None:
        self.fields[name] = forms.ChoiceField(required=False, choices=[("", anything), *choices.items()])


def tidy_name(text: str) -> str:
    """Return the text on one line, without control characters, and no longer than a name may be."""
    shown = "".join(" " if unicodedata.category(char) == "Cc" else char for char in text)
    return " ".join(unicodedata.normalize("NFC", shown).split())[:LONGEST_NAME]


class DeckNameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(label=gettext_lazy("Name of the deck"), max_length=LONGEST_NAME, **options)

    def clean(self, value: Any) -> str:
        name = tidy_name(super().clean(value))
        self.validate(name)
        return name


class RenameForm(forms.Form):
    name = DeckNameField()


class NewDeckForm(forms.Form):
    game = forms.ChoiceField(label=gettext_lazy("Game"), choices=GAME_CHOICES, widget=forms.RadioSelect)
    name = DeckNameField(required=False)


class DeckListForm(NewDeckForm):
    """A list, pasted or in a file. Once it is valid, `deck_list` has its cards."""

    text = forms.CharField(
        label=gettext_lazy("Deck list"),
        required=False,
        strip=False,  # Messages count lines from the top of the box.
        widget=forms.Textarea({"rows": 10, "spellcheck": "false", "autocapitalize": "off"}),
    )
    file = forms.FileField(
        label=gettext_lazy("Or a file: text, CSV or XLSX"), required=False, allow_empty_file=True
    )
    deck_list: DeckList

    def clean(self) -> None:
        cards, code_page = files.known_cards(), ""
        if file := self.cleaned_data.get("file"):
            try:
                listed = files.read_file(file.read(files.LARGEST_FILE_KB * 1000 + 1), cards)
            except ValidationError as error:
                raise ValidationError({"file": error}) from error
            text, code_page = listed.text, listed.code_page
            # A browser cannot be handed the file again, so its text goes in the box, to be corrected there.
            self.cleaned_data["text"] = text
            self.data = {name: self.data[name] for name in self.data} | {"text": text}
        if self.errors:
            return
        game, text = self.cleaned_data["game"], self.cleaned_data["text"]
        self.deck_list = files.read_deck(text, game, cards, code_page)
        if self.deck_list.errors:
            raise ValidationError({"text": note_texts(self.deck_list.errors)})
