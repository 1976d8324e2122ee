"""The rules of both games, in plain Python. `RULES[game]` follows `protocol.Rules`."""

from typing import Any

from games.engine import amber, oracion
from games.engine.protocol import Rules, RulesForMore

RULES: dict[str, Rules[Any, Any]] = {"oracion": oracion, "amber": amber}
RULES_FOR_MORE: dict[str, RulesForMore[Any]] = {"oracion": oracion}  # The games that seat more than two.
