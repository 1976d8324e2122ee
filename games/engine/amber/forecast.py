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
    destroyed: bool


class Forecast(NamedTuple):
    fates: list[list[Fate]]  # By seat, then by place as the Field stands now.
    life: list[int]  # By seat, after the combat.


def forecast(view: View) -> Forecast:
    """The rest of this phase if nobody played another card, and no hidden Threat arrived."""
    table = table_from(view, [Blanks() for _ in view.players])
    now = [[(place, place.threat) for place in player.field] for player in table.players]
    finish_turns(table)
    fighting = [player.field.copy() for player in table.players]
    combat(table)
    blows = {
        fighting[1 - event.seat][event.place]: event
        for event in table.events
        if event.kind == "blow" and event.seat is not None and event.place is not None
    }

    def fate(place: Place, was_threat: bool) -> Fate:
        blow = blows.get(place)
        return Fate(
            arrives=was_threat and not place.threat,
            blow=blow.amount if blow else None,
            strikes_player=blow is not None and blow.card is None,
            destroyed=place not in table.players[place.seat].field,
        )

    return Forecast(
        [[fate(*pair) for pair in field] for field in now], [player.life for player in table.players]
    )
