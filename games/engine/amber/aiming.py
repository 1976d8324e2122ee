"""What a row would act on, as the table stands."""

from cards.spec.card import Ability
from cards.spec.filters import matches
from games.engine.amber.conditions import TARGET_CONDITIONS, affected
from games.engine.amber.standing import bonuses, life_of
from games.engine.amber.state import Lying, Place, Player, Source, Table
from games.engine.amber.targets import (
    CHOICES,
    IS_OWN_PLAYER,
    OFF_THE_FIELD,
    PICKED,
    PLACES,
    last_in_graveyard,
    lying,
    suits,
)

Targets = list[Place] | list[Lying] | Player | None

_ONLY_ON_THREATS = ("add-markers", "remove-markers", "expose")
_GIFTS = ("strength", "life", "keyword", "silence")


def targets_of(table: Table, source: Source, row: Ability) -> Targets:
    """For a random target, all among which it is drawn. A `last-…` card is reached through its player."""
    word = row.target
    if word in IS_OWN_PLAYER:
        return source.owner if IS_OWN_PLAYER[word] else table.opponent(source.owner)
    if word == "self" or word == "host":
        return on_one(source, row, source.place)
    if word in PLACES:
        return affected(source, row, PLACES[word](table, source))
    if word in CHOICES:
        return affected(
            source, row, [place for place in CHOICES[word](table, source) if place is source.chosen]
        )
    if word == "that-card":
        return on_one(source, row, source.chosen)
    if word in OFF_THE_FIELD:
        cards = lying(table, source, row)
        return cards if word.startswith("all-") else [each for each in cards if each == source.chosen][:1]
    if word.startswith("last-"):
        # A17: a `death` row resolves once the destroyed are in the Graveyard, so it may find one of them.
        return source.owner if row.when == "death" or last_in_graveyard(source.owner, row) else None
    allies = PICKED[word](table, source)
    if word != "weakest-enemy":
        return affected(source, row, allies)
    standing = bonuses(table, "life")
    allies = [ally for ally in allies if matches(row.filter, ally.words)]
    return affected(source, row, sorted(allies, key=lambda ally: life_of(ally, standing) - ally.wounds)[:1])


def on_one(source: Source, row: Ability, target: Place | Lying | None) -> Targets:
    """For a target that may turn out to be an Ally, a Threat or a card off the Field."""
    if isinstance(target, Lying):
        fits = row.do in ("move", "copy", "destroy") and row.condition not in TARGET_CONDITIONS
        return [target] if fits and suits(row, target.card) else None
    if target is None or not (_reaches_a_threat(row) if target.threat else row.do not in _ONLY_ON_THREATS):
        return None
    return affected(source, row, [target])


def _reaches_a_threat(row: Ability) -> bool:
    """A14: a lasting gift waits for the Threat to arrive. An Evolution gives its host one only when played.

    A row that asks anything of its target does not, since the answer could betray the hidden card (A23).
    """
    if row.element or row.condition in TARGET_CONDITIONS:
        return False
    if row.do in _ONLY_ON_THREATS or row.do == "move":
        return True
    if row.target == "host":
        return row.do in _GIFTS and row.when in ("play", "marker", "activate")
    return row.do in _GIFTS or row.do == "destroy"
