"""Reads the environment's settings. A wrong one gives one line, which never repeats a password."""

import difflib
import ipaddress
import math
import os
import re
from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from environ import Env

_SWITCH = dict.fromkeys(("on", "true", "yes", "1"), True) | dict.fromkeys(("off", "false", "no", "0"), False)
_PREFIX = "ORACION_"

_known: set[str] = set()


def text(name: str) -> str:
    """Return a variable, or "" if unset. Some files of settings leave quotes or line ends on a value."""
    _known.add(name)
    value = os.environ.get(name, "").strip()
    return value[1:-1] if re.fullmatch(r"""(["']).*\1""", value) else value


def switch(name: str, default: bool) -> bool:
    if (value := text(name)) and value.lower() not in _SWITCH:
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}.")
    return _SWITCH.get(value.lower(), default)


def number(name: str, default: float, most: float) -> float:
    try:
        value = float(text(name).replace(",", ".") or default)
    except ValueError:
        value = math.nan
    if not 0 <= value <= most:
        raise ImproperlyConfigured(f"{name} must be a number from 0 to {most}, not {text(name)!r}.")
    return value


def hosts(name: str) -> list[str]:
    return [_host(name, item) for item in _items(name)]


def networks(name: str) -> list[ipaddress.IPv4Network | ipaddress.IPv6Network]:
    try:
        return [ipaddress.ip_network(item, strict=False) for item in _items(name)]
    except ValueError:
        raise ImproperlyConfigured(
            f"{name} must list addresses or networks, as in 127.0.0.1,10.0.0.0/8, not {text(name)!r}."
        ) from None


def sender(name: str, default: str) -> str:
    value = text(name) or default
    if not re.fullmatch(r"[^\s@<>]+@[^\s@<>]+|[^<>\r\n]*<[^\s@<>]+@[^\s@<>]+>", value):
        raise ImproperlyConfigured(f"{name} must be an e-mail address, not {value!r}.")
    return value


def database(name: str) -> dict[str, Any]:
    example = "postgresql://user:password@host:5432/name"
    if not (url := _url(name, ("postgresql", "postgres"), example)):
        return {}
    _need_cluster_extra(name, "psycopg", "psycopg_pool")
    config: dict[str, Any] = Env.db_url_config(url)
    if not config["NAME"]:
        raise ImproperlyConfigured(f"{name} must end in the database's name, as in {example}.")
    return config


def redis(name: str) -> str:
    if url := _url(name, ("redis", "rediss", "unix"), "redis://host:6379/0"):
        _need_cluster_extra(name, "redis", "channels_redis")
        try:
            redis_database(url)
        except ValueError as error:
            raise ImproperlyConfigured(f"{name} must have options that Redis knows. {error}") from None
    return url


def redis_database(url: str) -> int:
    """Return the number of the database, which a URL gives as its path or as `?db=`."""
    from redis.asyncio.connection import parse_url  # Only the cluster extra installs it.

    return parse_url(url).get("db", 0)


def mail_server(name: str) -> dict[str, Any]:
    schemes = ("smtp", "smtps", "smtp+tls", "smtp+ssl", "consolemail", "filemail")
    if not (url := _url(name, schemes, "smtp+tls://user:password@host:587")):
        return {}
    config: dict[str, Any] = Env.email_url_config(url)
    if url.startswith("smtp") and not config["EMAIL_HOST"]:
        raise ImproperlyConfigured(f"{name} must name the mail server, as in smtp://localhost:25.")
    usual_port = 465 if "EMAIL_USE_SSL" in config else 587 if "EMAIL_USE_TLS" in config else 25
    return config | {"EMAIL_PORT": config["EMAIL_PORT"] or usual_port}


def misspelt() -> dict[str, str]:
    """Return the variables that nothing reads, each with the setting that it resembles."""
    endings = [name.removeprefix(_PREFIX) for name in _known]
    return {
        name: close[0] if close[0] in _known else _PREFIX + close[0]
        for name in sorted(os.environ.keys() - _known)
        if name.startswith(_PREFIX)
        and (close := difflib.get_close_matches(name.removeprefix(_PREFIX), endings, 1, cutoff=0.65))
    }


def _items(name: str) -> list[str]:
    return re.findall(r"[^,;\s]+", text(name))


def _host(name: str, item: str) -> str:
    """Return a host as ALLOWED_HOSTS has it. An address pasted from a browser loses its scheme and port."""
    if item == "*":
        return item
    try:
        bare_ipv6 = item.count(":") > 1 and not set(item) & set("[/")
        host = item if bare_ipv6 else urlsplit(item if "//" in item else f"//{item}").hostname or ""
        if ":" in host:
            return f"[{ipaddress.IPv6Address(host)}]"
        subdomains = "." if host.startswith((".", "*.")) else ""
        host = host.removeprefix("*.").strip(".").encode("idna").decode()
    except ValueError:
        host = ""
    if not re.fullmatch(r"[a-z0-9.-]+", host):
        raise ImproperlyConfigured(f"{name} must list host names, as in cards.example.org, not {item!r}.")
    return subdomains + host


def _url(name: str, schemes: tuple[str, ...], example: str) -> str:
    if not (url := text(name)):
        return ""
    try:
        parts = urlsplit(url)
        well_formed = parts.port != 0 and parts.scheme in schemes and url.startswith(f"{parts.scheme}://")
    except ValueError:
        well_formed = False
    if not well_formed:
        raise ImproperlyConfigured(
            f"{name} must look like {example}, with any / # ? or @ in a password percent-encoded."
        )
    return url


def _need_cluster_extra(name: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise ImproperlyConfigured(
            f"{name} needs Oracion's cluster extra. In a clone, install it with: pip install '.[cluster]'"
        )
