from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from oracion_site.backups.archive import back_up


class Command(BaseCommand):
    help = "Write the database, the uploads and the secret key to one file. The site may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="ends in .zip")

    def handle(self, *, file: Path, **options: Any) -> None:
        if file.suffix.lower() != ".zip":  # So that a slip cannot replace the database itself.
            raise CommandError(f"A backup's name must end in .zip, and {file} does not.")
        try:
            back_up(file)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        self.stdout.write(f"Backed up to {file}. It holds the site's secrets, so keep it private.")
