import sys
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from cards import decks
from cards.decks import files
from cards.decks.wording import finding_text, note_texts
from cards.models import Card, Format
from cards.sets import shipped_cards
from cards.spec import legality
from cards.spec.card import CatalogueCard
from cards.spec.games import VOCABULARIES
from cards.spec.text_files import TextFile

Rules = tuple[list[CatalogueCard], dict[str, legality.Limits], set[str]]


class Command(BaseCommand):
    help = "Read a deck list, print it as export would, and say on standard error why it is not legal."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--game", required=True, choices=list(VOCABULARIES))
        parser.add_argument("file", help="text, CSV or XLSX; - reads standard input")

    def handle(self, *, game: str, file: str, **options: Any) -> None:
        cards, formats, retired = _stored_rules(game) or _shipped_rules(game)
        read = _read(file, cards)
        deck = files.read_deck(read.text, game, cards, read.code_page)
        self._report("Warning", note_texts(deck.warnings))
        if deck.errors:
            raise CommandError("\n".join([f"Cannot read {file} as a deck list.", *note_texts(deck.errors)]))
        self.stdout.write(files.write_deck(deck.cards, game, cards), ending="")

        held = [(card, deck.cards[card.id]) for card in cards if card.id in deck.cards]
        names = {card.id: card.name.en for card, _ in held}
        self._report("Warning", [finding_text(finding, names) for finding in legality.advice(game, held)])
        for name, limits in formats.items():
            faults = legality.faults(game, held, limits, sorted(retired & names.keys()))
            self._report(f"Not legal in {name}", [finding_text(fault, names) for fault in faults])

    def _report(self, label: str, lines: list[str]) -> None:
        for line in lines:
            self.stderr.write(f"{label}: {line}")


def _read(file: str, cards: list[CatalogueCard]) -> TextFile:
    enough = files.LARGEST_FILE_KB * 1000 + 1
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            return files.read_file(stream.read(enough), cards)
    except OSError as error:
        raise CommandError(f"Cannot open {file}: {error.strerror}.") from error
    except ValidationError as error:
        raise CommandError(f"Cannot read {file}. {error.__cause__ or error.messages[0]}") from error


def _stored_rules(game: str) -> Rules | None:
    """Return the site's cards, formats and retired ids, or None if it has never been served."""
    try:
        cards = files.known_cards()
    except DatabaseError:
        return None
    if not any(card.game == game for card in cards):
        return None
    formats = {rules.name_en: decks.limits(rules) for rules in Format.objects.filter(game=game)}
    return cards, formats, set(Card.objects.filter(status=Card.Status.RETIRED).values_list("slug", flat=True))


def _shipped_rules(game: str) -> Rules:
    sizes = VOCABULARIES[game].deck_sizes
    formats = {
        "Open": legality.Limits(sizes[0], sizes[-1]),
        "Standard": legality.Limits(sizes[0], sizes[-1], legality.STANDARD_COPIES),
    }
    return [card for name in VOCABULARIES for card in shipped_cards(name).values()], formats, set()
