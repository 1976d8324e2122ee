from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from cards.exchange.files import export, kind_of
from cards.exchange.rows import CardFileError
from cards.models import Card


class Command(BaseCommand):
    help = "Write every card and set to a file, drafts and retired cards included."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="ends in .json, .csv or .xlsx")

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            kind = kind_of(file.name)
            file.write_bytes(export(kind))
        except CardFileError as error:
            raise CommandError(error) from error
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        self.stdout.write(f"Exported {Card.objects.count()} cards to {file}.")
