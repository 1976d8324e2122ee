"""The numbers that follow from the text in force. Each is worked out only when a rule asks for it."""

from msgspec import Struct

from cards.spec.card import Ability
from cards.spec.filters import matches
from games.engine.amber.conditions import affected, amount_of, holds
from games.engine.amber.state import FIELD_PLACES, NO_BOOSTS, Place, Player, Source, Table
from games.engine.amber.targets import IS_OWN_PLAYER, PLACES
from games.engine.card import Card

Bonuses = dict[Place, int]


class Stats(Struct):
    """An Ally's numbers with all bonuses, before wounds."""

    strength: int
    life: int
    keywords: frozenset[str]


def stats(table: Table) -> dict[Place, Stats]:
    """For each Ally on either Field."""
    strength, life = bonuses(table, "strength"), bonuses(table, "life")
    return {
        ally: Stats(strength_of(ally, strength), life_of(ally, life), keywords_of(table, ally))
        for player in table.players
        for ally in player.field
        if not ally.threat
    }


def bonuses(table: Table, number: str) -> Bonuses:
    """What the `always` rows add to each Ally's strength, or to its life."""
    found: Bonuses = {}
    for source, row in table.texts.standing.get(number, ()):
        for ally in reached(table, source, row):
            found[ally] = found.get(ally, 0) + amount_of(table, source, row)
    return found


def strength_of(ally: Place, standing: Bonuses) -> int:
    """A17: never below 0."""
    strength = ally.card.strength + ally.boosts.strength + ally.boosts.phase_strength + standing.get(ally, 0)
    return strength if strength > 0 else 0


def life_of(ally: Place, standing: Bonuses) -> int:
    life = ally.card.life + ally.boosts.life + ally.boosts.phase_life + standing.get(ally, 0)
    return life if life > 0 else 0


def keywords_of(table: Table, ally: Place) -> frozenset[str]:
    keywords = ally.card.traits if ally.boosts is NO_BOOSTS else ally.keywords
    for source, row in table.texts.standing.get("keyword", ()):
        if row.keyword and ally in reached(table, source, row):
            keywords |= {row.keyword}
    return keywords


def places(table: Table, player: Player) -> int:
    """A6."""
    count = FIELD_PLACES
    for source, row in table.texts.standing.get("places", ()):
        if IS_OWN_PLAYER[row.target] == (source.owner is player) and holds(table, source, row):
            count += amount_of(table, source, row)
    return count if count > 0 else 0


def has_placeless(table: Table, player: Player) -> bool:
    """Whether one card on the player's Field uses no place. A Threat must be exposed to count (A23)."""
    for place in player.field:
        if place.threat:
            if place.exposed and "placeless" in place.keywords:
                return True
        elif "placeless" in keywords_of(table, place):
            return True
    return False


def cost_of(table: Table, player: Player, card: Card) -> int:
    """A3: never below 0."""
    cost = card.cost
    for source, row in table.texts.standing.get("cost", ()):
        applies = IS_OWN_PLAYER[row.target] == (source.owner is player) and matches(row.filter, card.words)
        if applies and holds(table, source, row):
            cost += amount_of(table, source, row)
    return cost if cost > 0 else 0


def reached(table: Table, source: Source, row: Ability) -> list[Place]:
    """Returns the Allies to which an `always` row applies now."""
    if row.condition and not holds(table, source, row):
        return []
    targets = PLACES[row.target](table, source)
    return affected(source, row, targets) if row.condition or row.element or row.filter else targets
