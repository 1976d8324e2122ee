"""The rules of both games, in plain Python. `RULES[game]` follows `protocol.Rules`."""

from typing import Any

from games.engine import amber, oracion
from games.engine.protocol import Rules

RULES: dict[str, Rules[Any, Any]] = {"oracion": oracion, "amber": amber}
