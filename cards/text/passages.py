"""Gathers a card's abilities into passages, each under its triggers, with its price and its modes."""

from collections.abc import Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from msgspec.structs import replace

from cards.spec.card import Ability, CardSpec
from cards.text.clauses import Speaker
from cards.text.entries import BEARER, Trigger
from cards.text.grammar import OR, Phrase, sentence, series
from cards.text.merging import differ_only_in, merged
from cards.text.phrasebook import Phrasebook
from cards.text.statements import statements

# Translators: joins a second trigger to the first, as in "on arrival, and at the end of your turn, …".
_AND = Phrase("and {effect}")
_TAGGED = Phrase("{name}: {effect}")
_PAY = Phrase("{price}: {effect}")
_MAY_PAY = Phrase("you may {price}: {effect}")
_MAY_USE = Phrase("you may use this card: {effect}")
_CHOOSE = Phrase("choose one: {modes}")
_MAY_CHOOSE = Phrase("you may choose one: {modes}")
_THEN_CHOOSE = Phrase("then choose one: {modes}")


class _Cause(NamedTuple):
    """A trigger, and the filters of which the card that it watches must pass one."""

    trigger: Trigger
    filters: tuple[str, ...]


class _Passage(NamedTuple):
    causes: tuple[_Cause, ...]
    abilities: tuple[Ability, ...]


def passages(book: Phrasebook, card: CardSpec, abilities: Sequence[Ability]) -> list[str]:
    """Return the statements for all the abilities, in the phrasebook's order of triggers."""
    order = list(book.triggers)
    by_cause: dict[tuple[str | None, ...], list[Ability]] = {}
    for ability in sorted(abilities, key=lambda each: (each.of is not None, order.index(each.when))):
        by_cause.setdefault((ability.when, ability.of, ability.of_filter), []).append(ability)
    found: list[_Passage] = []
    for same_cause in by_cause.values():
        first = same_cause[0]
        cause = _Cause(book.trigger(card, first), (first.of_filter,) if first.of_filter else ())
        for _, same_tag in groupby(same_cause, lambda each: each.tag):
            _add(book, card, found, _Passage((cause,), tuple(same_tag)))
    return [text for passage in found for text in _passage(book, card, passage)]


def _add(book: Phrasebook, card: CardSpec, found: list[_Passage], new: _Passage) -> None:
    """Add a passage, or only its trigger to an earlier one that says the same."""
    for index, passage in enumerate(found):
        if new.causes[0] not in passage.causes and _say_the_same(book, card, passage, new):
            found[index] = passage._replace(causes=passage.causes + new.causes)
            return
    found.append(new)


def _say_the_same(book: Phrasebook, card: CardSpec, first: _Passage, second: _Passage) -> bool:
    if not differ_only_in(first.abilities, second.abilities, "when", "of", "of_filter"):
        return False
    if any(each.uses for each in first.abilities):  # Each trigger has its own uses.
        return False
    if not (first.causes[0].trigger.frame and second.causes[0].trigger.frame):
        return False
    one, other = (
        _body(Speaker(book, card, each.abilities[0].when), each.abilities, introduced=True)
        for each in (first, second)
    )
    return one == other


def _passage(book: Phrasebook, card: CardSpec, passage: _Passage) -> list[str]:
    first = passage.abilities[0]
    speaker = Speaker(book, card, first.when)
    openings = _openings(speaker, passage.causes)
    text, *rest = _body(speaker, passage.abilities, introduced=bool(openings or first.tag))
    for index, (frame, parts) in reversed(list(enumerate(openings))):
        text = frame.say(effect=text, **parts)
        text = _AND.say(effect=text) if index else text
    if first.tag:
        text = _TAGGED.say(name=book.filters.name(first.tag), effect=text)
    return [text, *rest]


def _openings(speaker: Speaker, causes: Sequence[_Cause]) -> list[tuple[Phrase, dict[str, object]]]:
    """Return each trigger's frame and its parts. Some share one: "when it dies or retires"."""

    def merge_filters(first: _Cause, second: _Cause) -> _Cause | None:
        either = first.filters + second.filters
        alike = (
            first.trigger == second.trigger and first.trigger.mergeable and first.filters and second.filters
        )
        return _Cause(first.trigger, either) if alike and speaker.book.filters.are_exclusive(either) else None

    openings: list[tuple[Phrase, dict[str, object]]] = []
    for run in merged(([cause] for cause in merged(causes, merge_filters)), _merge_events):
        trigger = run[0].trigger
        if trigger.frame:
            who = _watched(speaker, run[0]) if trigger.event else None
            events = [
                each.event.say(who="" if index else who) for index, (each, _) in enumerate(run) if each.event
            ]
            openings.append((trigger.frame, {"who": who, "event": series(events, OR)}))
    if len({cause.trigger.about for cause in causes}) > 1 or not causes[0].trigger.about:
        speaker.subjects.topic = None
    return openings


def _merge_events(first: list[_Cause], second: list[_Cause]) -> list[_Cause] | None:
    (one, filters), (other, other_filters) = first[-1], second[0]
    same_card = (one.about, one.subject, filters) == (other.about, other.subject, other_filters)
    verbs = all(
        each.mergeable and each.event and each.event.singular.startswith("{who}") for each in (one, other)
    )
    return first + second if same_card and verbs and one.frame == other.frame else None


def _watched(speaker: Speaker, cause: _Cause) -> object:
    subjects, (trigger, filters) = speaker.subjects, cause
    if trigger.subject is None:
        return subjects.name(subjects.about(trigger.about or BEARER))
    if trigger.about:
        subjects.mention(subjects.about(trigger.about))
    return trigger.subject.noun(which=speaker.book.filters.which(filters))


def _body(speaker: Speaker, abilities: Sequence[Ability], *, introduced: bool) -> list[str]:
    """Word what follows the trigger. Abilities with no mode are said first, or else within each mode."""
    common = list(takewhile(lambda each: each.mode is None, abilities))
    rest = abilities[len(common) :]
    texts = _priced(speaker, common, introduced=introduced) if common else []
    if not rest:
        return texts
    modes = []
    for number in sorted({each.mode for each in rest if each.mode}):
        chosen = [each for each in rest if each.mode in (number, None)]
        sentences = map(sentence, _priced(speaker.branch(), chosen, introduced=True))
        modes.append(f"({number}) {' '.join(sentences)}")
    choose = _THEN_CHOOSE if texts else _MAY_CHOOSE if rest[0].when == "activate" else _CHOOSE
    return [*texts, choose.say(modes=" ".join(modes))]


def _priced(speaker: Speaker, abilities: Sequence[Ability], *, introduced: bool) -> list[str]:
    first = abilities[0]
    prices = [each.pay for each in abilities if each.pay]
    bare = [replace(each, pay=None, mode=None) for each in abilities]
    if prices:
        speaker.subjects.topic = None
    text, *rest = statements(speaker, bare, introduced=introduced or bool(prices))
    if prices:
        price = speaker.book.prices[prices[0]].phrase.noun()
        # Who plays a card or picks a mode has already chosen to pay.
        text = (_PAY if first.when == "play" or first.mode else _MAY_PAY).say(price=price, effect=text)
    elif first.when == "activate" and not first.mode:
        text = _MAY_USE.say(effect=text)
    return [text, *rest]
