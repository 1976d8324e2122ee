from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.models import Game
from oracion_site.accounts.models import User
from oracion_site.backups.archive import restore
from oracion_site.server import environment


class Command(BaseCommand):
    help = "Fill a new data folder, and an empty database, from a file that `backup` wrote."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            manifest = restore(file)
        except OSError as error:
            raise CommandError(f"Cannot use {error.filename or file}: {error.strerror}.") from error
        self.stdout.write(
            f"Restored the site as it was at {manifest.made_at:%Y-%m-%d %H:%M} UTC. "
            f"Users: {User.objects.count()}. Games: {Game.objects.count()}."
        )
        if environment.text("ORACION_SECRET_KEY"):
            self.stderr.write("Warning: logins last only if ORACION_SECRET_KEY is the same as before.")
