"""Joins clauses into statements, under their conditions, delays and limits."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cards.spec.card import Ability
from cards.text.clauses import Speaker
from cards.text.entries import ITS_TARGET, Condition
from cards.text.grammar import AND, THEN, Phrase, series
from cards.text.merging import Subject, differ_only_in, merged

_IF = Phrase("if {condition}, {effect}")
_ONLY_IF = Phrase("{effect} if {condition}")
_ONLY_IF_NOW = Phrase("{effect} if {condition} now")
_ONLY_WHILE = Phrase("{effect} while {condition}")
_LIKEWISE = Phrase("{effect}, and likewise {cases}")
_FOR = Phrase("for {name}")
_OTHERWISE = Phrase("otherwise {effect}")
_TIME_FIRST = Phrase("{time}, {effect}")
_TIME_LAST = Phrase("{effect} {time}")
# Translators: these continue a trigger that the sentence before has named.
_THEN = Phrase("then {effect}")
_THEN_IF = Phrase("then, if {condition}, {effect}")
_ALSO = Phrase("also, {effect}")


class _Group(NamedTuple):
    """Abilities that share a delay and a limit, and resolve once for each of the conditions that holds."""

    conditions: tuple[Condition, ...]
    abilities: tuple[Ability, ...]

    @property
    def timing(self) -> tuple[int | None, int | None]:
        return self.abilities[0].delay, self.abilities[0].uses

    @property
    def is_plain(self) -> bool:
        return not self.conditions and self.timing == (None, None)


def statements(speaker: Speaker, abilities: Sequence[Ability], *, introduced: bool) -> list[str]:
    """Word one trigger's abilities. If words will introduce the first statement, the rest continue it."""
    texts: list[str] = []
    previous = None
    for group in _groups(speaker, abilities):
        if previous:
            speaker.subjects.begin_sentence()
        if previous and _is_alternative(speaker, previous, group):
            texts.append(_OTHERWISE.say(effect=series(speaker.effects(group.abilities), THEN)))
        elif group.is_plain and not introduced:
            texts += speaker.effects(group.abilities)
        else:
            link = _link(previous, group) if previous and introduced else None
            texts.append(_statement(speaker, group, link, time_first=not introduced))
        previous = group
    return texts


def _groups(speaker: Speaker, abilities: Sequence[Ability]) -> list[_Group]:
    groups = [
        _Group((speaker.book.condition(speaker.card, ability),) if ability.condition else (), (ability,))
        for ability in abilities
    ]
    return merged(merged(groups, _merge_abilities), partial(_merge_conditions, speaker))


def _merge_abilities(first: _Group, second: _Group) -> _Group | None:
    """Let two abilities share an "if" while it still holds, since each checks its condition anew."""
    if (first.conditions, first.timing) != (second.conditions, second.timing):
        return None
    last, new = first.abilities[-1], second.abilities[0]
    for condition in first.conditions:
        if last.do in condition.ended_by and last.delay is None:
            return None
        if condition.about == ITS_TARGET and Subject.of(last) != Subject.of(new):
            return None
    return first._replace(abilities=first.abilities + second.abilities)


def _merge_conditions(speaker: Speaker, first: _Group, second: _Group) -> _Group | None:
    """Say the same effects once, with "or" between conditions that cannot both hold."""
    if not (first.conditions and second.conditions) or first.abilities[0].uses:
        return None
    if not differ_only_in(first.abilities, second.abilities, "condition", "if_filter"):
        return None
    (*earlier, last), (new,) = first.conditions, second.conditions
    either = replace(last, filters=last.filters + new.filters)
    of_one_card = last.about and _differ_in_filters(last, new)
    if of_one_card and speaker.book.filters.are_exclusive(either.filters):
        return first._replace(conditions=(*earlier, either))
    if new in first.conditions or ITS_TARGET in (last.about, new.about):
        return None
    return first._replace(conditions=(*first.conditions, new))


def _differ_in_filters(one: Condition, other: Condition) -> bool:
    return bool(one.filters and other.filters) and (one.clause, one.about) == (other.clause, other.about)


def _is_alternative(speaker: Speaker, previous: _Group, group: _Group) -> bool:
    """Return whether a group matters only if the one before it does not destroy the chosen target."""
    last = previous.abilities[-1]
    if last.do != "destroy" or not speaker.subjects.target(last.target).again:
        return False
    same_target = all(Subject.of(each) == Subject.of(last) for each in group.abilities)
    return same_target and group.is_plain and bool(previous.conditions) and previous.timing == group.timing


def _link(previous: _Group, group: _Group) -> Phrase:
    """Say "then" only of what does follow the statement before."""
    first = group.abilities[0]
    in_turn = first.when != "always" and first.delay is None and previous.abilities[0].delay is None
    return _THEN if in_turn else _ALSO


def _statement(speaker: Speaker, group: _Group, link: Phrase | None, *, time_first: bool) -> str:
    book, first = speaker.book, group.abilities[0]
    standing = first.when == "always"

    def effect() -> str:
        clauses = speaker.effects(group.abilities)
        text = series(clauses, AND if standing else THEN)
        if first.delay is None:
            return text
        frame = _TIME_FIRST if time_first or len(clauses) > 1 else _TIME_LAST
        return frame.say(time=book.delays[str(first.delay)].phrase.say(), effect=text)

    condition = group.conditions[0] if group.conditions else None
    if condition is None:
        text = effect()
    elif standing and condition.brief and _plainly_on_bearer(speaker, group):
        text = condition.brief.say(effect=effect(), which=book.filters.which(condition.filters))
    elif condition.about == ITS_TARGET and not speaker.subjects.is_topic(Subject.of(first)):
        # "It" must follow what it means.
        frame = _ONLY_WHILE if standing else _ONLY_IF if first.delay is None else _ONLY_IF_NOW
        text = frame.say(effect=effect(), condition=speaker.condition(condition, first))
    else:
        frame = book.standing_condition if standing and not condition.constant else _IF
        if link == _THEN:
            frame, link = _THEN_IF, None
        text = frame.say(condition=speaker.condition(condition, first), effect=effect())
    if further := [_further_case(speaker, group, each) for each in group.conditions[1:]]:
        text = _LIKEWISE.say(effect=text, cases=series(further))
    if first.uses:
        text = book.uses.phrase.say(first.uses, effect=text)
    return link.say(effect=text) if link else text


def _further_case(speaker: Speaker, group: _Group, condition: Condition) -> str:
    """Say "for Cup" if the first condition needs only another word, and otherwise the whole "if"."""
    word, *others = condition.filters or ("",)
    if not others and word in speaker.book.filters.names and _all_differ_in_filters(group.conditions):
        return _FOR.say(name=speaker.book.filters.name(word))
    speaker.subjects.begin_sentence()
    return _ONLY_IF.say(effect="", condition=speaker.condition(condition, group.abilities[0])).lstrip(", ")


def _all_differ_in_filters(conditions: Sequence[Condition]) -> bool:
    return all(_differ_in_filters(conditions[0], each) for each in conditions)


def _plainly_on_bearer(speaker: Speaker, group: _Group) -> bool:
    bearers = [Subject(word) for word in speaker.book.bearers.values()]
    return all(Subject.of(each) in bearers and not each.per for each in group.abilities)
