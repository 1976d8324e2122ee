"""The entries of a phrasebook. A word has one, with its phrase, its label in the studio and its terms."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cards.text.grammar import Phrase

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

# What a trigger or a condition may be about, besides a target named by its word.
BEARER = "bearer"  # The card itself, or the one that it lies on.
ITS_TARGET = "its-target"  # The target of the condition's own ability.

WHEN = Phrase("when {event}, {effect}")


@dataclass(frozen=True, kw_only=True, eq=False)
class Entry:
    label: str = ""  # For the studio, which otherwise makes one from the word's spelling.
    terms: tuple["Name", ...] = ()  # What the glossary explains beside a card with this word.


@dataclass(frozen=True, eq=False)
class Name(Entry):
    """What players call a kind, element, keyword or tag, or a term of the glossary."""

    text: "StrOrPromise"
    adjective: Phrase | None = None  # How a filter says it, if not by its name.
    negated: Phrase | None = None  # How a filter says its opposite, if not as its `Category` does.
    meaning: Phrase | None = None  # With one, it is in the glossary.


@dataclass(frozen=True)
class Category:
    """Words that filters say alike, such as the keywords. Both phrases make an adjective of a {name}."""

    names: Mapping[str, Name]
    negative: Phrase | None = None  # Without one, each name has its own.
    positive: Phrase | None = None
    exclusive: bool = False  # No card has two of them.


@dataclass(frozen=True)
class Trigger(Entry):
    event: Phrase | None = None  # What happens to {who}.
    frame: Phrase | None = WHEN  # Leads to the {effect}. Without one, the effect stands alone.
    about: str | None = BEARER  # The target that {who} is, and that "it" means afterwards.
    subject: Phrase | None = None  # Names {who}, if its target's name does not.
    mergeable: bool = True  # Whether "or" may join its event to another's.


@dataclass(frozen=True)
class Target(Entry):
    """Always singular ("each Ally"), so that every verb agrees with it. A filter fills {which}."""

    name: Phrase
    pronoun: Phrase | None = None
    narrowed: Phrase | None = None  # Its name with a filter, where `name` has no room for one.
    again: Phrase | None = None  # Its name once it has been chosen, where the pronoun would be unclear.
    introduced: Phrase | None = None  # Its name just after a condition that `introduces` it.
    single: bool = True  # If not, the pronoun cannot stand for it in a later clause.
    picked: bool = False  # A filter decides which card it is, so two filters mean two cards.
    random: bool = False  # Each ability draws it anew.


@dataclass(frozen=True)
class Wording(Entry):
    """How to say an effect, with {amount}, {signed}, {dice}, {keyword}, {token}, {which} and {more}."""

    gain: Phrase | None = None  # Follows "gets", in a list with other gains.
    does: Phrase | None = None  # Follows the target's name, in a list with other verbs.
    clause: Phrase | None = None  # Stands alone, and is preferred when it can. It may name the target {who}.
    negative: "Wording | None" = None  # Takes over when the amount is below 0.

    @property
    def predicate(self) -> Phrase | None:
        return self.gain or self.does


@dataclass(frozen=True)
class Condition(Entry):
    clause: Phrase  # Follows "if". It may use {who} and {which}.
    about: str | None = None  # Whom {who} names.
    filters: tuple[str, ...] = ()  # Any one of them will do.
    brief: Phrase | None = None  # A shorter way to qualify a standing {effect} on the bearer.
    introduces: str | None = None  # A target that the clause describes.
    ended_by: tuple[str, ...] = ()  # After one of these effects it may no longer hold, so it is said again.
    constant: bool = False  # It cannot change during a game, so it never follows "while".


@dataclass(frozen=True)
class Plain(Entry):
    """A word that needs only its phrase: a count, a price or a delay."""

    phrase: Phrase
