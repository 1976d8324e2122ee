"""The shape of a game's vocabulary: which words there are, and where each may stand."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from cards.spec.card import Ability, CardSpec


@dataclass(frozen=True)
class Kind:
    """A kind of card."""

    triggers: tuple[str, ...]
    required: tuple[str, ...] = ()  # Card fields that it must have.
    optional: tuple[str, ...] = ()

    @property
    def fields(self) -> tuple[str, ...]:
        return self.required + self.optional


@dataclass(frozen=True)
class Scope:
    """Where a word makes sense. An empty tuple means everywhere."""

    kinds: tuple[str, ...] = ()
    triggers: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    effects: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()
    counts: tuple[str, ...] = ()
    watched: tuple[str, ...] = ()  # Words of the column `of`.
    needs: str | None = None  # A further column that an ability with this word must fill.

    def allows(self, kind: str, trigger: str, target: str) -> bool:
        """Return whether the word could stand in some ability with these three."""
        limits = ((kind, self.kinds), (trigger, self.triggers), (target, self.targets))
        return all(word in words for word, words in limits if words)

    def unmet(self, kind: str, row: Ability) -> dict[str, tuple[str, ...]]:
        """Return each limit that the ability breaks, by name, with the words that would meet it."""
        limits = {
            "kind": (kind, self.kinds),
            "trigger": (row.when, self.triggers),
            "target": (row.target, self.targets),
            "effect": (row.do, self.effects),
            "condition": (row.condition, self.conditions),
            "count": (row.per, self.counts),
            "watched side": (row.of, self.watched),
        }
        return {name: words for name, (word, words) in limits.items() if words and word not in words}


ANYWHERE = Scope()


@dataclass(frozen=True)
class Effect:
    """A value of `do`."""

    targets: Mapping[str, tuple[str, ...]]  # Each target, with the triggers under which it can be reached.
    amounts: range | None = None  # 0 is never an amount, since it would do nothing.
    counted: bool = False  # Whether `per` may multiply the amount.
    needs: str | None = None  # A further column that the ability must fill, such as "dice".


@dataclass(frozen=True)
class Vocabulary:
    game: str
    kinds: Mapping[str, Kind]
    elements: tuple[str, ...]
    traits: tuple[str, ...]
    effects: Mapping[str, Effect]
    targets: Mapping[str, Scope]
    conditions: Mapping[str, Scope]
    counts: Mapping[str, Scope]
    element_filter: Scope  # Where an ability may have an `element`.
    deck_sizes: range
    chosen_targets: tuple[str, ...] = ()
    numbers: Mapping[str, range] = field(default_factory=dict)
    # An ability's other optional columns: those with a list of values, and those that take any tag.
    options: Mapping[str, Mapping[Any, Scope]] = field(default_factory=dict)
    filters: Mapping[str, Scope] = field(default_factory=dict)
    tags: tuple[str, ...] = ()  # Those of the shipped cards. Designers may coin others.
    states: tuple[str, ...] = ()  # What a filter may ask about a card in play, such as "poisoned".
    # What scopes cannot say of the ability at an index, as fields and messages. Only sound cards are asked.
    further_faults: Callable[[CardSpec, int], Iterable[tuple[str, str]]] = lambda card, index: ()

    @cached_property
    def choices(self) -> Mapping[str, Mapping[Any, Scope]]:
        """The values of each optional column that has a list of them."""
        elements = dict.fromkeys(self.elements, self.element_filter)
        return {"if": self.conditions, "per": self.counts, "element": elements, **self.options}

    @property
    def descriptions(self) -> tuple[str, ...]:
        """The words other than tags that a filter may name."""
        return (*self.elements, *self.kinds, *self.traits, *self.states)

    @property
    def triggers(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(trigger for kind in self.kinds.values() for trigger in kind.triggers))
