"""Why each Ally's strength and life are what they are. It reads a view, so it can give nothing away."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from games.engine.amber.conditions import amount_of
from games.engine.amber.standing import reached
from games.engine.amber.state import Gift, Place
from games.engine.amber.views import View, table_from
from games.engine.card import Card
from games.engine.guessing import Blanks

Reason = Literal["printed", "standing", "lasting", "this-phase", "never-below-0", "wounds"]


class Part(NamedTuple):
    """What one card, or one rule, adds to an Ally's strength and to the life that it has left."""

    reason: Reason
    card: Card | None
    strength: int
    life: int


def parts(view: View) -> list[list[tuple[Part, ...]]]:
    """Returns the parts by seat, and then by place. A Threat has only the gifts that wait for it (A14)."""
    table = table_from(view, [Blanks() for _ in view.players])
    standing: dict[Place, list[Gift]] = {}
    for number in ("strength", "life"):
        for source, row in table.texts.standing.get(number, ()):
            for ally in reached(table, source, row):
                standing.setdefault(ally, []).append(Gift(source.card, number, amount_of(table, source, row)))
    return [[_parts_of(place, standing.get(place, [])) for place in player.field] for player in table.players]


def _parts_of(place: Place, standing: list[Gift]) -> tuple[Part, ...]:
    boosts = place.boosts
    lasting = _given("lasting", boosts.gifts, boosts.strength, boosts.life)
    if place.threat:
        return tuple(lasting)
    found = [
        Part("printed", place.card, place.card.strength, place.card.life),
        *_by_card("standing", standing),
        *lasting,
        *_given("this-phase", boosts.phase_gifts, boosts.phase_strength, boosts.phase_life),
    ]
    strength, life = _sums(found)
    if strength < 0 or life < 0:  # A17
        found.append(Part("never-below-0", None, max(-strength, 0), max(-life, 0)))
    if place.wounds:
        found.append(Part("wounds", None, 0, -place.wounds))
    return tuple(found)


def _given(reason: Reason, gifts: Sequence[Gift], strength: int, life: int) -> list[Part]:
    """Returns parts that add up to these sums. A position stored without gifts has a part with no card."""
    found = _by_card(reason, gifts)
    known_strength, known_life = _sums(found)
    if (known_strength, known_life) != (strength, life):
        found.insert(0, Part(reason, None, strength - known_strength, life - known_life))
    return found


def _by_card(reason: Reason, gifts: Sequence[Gift]) -> list[Part]:
    totals: dict[Card, dict[str, int]] = {}
    for gift in gifts:
        totals.setdefault(gift.card, {"strength": 0, "life": 0})[gift.number] += gift.amount
    return [Part(reason, card, **total) for card, total in totals.items() if any(total.values())]


def _sums(found: list[Part]) -> tuple[int, int]:
    return sum(part.strength for part in found), sum(part.life for part in found)
