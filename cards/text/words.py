"""What players call the words of the card format."""

from django.utils.translation import pgettext_lazy

from cards.text.games import PHRASEBOOKS

_LABELS = {
    **{word: name.text for book in PHRASEBOOKS.values() for word, name in book.filters.names.items()},
    "common": pgettext_lazy("rarity", "Common"),
    "uncommon": pgettext_lazy("rarity", "Uncommon"),
    "rare": pgettext_lazy("rarity", "Rare"),
    "cost": pgettext_lazy("number on a card", "Cost"),
    "level": pgettext_lazy("number on a card", "Level"),
    "strength": pgettext_lazy("number on a card", "Strength"),
    "life": pgettext_lazy("number on a card", "Life"),
}


def label(word: str) -> str:
    """Translate a kind, type, element, rarity, keyword, tag or number. Any other word stays as it is."""
    return str(_LABELS.get(word, word))
