"""Amber Card's tokens. An ability describes one in its `token` column, as in "1/1 beast flying"."""

import re
from collections.abc import Collection

from cards.spec.card import CardSpec

_TOKEN = re.compile(r"([0-9]{1,2})/([0-9]{1,2})((?: [^ ]+)*)")


class TokenError(ValueError):
    pass


def parse_token(text: str, maker: CardSpec, elements: Collection[str], keywords: Collection[str]) -> CardSpec:
    """Return the Ally that the text describes. It has its maker's id and, unless it names one, element."""
    if not (found := _TOKEN.fullmatch(text)):
        raise TokenError("Write strength/life, then any tags, keywords and element, as in 1/1 beast flying.")
    words = found[3].split()
    named = [word for word in words if word in elements]
    if len(named) > 1:
        raise TokenError("A token has one element.")
    return CardSpec(
        id=maker.id,
        kind="ally",
        element=named[0] if named else maker.element,
        cost=0,
        level=0,
        strength=int(found[1]),
        life=int(found[2]),
        traits=tuple(word for word in words if word in keywords),
        tags=tuple(word for word in words if word not in keywords and word not in elements),
    )
