"""What a game must say about each word of its vocabulary. `oracion` and `amber` are the phrasebooks."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from cards.spec.card import Ability, CardSpec
from cards.text.grammar import Noun, Phrase, one_of

# What a condition may be about, besides a target named by its word.
BEARER = "bearer"  # The card itself, or the one that it lies on.
ITS_TARGET = "its-target"  # The target of the condition's own ability.


@dataclass(frozen=True)
class Target:
    """Always singular ("each Ally"), so that every verb agrees with it."""

    name: Phrase
    pronoun: Phrase | None = None
    of_element: Phrase | None = None  # Its name in an ability that has an `element`.
    again: Phrase | None = None  # Its name once it has been chosen, where the pronoun would be unclear.
    introduced: Phrase | None = None  # Its name just after a condition that `introduces` it.
    single: bool = True  # If not, the pronoun cannot stand for it in a later clause.


@dataclass(frozen=True)
class Wording:
    """How to say an effect. Any phrase may use {amount}, {signed}, {dice}, {keyword} and {more}."""

    gain: Phrase | None = None  # Follows "gets", in a list with other gains.
    does: Phrase | None = None  # Follows the target's name, in a list with other verbs.
    clause: Phrase | None = None  # Stands alone, and is preferred when it can. It may name the target {who}.
    negative: "Wording | None" = None  # Takes over when the amount is below 0.


@dataclass(frozen=True)
class Condition:
    clause: Phrase  # Follows "if". It may use {who} and {element}.
    about: str | None = None  # Whom {who} names.
    elements: tuple[str, ...] = ()
    brief: Phrase | None = None  # A shorter way to qualify a standing {effect} on the bearer.
    introduces: str | None = None  # A target that the clause describes.
    ended_by: tuple[str, ...] = ()  # After one of these effects it may no longer hold, so it is said again.


@dataclass(frozen=True)
class Phrasebook:
    """A table's key is a word, or a pair for a special case of it."""

    triggers: Mapping[str | tuple[str, str], Phrase | None]  # (trigger, kind), in reading order
    effects: Mapping[str | tuple[str, str], Wording]  # (effect, target)
    targets: Mapping[str | tuple[str, str], Target]  # (target, kind)
    counts: Mapping[str, Phrase]
    elements: Mapping[str, Phrase]
    bearers: Mapping[str, str]  # For each kind that has one, the target that is its bearer.
    standing_condition: Phrase  # Joins a {condition} and an {effect} under `always`.
    condition: Callable[[CardSpec, str, str], Condition]  # Of a card, a trigger and a condition's word.
    duration: Callable[[Ability], Phrase | None]
    opening: Callable[[CardSpec], list[str]]  # What a card says before its abilities.
    bold_words: tuple[str, ...] = ()  # With none, the whole text is bold.

    def any_element(self, words: tuple[str, ...]) -> Noun:
        return one_of([self.elements[word].noun() for word in words if word in self.elements])
