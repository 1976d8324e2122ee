"""The glossary: keywords, and the other words on cards that need explaining."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cards.spec.card import Ability, CardSpec
from cards.spec.filters import FILTER_FIELDS, NOT
from cards.text.entries import Entry, Name
from cards.text.games import PHRASEBOOKS
from cards.text.phrasebook import Phrasebook


class Term(NamedTuple):
    name: str
    meaning: str


def glossary(game: str) -> list[Term]:
    """Return every term of a game, in the active language."""
    book = PHRASEBOOKS[game]
    entries = [entry for table in book.columns.values() for entry in table.values()]
    return _terms([*book.filters.names.values(), *entries, book.uses, *filter(None, [book.open_die])])


def card_terms(card: CardSpec, game: str) -> list[Term]:
    """Return the terms that one card uses."""
    book = PHRASEBOOKS[game]
    entries = [entry for ability in card.abilities for entry in _entries(book, ability)]
    attacks = (card.dice, *(row.dice for row in card.abilities))
    if book.open_die and any(">" in dice for dice in attacks if dice):
        entries.append(book.open_die)
    return _terms([*_names(book, card.traits), *entries])


def _entries(book: Phrasebook, ability: Ability) -> Iterator[Entry]:
    for column, table in book.columns.items():
        if entry := table.get(str(ability.cell(column))):
            yield entry
    if wording := book.effects.get((ability.do, ability.to or "")):
        yield wording
    if ability.uses:
        yield book.uses
    words = [ability.keyword, ability.tag, *(ability.token or "").split(), *map(ability.cell, FILTER_FIELDS)]
    yield from _names(book, (str(word).removeprefix(NOT) for word in words))


def _names(book: Phrasebook, words: Iterable[str]) -> list[Name]:
    return [book.filters.names[word] for word in words if word in book.filters.names]


def _terms(entries: Iterable[Entry]) -> list[Term]:
    names = dict.fromkeys(
        each for entry in entries for each in (entry, *entry.terms) if isinstance(each, Name)
    )
    return [Term(str(name.text), name.meaning.say()) for name in names if name.meaning]
