"""The shape of a game's vocabulary: which words there are, and where each may stand."""

from collections.abc import Mapping
from dataclasses import dataclass, field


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
    """Where a target, condition or count makes sense. An empty tuple means everywhere."""

    kinds: tuple[str, ...] = ()
    triggers: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()

    def allows(self, kind: str, trigger: str, target: str) -> bool:
        limits = ((kind, self.kinds), (trigger, self.triggers), (target, self.targets))
        return all(word in words for word, words in limits if words)


ANYWHERE = Scope()


@dataclass(frozen=True)
class Effect:
    """A value of `do`."""

    targets: Mapping[str, tuple[str, ...]]  # Each target, with the triggers under which it can be reached.
    amounts: range | None = None  # 0 is never an amount, since it would do nothing.
    counted: bool = False  # Whether `per` may multiply the amount.
    needs: str | None = None  # A further column that the ability must fill: "dice" or "keyword".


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

    @property
    def triggers(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(trigger for kind in self.kinds.values() for trigger in kind.triggers))
