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
        listener = _listen(host, port)
        call_command("migrate", interactive=False, verbosity=0)
        load_shipped()
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"

        def announce() -> None:
            self.stdout.write(f"Oracion is running at {address}")
            self.stdout.flush()

        # Imported late, since importing Daphne installs its event loop.
        from oracion_site.server import run_server

        run_server(listener, announce)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot listen on {host}:{port}: {error}") from error
