import socket
import sys
from contextlib import suppress
from typing import Any

import ifaddr
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, CommandParser
from django.db import connection

from oracion_site.server import environment
from oracion_site.server.logs import one_line
from oracion_site.server.preparation import prepare

_EVERYWHERE = ("0.0.0.0", "::")
_MOST_OPEN_FILES = 65_536


class Command(BaseCommand):
    help = "Prepare the database, load the shipped cards, and run the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other machines in")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free port")

    def handle(self, *, host: str, port: int, **options: Any) -> None:
        address, port = _free_address(host.strip("[]"), port)
        _reach_redis()
        prepare()
        connection.close()
        _allow_many_sockets()
        for name, meant in environment.misspelt().items():
            self.stderr.write(f"Warning: {name} is not a setting. Did you mean {meant}?")
        here, *elsewhere = _reachable_at(address)
        if not settings.NAMED_HOSTS:
            machine = socket.gethostname().lower()
            names = [machine, f"{machine}.local"] if address in _EVERYWHERE else []
            settings.ALLOWED_HOSTS += [host.lower(), here, *elsewhere, *names]

        def announce() -> None:
            self.stdout.write(f"Oracion is running at http://{here}:{port}/")
            if settings.NAMED_HOSTS:
                self.stdout.write(f"It answers only to ORACION_HOSTS: {', '.join(settings.NAMED_HOSTS)}")
            elif address in _EVERYWHERE:
                for other in elsewhere:
                    self.stdout.write(f"Other machines reach it at http://{other}:{port}/")
                self.stdout.write("For any other name or address, set ORACION_HOSTS.")
            self.stdout.flush()

        # Imported late, since importing Daphne installs its event loop.
        from oracion_site.server.daphne import run_server

        run_server(address, port, announce)


def _free_address(host: str, port: int) -> tuple[str, int]:
    """Check that the address is free. Daphne would only log that it is not, and exit as if all were well."""
    if not 0 <= port <= 65535:
        raise ImproperlyConfigured(f"--port must be from 0 to 65535, not {port}.")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as probe:
            return probe.getsockname()[0], probe.getsockname()[1]
    except (OSError, TypeError) as error:
        reason = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise ImproperlyConfigured(
            f"cannot listen on {host}:{port} ({reason}). Choose another --port or --host."
        ) from error


def _reachable_at(address: str) -> list[str]:
    """Return the server's addresses as a browser writes them, with the one for this machine first."""
    if address not in _EVERYWHERE:
        return [f"[{address}]" if ":" in address else address]
    own = [found.ip for adapter in ifaddr.get_adapters() for found in adapter.ips]
    ipv4 = [ip for ip in own if isinstance(ip, str) and not ip.startswith("127.")]
    ipv6 = [f"[{ip[0]}]" for ip in own if isinstance(ip, tuple) and not ip[0].startswith(("::1", "fe80"))]
    return ["[::1]", *ipv4, *ipv6] if address == "::" else ["127.0.0.1", *ipv4]


def _reach_redis() -> None:
    """Check that Redis answers. A running site does without it, but at the start that suggests a mistake."""
    if not settings.REDIS_URL:
        return
    from redis import Redis, RedisError

    try:
        with Redis.from_url(settings.REDIS_URL, socket_connect_timeout=5, socket_timeout=5) as redis:
            redis.ping()
    except (RedisError, TypeError, ValueError) as error:
        raise ImproperlyConfigured(f"cannot use the Redis in REDIS_URL: {one_line(error)}") from error


def _allow_many_sockets() -> None:
    """Raise the limit on open files. Each socket is one, and the usual 1,024 is less than one crowd."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
