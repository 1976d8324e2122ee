"""What the form calls the vocabulary's words: their label in a phrasebook, or else their spelling."""

from cards.text import PHRASEBOOKS
from cards.text.words import label

_LABELS = {
    "attach": {"own": "Your side", "enemy": "The enemy’s side"},
    "of": {"own": "Another card of yours", "enemy": "An enemy card", "any": "Any other card"},
    "to": {"next-size": "The next size", "d10": "d10", "d20": "d20"},
    "until": {"phase": "The end of this phase"},
}
_SPELT_OUT = ("when", "do", "target", "if", "per", "pay", "to")
_PHRASES = {"own-is-": "yours-is-", "own-has-": "you-have-", "own-": "your-"}
_TERMS = {"ohr": "Ôhr"} | {
    term: term.title()
    for term in ("allies", "threats", "artefacts", "actions", "tools", "buildings", "graveyard")
}


def word_label(field: str, word: str) -> str:
    for book in PHRASEBOOKS.values():
        if (entry := book.columns.get(field, {}).get(word)) and entry.label:
            return entry.label
    if field not in _SPELT_OUT or word in _LABELS.get(field, ()):
        return _LABELS.get(field, {}).get(word) or label(word)
    for phrase, plainer in _PHRASES.items():
        word = word.replace(phrase, plainer)
    parts = word.split("-")
    text = " ".join(parts if field == "do" else (_TERMS.get(part) or label(part) for part in parts))
    return text[:1].upper() + text[1:]
