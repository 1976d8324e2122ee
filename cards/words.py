"""What players call the words of the card format."""

from django.utils.translation import pgettext_lazy

_LABELS = {
    "creature": pgettext_lazy("kind of card", "Creature"),
    "action": pgettext_lazy("kind of card", "Action"),
    "building": pgettext_lazy("kind of card", "Building"),
    "tool": pgettext_lazy("kind of card", "Tool"),
    "ally": pgettext_lazy("kind of card", "Ally"),
    "artefact": pgettext_lazy("kind of card", "Artefact"),
    "event": pgettext_lazy("kind of card", "Event"),
    "evolution": pgettext_lazy("kind of card", "Evolution"),
    "leaf": pgettext_lazy("type", "Leaf"),
    "fire": pgettext_lazy("type", "Fire"),
    "water": pgettext_lazy("type", "Water"),
    "psychic": pgettext_lazy("type", "Psychic"),
    "light": pgettext_lazy("type", "Light"),
    "dark": pgettext_lazy("type", "Dark"),
    "rainbow": pgettext_lazy("type", "Rainbow"),
    "metal": pgettext_lazy("type", "Metal"),
    "sword": pgettext_lazy("element", "Sword"),
    "staff": pgettext_lazy("element", "Staff"),
    "cup": pgettext_lazy("element", "Cup"),
    "bow": pgettext_lazy("element", "Bow"),
    "coin": pgettext_lazy("element", "Coin"),
    "common": pgettext_lazy("rarity", "Common"),
    "uncommon": pgettext_lazy("rarity", "Uncommon"),
    "rare": pgettext_lazy("rarity", "Rare"),
    "ex": pgettext_lazy("keyword", "ex"),
    "god": pgettext_lazy("keyword", "God"),
    "one-round": pgettext_lazy("keyword", "One round"),
    "armour": pgettext_lazy("keyword", "Armour"),
    "first-strike": pgettext_lazy("keyword", "First strike"),
    "flying": pgettext_lazy("keyword", "Flying"),
    "trample": pgettext_lazy("keyword", "Trample"),
    "venom": pgettext_lazy("keyword", "Venom"),
    "untargetable": pgettext_lazy("keyword", "Untargetable"),
    "life-drain": pgettext_lazy("keyword", "Life drain"),
    "fleeting": pgettext_lazy("keyword", "Fleeting"),
    "cost": pgettext_lazy("number on a card", "Cost"),
    "level": pgettext_lazy("number on a card", "Level"),
    "strength": pgettext_lazy("number on a card", "Strength"),
    "life": pgettext_lazy("number on a card", "Life"),
}


def label(word: str) -> str:
    """A kind, type, element, rarity, keyword or number in the active language; any other word as it is."""
    return str(_LABELS.get(word, word))
