"""Filters, which narrow a word to some cards: a tag, element, kind or keyword, perhaps after `not-`."""

from collections.abc import Container

FILTER_FIELDS = ("filter", "if_filter", "per_filter", "of_filter")
NOT = "not-"


def matches(filter_: str | None, words: Container[str]) -> bool:
    """Return whether a thing that these words describe passes. Without a filter, everything does."""
    return filter_ is None or (filter_.removeprefix(NOT) in words) != filter_.startswith(NOT)
