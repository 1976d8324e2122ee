"""Anyone can send a proxy's headers, so they count only from an address in ORACION_PROXIES."""

import ipaddress
import logging
from functools import cache
from typing import Any

from django.conf import settings

logger = logging.getLogger(__name__)


def apply_proxy_headers(meta: dict[str, Any]) -> None:
    """Put the visitor's own address in REMOTE_ADDR, which rate limits and login throttling read."""
    if "HTTP_X_FORWARDED_FOR" not in meta and "HTTP_X_FORWARDED_PROTO" not in meta:
        return
    if not _is_trusted(meta.get("REMOTE_ADDR", "")):
        meta.pop("HTTP_X_FORWARDED_PROTO", None)
        _warn_once()
        return
    # Each proxy adds its caller at the end. What comes before the first stranger may be made up.
    for hop in reversed(meta.get("HTTP_X_FORWARDED_FOR", "").split(",")):
        if not (address := _address(hop.strip())):
            break
        meta["REMOTE_ADDR"] = str(address)
        if not _is_trusted(str(address)):
            break


def _is_trusted(text: str) -> bool:
    address = _address(text)
    return address is not None and any(address in network for network in settings.TRUSTED_PROXIES)


def _address(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


@cache
def _warn_once() -> None:
    logger.warning("A proxy's headers were ignored. If it is yours, put its address in ORACION_PROXIES.")
