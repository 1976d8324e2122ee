"""Django's Redis cache. While Redis is away each process uses its own memory, so rate limits still hold."""

import time
from collections.abc import Callable
from functools import cache
from typing import Any

from django.core.cache.backends.base import BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

_TIMEOUTS = {"socket_connect_timeout": 1, "socket_timeout": 1}
_SECONDS_BETWEEN_TRIES = 2  # So that a Redis which hangs does not cost every request a timeout.


class _Stores:
    def __init__(self, url: str) -> None:
        self._redis = RedisCache(url, {"OPTIONS": _TIMEOUTS, "KEY_PREFIX": "oracion"})
        self._memory = LocMemCache(url, {"OPTIONS": {"MAX_ENTRIES": 50_000}})
        self._next_try = 0.0

    def call(self, method: str, *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= self._next_try:
            try:
                return getattr(self._redis, method)(*args, **kwargs)
            except RedisError:
                self._next_try = time.monotonic() + _SECONDS_BETWEEN_TRIES
        return getattr(self._memory, method)(*args, **kwargs)


# Under ASGI Django makes a backend for each request, and each would open a connection of its own.
_stores_at = cache(_Stores)


def _delegate(method: str) -> Callable[..., Any]:
    return lambda self, *args, **kwargs: self.stores.call(method, *args, **kwargs)


class FallbackRedisCache(BaseCache):
    """Loses deletions that are made in an outage, so it must hold nothing that has to stay deleted."""

    def __init__(self, location: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self.stores = _stores_at(location)

    add = _delegate("add")
    get = _delegate("get")
    set = _delegate("set")
    touch = _delegate("touch")
    incr = _delegate("incr")
    delete = _delegate("delete")
    clear = _delegate("clear")
