"""Merges neighbouring abilities that one clause can say, as a printed card would."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from cards.spec.card import Ability
from cards.text.entries import Target
from cards.text.phrasebook import Phrasebook

_Item = TypeVar("_Item")


class Subject(NamedTuple):
    """A target, which has any one of the elements and passes any one of the filters."""

    target: str
    elements: tuple[str, ...] = ()
    filters: tuple[str, ...] = ()

    @classmethod
    def of(cls, ability: Ability) -> "Subject":
        return cls(ability.target, _one(ability.element), _one(ability.filter))


class Count(NamedTuple):
    word: str
    filters: tuple[str, ...]


class Verb(NamedTuple):
    """An ability's effect, which it has once for each thing that any of the counts finds."""

    ability: Ability
    counts: tuple[Count, ...]


class Clause(NamedTuple):
    subjects: tuple[Subject, ...]
    verbs: tuple[Verb, ...]
    times: int = 1


def merged(items: Iterable[_Item], merge: Callable[[_Item, _Item], _Item | None]) -> list[_Item]:
    """Replace each two neighbours by what `merge` makes of them, unless that is None."""
    result: list[_Item] = []
    for item in items:
        if result and (both := merge(result[-1], item)):
            result[-1] = both
        else:
            result.append(item)
    return result


def differ_only_in(first: Sequence[Ability], second: Sequence[Ability], *columns: str) -> bool:
    blank = dict.fromkeys(columns)
    return [replace(each, **blank) for each in first] == [replace(each, **blank) for each in second]


class Merger:
    def __init__(self, book: Phrasebook, target: Callable[[str], Target]) -> None:
        self._book, self._target = book, target

    def clauses(self, abilities: Sequence[Ability]) -> list[Clause]:
        clauses = [
            Clause((Subject.of(ability),), (Verb(ability, _counts(ability)),), len(list(repeats)))
            for ability, repeats in groupby(abilities)
        ]
        for merge in (self._merge_counts, self._merge_verbs, self._merge_subjects):
            clauses = merged(clauses, merge)
        return clauses

    def _merge_counts(self, first: Clause, second: Clause) -> Clause | None:
        """Say "+1 strength for each Tool and for each Building"."""
        (one,), (other,) = first.verbs, second.verbs
        if not (self._share_subject(first, second) and one.counts and other.counts):
            return None
        if not differ_only_in([one.ability], [other.ability], "per", "per_filter"):
            return None
        counts = merged(one.counts + other.counts, self._merge_count_filters)
        return first._replace(verbs=(Verb(one.ability, tuple(counts)),))

    def _merge_count_filters(self, first: Count, second: Count) -> Count | None:
        either = self._either(first.filters, second.filters)
        return Count(first.word, either) if either and first.word == second.word else None

    def _merge_verbs(self, first: Clause, second: Clause) -> Clause | None:
        """Say "it takes 1 wound and is poisoned"."""
        verbs = first.verbs + second.verbs
        if self._share_subject(first, second) and self._have_predicates(verbs):
            return first._replace(verbs=verbs)
        return None

    def _merge_subjects(self, first: Clause, second: Clause) -> Clause | None:
        """Say "each Sword or Cup Ally", "each player" or "destroy the host and the facing Ally"."""
        ones, others = ([verb.ability for verb in clause.verbs] for clause in (first, second))
        if not differ_only_in(ones, others, "target", "element", "filter"):
            return None
        if first.times + second.times > 2 or _all_counts(first) != _all_counts(second):
            return None
        (*earlier, last), (new,) = first.subjects, second.subjects
        if subject := self._merge_filters(last, new):
            return first._replace(subjects=(*earlier, subject))
        pair = self._book.pairs.get((last.target, new.target)) or self._book.pairs.get(
            (new.target, last.target)
        )
        if pair and not earlier and last[1:] == new[1:]:
            verbs = tuple(verb._replace(ability=replace(verb.ability, target=pair)) for verb in first.verbs)
            if self._have_predicates(verbs):
                return Clause((last._replace(target=pair),), verbs)
        if last.target != new.target and all(map(self._read_alike, ones, others)):
            return first._replace(subjects=(*first.subjects, new))
        return None

    def _merge_filters(self, first: Subject, second: Subject) -> Subject | None:
        if first.target != second.target or self._target(first.target).picked:
            return None
        if first.filters == second.filters and (either := self._either(first.elements, second.elements)):
            return first._replace(elements=either)
        if first.elements == second.elements and (either := self._either(first.filters, second.filters)):
            return first._replace(filters=either)
        return None

    def _either(self, first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
        """Join filters only if "or" is exact. A card that passed both would be affected twice."""
        both = first + second
        return both if first and second and self._book.filters.are_exclusive(both) else ()

    def _share_subject(self, first: Clause, second: Clause) -> bool:
        same = first.subjects == second.subjects and first.times == second.times == 1
        return same and not self._target(first.subjects[0].target).random

    def _have_predicates(self, verbs: Sequence[Verb]) -> bool:
        return all(self._book.wording(verb.ability).predicate for verb in verbs)

    def _read_alike(self, one: Ability, other: Ability) -> bool:
        book = self._book
        return book.wording(one) is book.wording(other) and book.duration(one) == book.duration(other)


def _one(word: str | None) -> tuple[str, ...]:
    return (word,) if word else ()


def _counts(ability: Ability) -> tuple[Count, ...]:
    return (Count(ability.per, _one(ability.per_filter)),) if ability.per else ()


def _all_counts(clause: Clause) -> list[tuple[Count, ...]]:
    return [verb.counts for verb in clause.verbs]
