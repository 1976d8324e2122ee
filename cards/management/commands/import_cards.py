import sys
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from cards.exchange.files import read_limited, read_rows
from cards.exchange.importing import Plan, apply_import, plan_import
from cards.exchange.rows import CardFileError


class Command(BaseCommand):
    help = "Add and change cards from a file: all of them or, if any is at fault, none."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="ends in .json, .csv or .xlsx")
        parser.add_argument("--dry-run", action="store_true", help="only show what would change")
        parser.add_argument("--noinput", "--no-input", action="store_true", help="do not ask about warnings")

    def handle(self, *, file: Path, dry_run: bool, noinput: bool, **options: Any) -> None:
        try:
            with file.open("rb") as source:
                rows = read_rows(file.name, read_limited(source))
            plan = plan_import(rows)
            for warning in (*plan.notes, *plan.warnings):
                self.stderr.write(warning)
            if not dry_run:
                if plan.warnings and not plan.is_empty and not noinput:
                    _ask()
                apply_import(plan)
        except CardFileError as error:
            raise CommandError(f"Nothing was imported.\n{error}") from error
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
        self._report(plan)
        if dry_run:
            self.stdout.write("This was a dry run: nothing was imported.")

    def _report(self, plan: Plan) -> None:
        for record in plan.sets:
            self.stdout.write(f"set {record.slug}: {record.name.en}")
        for change in plan.changes:
            self.stdout.write(f"{change.card.id}: {change.summary}")
            for column, before, after in change.differences:
                self.stdout.write(f"  {column}: “{before}” → “{after}”")
        self.stdout.write(f"{len(plan.changes)} changed, {plan.unchanged} unchanged.")


def _ask() -> None:
    """Let a person at a terminal stop the import. A script goes ahead."""
    if sys.stdin.isatty() and input("Import anyway? [y/N] ").strip().lower() not in ("y", "yes"):
        raise CommandError("Nothing was imported.")
