"""Joins clauses into sentences, under their triggers and conditions."""

from collections.abc import Iterator

from cards.spec.card import Ability, CardSpec
from cards.spec.games import VOCABULARIES
from cards.spec.validation import MOST_ABILITIES, card_problems
from cards.text import amber, oracion
from cards.text.clauses import Speaker, look_up
from cards.text.grammar import AND, THEN, Phrase, sentence, series
from cards.text.phrasebook import ITS_TARGET, Condition, Phrasebook

PHRASEBOOKS = {"oracion": oracion.PHRASEBOOK, "amber": amber.PHRASEBOOK}

_IF = Phrase("if {condition}, {effect}")
_ONLY_IF = Phrase("{effect} if {condition}")
_ONLY_WHILE = Phrase("{effect} while {condition}")
_OTHERWISE = Phrase("otherwise {effect}")
# Translators: these continue a trigger that the sentence before has named.
_THEN = Phrase("then {effect}")
_THEN_IF = Phrase("then, if {condition}, {effect}")


def rules_text(card: CardSpec, game: str) -> list[str]:
    """Return the card's sentences in the active language, without the abilities that make no sense."""
    book = PHRASEBOOKS[game]
    sensible = _sensible_abilities(card, game)
    texts = book.opening(card)
    for trigger in book.triggers:
        if abilities := [ability for ability in sensible if ability.when == trigger]:
            texts += _passage(book, card, abilities)
    return [sentence(text) for text in texts]


def _sensible_abilities(card: CardSpec, game: str) -> list[Ability]:
    if card.kind not in VOCABULARIES[game].kinds:
        return []
    # An amount beyond the catalogue's limits can still be said, and an old version may have one.
    faulty = {
        problem.row
        for problem in card_problems(VOCABULARIES[game], card)
        if problem.row is not None and not (problem.field == "amount" and card.abilities[problem.row].amount)
    }
    return [ability for index, ability in enumerate(card.abilities[:MOST_ABILITIES]) if index not in faulty]


def _passage(book: Phrasebook, card: CardSpec, abilities: list[Ability]) -> Iterator[str]:
    """Yield the sentences for all the abilities of one trigger."""
    speaker = Speaker(book, card)
    trigger = look_up(book.triggers, abilities[0].when, card.kind)
    previous: list[Ability] = []
    for condition, group in _by_condition(book, card, abilities):
        speaker.begin_sentence()
        if previous and _is_alternative(book, card, previous[-1], group):
            yield _OTHERWISE.say(effect=series(speaker.effects(group), THEN))
        elif trigger is None and condition is None:
            yield from speaker.effects(group)
        elif trigger is None:
            yield _statement(book, speaker, condition, group)
        elif not previous:
            who = speaker.bearer() if "{who}" in trigger.singular else None
            yield trigger.say(who=who, effect=_statement(book, speaker, condition, group))
        else:
            yield _statement(book, speaker, condition, group, continued=True)
        previous = group


def _is_alternative(book: Phrasebook, card: CardSpec, previous: Ability, abilities: list[Ability]) -> bool:
    """Return whether these matter only if the ability before them does not destroy the chosen target."""
    if (
        previous.do != "destroy"
        or previous.condition is None
        or not look_up(book.targets, previous.target, card.kind).again
    ):
        return False
    unconditional = (previous.target, previous.element, None)
    return all((each.target, each.element, each.condition) == unconditional for each in abilities)


def _by_condition(
    book: Phrasebook, card: CardSpec, abilities: list[Ability]
) -> list[tuple[Condition | None, list[Ability]]]:
    groups: list[tuple[Condition | None, list[Ability]]] = []
    for ability in abilities:
        condition = book.condition(card, ability.when, ability.condition) if ability.condition else None
        if groups and groups[-1][0] == condition and _still_holds(condition, groups[-1][1][-1], ability):
            groups[-1][1].append(ability)
        else:
            groups.append((condition, [ability]))
    return groups


def _still_holds(condition: Condition | None, previous: Ability, ability: Ability) -> bool:
    """Return whether two abilities can share an "if", although each checks its condition anew."""
    if condition is None:
        return True
    same_target = (previous.target, previous.element) == (ability.target, ability.element)
    if condition.about == ITS_TARGET and not same_target:
        return False
    return previous.do not in condition.ended_by


def _statement(
    book: Phrasebook,
    speaker: Speaker,
    condition: Condition | None,
    abilities: list[Ability],
    *,
    continued: bool = False,
) -> str:
    first = abilities[0]
    standing = first.when == "always"

    def effect() -> str:
        return series(speaker.effects(abilities), AND if standing else THEN)

    if condition is None:
        text = effect()
    elif standing and condition.brief and all(_plainly_on_bearer(book, ability) for ability in abilities):
        text = condition.brief.say(effect=effect(), element=book.any_element(condition.elements))
    elif condition.about == ITS_TARGET and not speaker.is_topic(first):  # "It" must follow what it means.
        frame = _ONLY_WHILE if standing else _ONLY_IF
        text = frame.say(effect=effect(), condition=speaker.condition(condition, first))
    else:
        frame = book.standing_condition if standing else _THEN_IF if continued else _IF
        return frame.say(condition=speaker.condition(condition, first), effect=effect())
    return _THEN.say(effect=text) if continued else text


def _plainly_on_bearer(book: Phrasebook, ability: Ability) -> bool:
    return ability.target in book.bearers.values() and not ability.element and not ability.per
