from typing import Any

from django.core.management import BaseCommand, CommandParser
from django.db import DatabaseError

from cards import decks
from cards.catalogue.shipped import FORMATS
from cards.decks import files
from cards.decks.wording import finding_text
from cards.management.deck_files import read_deck_file
from cards.models import Card, Format
from cards.sets import shipped_cards
from cards.spec import legality
from cards.spec.card import CatalogueCard
from cards.spec.games import VOCABULARIES

Rules = tuple[list[CatalogueCard], dict[str, legality.Limits], set[str]]


class Command(BaseCommand):
    help = "Read a deck list, print it as export would, and say on standard error why it is not legal."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--game", required=True, choices=list(VOCABULARIES))
        parser.add_argument("file", help="text, CSV or XLSX; - reads standard input")

    def handle(self, *, game: str, file: str, **options: Any) -> None:
        cards, formats, retired = _stored_rules(game) or _shipped_rules(game)
        counts = read_deck_file(file, game, cards, self.stderr)
        self.stdout.write(files.write_deck(counts, game, cards), ending="")

        held = [(card, counts[card.id]) for card in cards if card.id in counts]
        names = {card.id: card.name.en for card, _ in held}
        self._report("Warning", [finding_text(finding, names) for finding in legality.advice(game, held)])
        for name, limits in formats.items():
            faults = legality.faults(game, held, limits, sorted(retired & names.keys()))
            self._report(f"Not legal in {name}", [finding_text(fault, names) for fault in faults])

    def _report(self, label: str, lines: list[str]) -> None:
        for line in lines:
            self.stderr.write(f"{label}: {line}")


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
    formats = {name.en: legality.rulebook_limits(game, copies) for _, name, copies in FORMATS}
    return [card for name in VOCABULARIES for card in shipped_cards(name).values()], formats, set()
