"""Filters, which narrow a word to some cards: a tag, element, kind or keyword, perhaps after `not-`."""

from collections.abc import Container

from cards.spec.card import CardSpec

FILTER_FIELDS = ("filter", "if_filter", "per_filter", "of_filter")
NOT = "not-"


def matches(filter_: str | None, words: Container[str]) -> bool:
    """Return whether a thing that these words describe passes. Without a filter, everything does."""
    return filter_ is None or (filter_.removeprefix(NOT) in words) != filter_.startswith(NOT)


def words_asked_by(card: CardSpec) -> set[str]:
    cells = (row.cell(column) for row in card.abilities for column in FILTER_FIELDS)
    return {str(cell).removeprefix(NOT) for cell in cells if cell}


def tags_on(card: CardSpec) -> set[str]:
    """Return the tags of a card and of its abilities, with all the words that describe its tokens."""
    return {
        *card.tags,
        *(word for row in card.abilities for word in f"{row.tag or ''} {row.token or ''}".split()),
    }
