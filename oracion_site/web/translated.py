from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar

from django.utils.translation import get_language

P = ParamSpec("P")
T = TypeVar("T")


def cached_by_language(function: Callable[P, T]) -> Callable[P, T]:
    """Like `lru_cache`, for a function whose result is in the active language."""
    cached = lru_cache(maxsize=4096)(lambda language, *args, **kwargs: function(*args, **kwargs))
    return wraps(function)(lambda *args, **kwargs: cached(get_language(), *args, **kwargs))
