"""The coming combat as a viewer can work it out. It reads a view, so it can give nothing away."""

from typing import NamedTuple

from games.engine.amber.combat import combat
from games.engine.amber.state import Place
from games.engine.amber.turns import finish_turns
from games.engine.amber.views import View, table_from
from games.engine.guessing import Blanks


class Fate(NamedTuple):
    """What would become of one Ally or Threat."""

    arrives: bool
    blow: int | None  # None if it does not strike.
    strikes_player: bool
    destroyed: bool  # Or off the Field in some other way.
    kills: bool = False  # Whether the Ally that it strikes is.


class Forecast(NamedTuple):
    fates: list[list[Fate]]  # By seat, then by place as the Field stands now.
    life: list[int]  # By seat, after the combat.


def forecast(view: View) -> Forecast:
    """The rest of this phase if nobody played another card, and no hidden Threat arrived.

    An arrival that offers a choice does nothing, and a die shows its middle face.
    """
    table = table_from(view, [Blanks() for _ in view.players])
    now = [[(place, place.threat) for place in player.field] for player in table.players]
    finish_turns(table)
    struck = combat(table)

    def fate(place: Place, was_threat: bool) -> Fate:
        victim, blow = struck.get(place, (None, None))
        return Fate(
            arrives=was_threat and not place.threat,
            blow=blow,
            strikes_player=blow is not None and victim is None,
            destroyed=not table.holds(place),
            kills=victim is not None and not table.holds(victim),
        )

    return Forecast(
        [[fate(*pair) for pair in field] for field in now], [player.life for player in table.players]
    )
