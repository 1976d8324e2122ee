import socket
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser, call_command

from cards.shipped import load_shipped


class Command(BaseCommand):
    help = "Prepare the database, load the shipped cards, and run the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free port")

    def handle(self, *, host: str, port: int, **options: Any) -> None:
        host, port = _free_address(host, port)
        call_command("migrate", interactive=False, verbosity=0)
        load_shipped()

        def announce() -> None:
            self.stdout.write(f"Oracion is running at http://{f'[{host}]' if ':' in host else host}:{port}/")
            self.stdout.flush()

        # Imported late, since importing Daphne installs its event loop.
        from oracion_site.server import run_server

        run_server(host, port, announce)


def _free_address(host: str, port: int) -> tuple[str, int]:
    """Try the address first: Daphne would only log that it is taken, and exit as if all were well."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as probe:
            return probe.getsockname()[0], probe.getsockname()[1]
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot listen on {host}:{port}: {error}") from error
