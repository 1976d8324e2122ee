from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import transaction

from cards.exchange.files import read_limited, read_rows
from cards.exchange.importing import Plan, apply_import, plan_import
from cards.exchange.rows import CardFileError


class Command(BaseCommand):
    help = "Add and change cards from a file: all of them or, if any is at fault, none."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="ends in .json, .csv or .xlsx")
        parser.add_argument("--dry-run", action="store_true", help="only show what would change")

    def handle(self, *, file: Path, dry_run: bool, **options: Any) -> None:
        try:
            with file.open("rb") as source:
                rows = read_rows(file.name, read_limited(source))
            with transaction.atomic():
                plan = plan_import(rows)
                if not dry_run:
                    apply_import(plan)
        except CardFileError as error:
            raise CommandError(f"Nothing was imported.\n{error}") from error
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
        self._report(plan)
        if dry_run:
            self.stdout.write("This was a dry run: nothing was imported.")

    def _report(self, plan: Plan) -> None:
        for heading in plan.ignored_columns:
            self.stderr.write(f"The column “{heading}” is no part of a card, and is ignored.")
        for record in plan.sets:
            self.stdout.write(f"set {record.slug}: {record.name.en}")
        for change in plan.changes:
            self.stdout.write(f"{change.card.id}: {change.summary}")
            for column, before, after in change.differences:
                self.stdout.write(f"  {column}: “{before}” → “{after}”")
        self.stdout.write(f"{len(plan.changes)} changed, {plan.unchanged} unchanged.")
