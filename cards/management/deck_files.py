"""Reads the deck list that a command was given."""

import sys
from pathlib import Path

from django.core.exceptions import ValidationError
from django.core.management import CommandError
from django.core.management.base import OutputWrapper

from cards.decks import files
from cards.decks.wording import note_texts
from cards.spec.card import CatalogueCard


def read_deck_file(file: str, game: str, cards: list[CatalogueCard], stderr: OutputWrapper) -> dict[str, int]:
    """Return the count of each card's id, and print any warnings. The file `-` is standard input."""
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            read = files.read_file(stream.read(files.LARGEST_FILE_KB * 1000 + 1), cards)
    except OSError as error:
        raise CommandError(f"Cannot open {file}: {error.strerror}.") from error
    except ValidationError as error:
        raise CommandError(f"Cannot read {file}. {error.__cause__ or error.messages[0]}") from error
    deck = files.read_deck(read.text, game, cards, read.code_page)
    for warning in note_texts(deck.warnings):
        stderr.write(f"Warning: {warning}")
    if deck.errors:
        raise CommandError("\n".join([f"Cannot read {file} as a deck list.", *note_texts(deck.errors)]))
    return deck.cards
