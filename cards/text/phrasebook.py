"""What a game must say about its vocabulary. `oracion` and `amber` are the phrasebooks."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias, TypeVar

from cards.spec.card import Ability, CardSpec
from cards.text.entries import Condition, Entry, Name, Plain, Target, Trigger, Wording
from cards.text.filters import Filters
from cards.text.grammar import Phrase

_Entry = TypeVar("_Entry")
Table: TypeAlias = Mapping[str | tuple[str, str], _Entry]  # A pair is a word and a special case of it.


@dataclass(frozen=True, kw_only=True)
class Phrasebook:
    filters: Filters
    triggers: Table[Trigger]  # In reading order.
    effects: Table[Wording]
    targets: Table[Target]  # The special cases are triggers and kinds.
    conditions: Mapping[str, Condition]
    counts: Mapping[str, Plain]
    prices: Mapping[str, Plain] = field(default_factory=dict)
    delays: Mapping[str, Plain] = field(default_factory=dict)
    uses: Plain  # Limits an {effect} to an {amount} of uses.
    pairs: Mapping[tuple[str, str], str]  # Two targets, and the one that names both.
    bearers: Mapping[str, str]  # For each kind that has one, the target that is its bearer.
    standing_condition: Phrase  # Joins a {condition} and an {effect} under `always`.
    # These pick or adapt the entry for one ability of a card.
    trigger: Callable[[CardSpec, Ability], Trigger]
    condition: Callable[[CardSpec, Ability], Condition]
    effect_cases: Callable[[Ability], tuple[str | None, ...]]
    duration: Callable[[Ability], Phrase | None]
    opening: Callable[[CardSpec], list[str]]  # What a card says before its abilities.
    open_die: Name | None = None  # Explains dice such as 1d6>2.
    bold_words: tuple[str, ...] = ()  # With none, the whole text is bold.

    @property
    def columns(self) -> Mapping[str, Mapping[str, Entry] | Table[Entry]]:
        """The entries for each column of an ability."""
        return {
            "when": self.triggers,
            "do": self.effects,
            "target": self.targets,
            "if": self.conditions,
            "per": self.counts,
            "pay": self.prices,
            "delay": self.delays,
        }

    def target(self, card: CardSpec, trigger: str, word: str) -> Target:
        return look_up(self.targets, word, trigger, card.kind)

    def wording(self, ability: Ability) -> Wording:
        wording = look_up(self.effects, ability.do, *self.effect_cases(ability))
        return wording.negative if wording.negative and (ability.amount or 0) < 0 else wording


def look_up(table: Table[_Entry], word: str, *cases: str | None) -> _Entry:
    """Return the entry for the first of the special cases that has one, or else the word's own."""
    return next((table[word, case] for case in cases if case and (word, case) in table), None) or table[word]
