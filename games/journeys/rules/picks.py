"""The sensible choices of a simulated traveller. It knows no card by name, and nothing of packs to come."""

from collections.abc import Callable, Mapping, Sequence
from math import inf
from statistics import median

from cards.spec.filters import words_asked_by
from games.bots.oracion.worth import worth
from games.engine.card import Card
from games.engine.oracion.moves import is_deployable
from games.journeys.rules.road import Road
from games.journeys.rules.run import Run, choices, payments

_ENOUGH_PARTNERS = 5  # For a card that needs others of some type or tag.
_CREATURE_SHARE, _CREATURE_WEIGHT = 0.33, 15  # Beyond that share, a Creature mostly waits in the hand.
_EX_WORTH = 2.5


def sensible_choice(road: Road, run: Run, cards: Mapping[str, Card]) -> str:
    """Keep cards that are better than the deck's median, rest when hurt, and else trade or shed the worst."""
    offered, deck = choices(road, run), [cards[card] for card in run.deck]

    def value(card: str) -> float:
        return _VALUES[road.game](cards[card], deck)

    def value_of_choice(choice: str) -> float:
        return value(choice.partition(":")[2])

    def gain(wanted: str) -> float:
        return value(wanted) - min(map(value, payments(road, run, wanted)), default=inf)

    match run.step:
        case "deck":
            return offered[0]  # The road has shuffled them.
        case "pick":
            best = max(offered[:-1], key=value_of_choice)
            return best if value_of_choice(best) > median(map(value, run.deck)) else "onward"
        case "stop":
            wares = road.stages[run.wins].wares
            stops = ["rest", *["trade"] * (max(map(gain, wares)) > 0), "lighten", "onward"]
            return next(stop for stop in stops if stop in offered)
        case "take":
            return max(offered[:-1], key=lambda choice: gain(choice.partition(":")[2]))
        case "remove" | "give":
            return min(offered[:-1], key=value_of_choice)
    return offered[0]


def _oracion_value(card: Card, deck: Sequence[Card]) -> float:
    creatures = [each for each in deck if is_deployable(each)]
    if is_deployable(card):
        return worth(card).held + _CREATURE_WEIGHT * (_CREATURE_SHARE - len(creatures) / len(deck))
    if "ex" in card.traits:
        return _EX_WORTH * _fit({card.element}, creatures)
    types = {*card.spec.fits, *(row.element for row in card.spec.abilities if row.element)}
    return worth(card).held * _fit(types, creatures) * _fit(set(words_asked_by(card.spec)), deck)


def _amber_value(card: Card, deck: Sequence[Card]) -> float:
    text = _fit(set(words_asked_by(card.spec)), deck) * bool(card.spec.abilities)
    if card.kind != "ally":
        harms = any(row.do in ("damage", "destroy") and "enemy" in row.target for row in card.spec.abilities)
        return text * (2 + harms)
    body = card.strength + card.life / 2 + len(card.traits) / 2
    return (body / 2 if "fleeting" in card.traits else body) + text - 0.6 * card.cost - 0.8 * card.level


def _fit(words: set[str] | set[str | None], partners: Sequence[Card]) -> float:
    """Return from 0 to 1 how well a card is served that needs partners with one of these words."""
    if not words:
        return 1
    return min(sum(not each.words.isdisjoint(words) for each in partners) / _ENOUGH_PARTNERS, 1)


_VALUES: dict[str, Callable[[Card, Sequence[Card]], float]] = {
    "oracion": _oracion_value,
    "amber": _amber_value,
}
