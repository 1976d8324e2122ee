"""Works out from the vocabulary which fields fit a half-filled card, and what each may hold."""

from collections.abc import Iterable, Mapping
from functools import cache

from msgspec import convert
from msgspec.structs import replace

from cards.exchange.columns import ability_column
from cards.spec.card import ABILITY_FIELDS, Ability, CardSpec
from cards.spec.validation import KIND_FIELDS, MOST_ABILITIES, card_triggers, field_words
from cards.spec.vocabulary import Scope, Vocabulary

# The words or numbers that a cell may hold, or None for free text. A cell that does not fit has no offer.
Offer = tuple[str, ...] | range | None

NARROWED = (
    *KIND_FIELDS,
    *(ability_column(n, field) for n in range(MOST_ABILITIES) for field in ABILITY_FIELDS),
)
_DECIDING = ("when", "do", "target", "if", "per", "of")  # What else fits an ability depends on these.


def offers(vocabulary: Vocabulary, cells: Mapping[str, str]) -> dict[str, Offer]:
    """Return what each fitting cell may hold, by column."""
    kind = cells.get("kind", "")
    if kind not in vocabulary.kinds:
        return {}
    choices: dict[str, Offer] = {**field_words(vocabulary), **vocabulary.numbers}
    found = {field: choices.get(field) for field in vocabulary.kinds[kind].fields}
    cores = _cores(vocabulary, CardSpec(id="", kind=kind, traits=tuple(cells.get("traits", "").split())))
    for index in range(MOST_ABILITIES):
        deciding = {field: cells.get(ability_column(index, field), "") for field in _DECIDING}
        ability = convert(deciding, Ability)
        for field, offer in _for_ability(vocabulary, kind, cores, ability).items():
            found[ability_column(index, field)] = offer
        # A move names one chosen target, but each mode has a move of its own.
        if ability.target in vocabulary.chosen_targets and not cells.get(ability_column(index, "mode")):
            closed = set(vocabulary.chosen_targets) - {ability.target}
            cores = [core for core in cores if core.target not in closed or core.when != ability.when]
    return found


def settled(vocabulary: Vocabulary, cells: Mapping[str, str]) -> dict[str, str]:
    """Empty the cells that no longer fit, and fill in a target where only one does."""
    result = dict(cells)
    for index in range(MOST_ABILITIES):
        column = ability_column(index, "target")
        targets = offers(vocabulary, result).get(column)
        if isinstance(targets, tuple) and result.get(column) not in targets:
            only = len(targets) == 1 and result.get(ability_column(index, "do"))
            result[column] = targets[0] if only else ""
    fitting = offers(vocabulary, result)
    return result | {column: "" for column in NARROWED if fitting and column not in fitting}


def _cores(vocabulary: Vocabulary, card: CardSpec) -> list[Ability]:
    """Return each combination of a trigger, an effect and a target that this card may have."""
    return [
        Ability(when, do, target)
        for when in card_triggers(vocabulary, card)
        for do, effect in vocabulary.effects.items()
        for target, triggers in effect.targets.items()
        if when in triggers and vocabulary.targets[target].allows(card.kind, when, target)
    ]


def _for_ability(
    vocabulary: Vocabulary, kind: str, cores: list[Ability], ability: Ability
) -> dict[str, Offer]:
    found: dict[str, Offer] = {"when": _distinct(core.when for core in cores)}
    found["do"] = _distinct(core.do for core in _matching(cores, "when", ability))
    # The effect narrows first: its amount should not vanish while its trigger is being changed.
    cores = _matching(_matching(cores, "do", ability), "when", ability)
    found["target"] = _distinct(core.target for core in cores)
    cores = _matching(cores, "target", ability)
    effects = [vocabulary.effects[do] for do in _distinct(core.do for core in cores)]
    if amounts := [effect.amounts for effect in effects if effect.amounts]:
        found["amount"] = range(min(each.start for each in amounts), max(each.stop for each in amounts))
    for effect in effects:
        if effect.needs:
            found[effect.needs] = vocabulary.traits if effect.needs == "keyword" else None
    rows = [replace(ability, when=core.when, do=core.do, target=core.target) for core in cores]

    @cache
    def fits(scope: Scope) -> bool:
        return any(not scope.unmet(kind, row) for row in rows)

    for field, scopes in vocabulary.choices.items():
        if allowed := tuple(str(value) for value, scope in scopes.items() if fits(scope)):
            found[field] = allowed
    found |= {field: None for field, scope in vocabulary.filters.items() if fits(scope)}
    if not any(effect.counted for effect in effects):
        found.pop("per", None)
    return found


def _matching(cores: list[Ability], field: str, ability: Ability) -> list[Ability]:
    """Return those that agree with the ability. A cell that is empty, or fits nothing, narrows nothing."""
    return [core for core in cores if getattr(core, field) == getattr(ability, field)] or cores


def _distinct(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(words))
