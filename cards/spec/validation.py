"""Whether a card makes sense, and if not, which field is at fault. The messages are for staff."""

import re
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from cards.spec.card import ABILITY_FIELDS, LANGUAGES, RARITIES, Ability, CardSpec, CatalogueCard, Words
from cards.spec.dice import DiceError, parse_dice
from cards.spec.filters import NOT
from cards.spec.vocabulary import Effect, Scope, Vocabulary

MOST_ABILITIES = 4  # What a card face has room for.
MOST_DICE = 6
MOST_TAGS = 3
LONGEST_TAG = 20
LONGEST_ID = 50
LONGEST_NAME = 60
LONGEST_FLAVOUR = 120
KIND_FIELDS = ("element", "dice", "traits", "fits", "cost", "level", "strength", "life", "attach")

_CHECKED_WITH_THE_EFFECT = ("when", "do", "target", "amount", "dice", "keyword", "token")
_NEEDED = "Every ability needs this."
_SLUG = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]")

_Faults = Iterator[tuple[str, str]]


class Problem(NamedTuple):
    field: str  # As the card format names it.
    message: str
    row: int | None = None  # The index of the ability, if the field is one of its columns.


def card_problems(vocabulary: Vocabulary, card: CardSpec) -> list[Problem]:
    if card.kind not in vocabulary.kinds:
        return [Problem(*fault) for fault in _unknown("kind", card.kind, vocabulary.kinds)]
    problems = [Problem(*fault) for fault in _card_faults(vocabulary, card)]
    for index, row in enumerate(card.abilities[:MOST_ABILITIES]):
        problems += [Problem(*fault, index) for fault in _row_faults(vocabulary, card, row)]
        if (
            row.target in vocabulary.chosen_targets
            and (chosen := _chosen(vocabulary, card, row)) != row.target
        ):
            message = f"A move names one chosen target, and this one's is already “{chosen}”."
            problems.append(Problem("target", message, index))
    if not problems:
        for index in range(len(card.abilities)):
            problems += [Problem(*fault, index) for fault in vocabulary.further_faults(card, index)]
    return problems


def face_problems(card: CatalogueCard) -> list[Problem]:
    """What is wrong with the parts that the rules never read. A text's field is named as in `name_cs`."""
    faults = [
        *_text_faults("name", card.name, LONGEST_NAME),
        *_text_faults("flavour", card.flavour, LONGEST_FLAVOUR),
        *_unknown("rarity", card.rarity, RARITIES),
    ]
    if not card.name.en:
        faults.append(("name_en", "Every card needs an English name."))
    return [Problem(*fault) for fault in faults]


def set_problems(slug: str, name: Words) -> list[Problem]:
    return [
        Problem(*fault) for fault in (*_id_faults("set", slug), *_text_faults("set_name", name, LONGEST_NAME))
    ]


def card_triggers(vocabulary: Vocabulary, card: CardSpec) -> tuple[str, ...]:
    """Those of its kind's triggers that can happen to this card (O17)."""
    never = ("reveal" if "ex" in card.traits else "evolve") if card.kind == "creature" else None
    return tuple(trigger for trigger in vocabulary.kinds[card.kind].triggers if trigger != never)


def field_words(vocabulary: Vocabulary) -> dict[str, tuple[str, ...]]:
    """The card fields that hold words, and the words that each may hold."""
    return {
        "element": vocabulary.elements,
        "fits": vocabulary.elements,
        "traits": vocabulary.traits,
        "attach": ("own", "enemy"),
    }


def _chosen(vocabulary: Vocabulary, card: CardSpec, row: Ability) -> str:
    """Return the first chosen target among the abilities that resolve together with this one."""
    return next(
        other.target
        for other in card.abilities
        if other.target in vocabulary.chosen_targets
        and other.when == row.when
        and (other.mode == row.mode or None in (other.mode, row.mode))
    )


def _id_faults(field: str, slug: str) -> _Faults:
    if len(slug) > LONGEST_ID or not _SLUG.fullmatch(slug):
        yield field, f"An id is up to {LONGEST_ID} small letters, digits and hyphens, as in red-squirrel."


def _text_faults(field: str, words: Words, longest: int) -> _Faults:
    for language in LANGUAGES:
        text = getattr(words, language)
        if len(text) > longest:
            yield f"{field}_{language}", f"This has {len(text)} characters, and there is room for {longest}."
        elif found := _UNPRINTABLE.search(text):
            yield f"{field}_{language}", f"This holds U+{ord(found[0]):04X}, which cannot be printed."


def _card_faults(vocabulary: Vocabulary, card: CardSpec) -> _Faults:
    yield from _id_faults("id", card.id)
    kind = vocabulary.kinds[card.kind]
    for field in KIND_FIELDS:
        if getattr(card, field) in (None, ()):
            if field in kind.required:
                yield field, f"Every {card.kind} needs this."
        elif field not in kind.fields:
            yield field, f"No {card.kind} has {field}."
        else:
            yield from _value_faults(vocabulary, card, field)
    for tag in card.tags:
        yield from _tag_faults(vocabulary, "tags", tag)
    if not len(set(card.tags)) == len(card.tags) <= MOST_TAGS:
        yield "tags", f"A card has at most {MOST_TAGS} tags, each once."
    if len(card.abilities) > MOST_ABILITIES:
        yield "abilities", f"A card has at most {MOST_ABILITIES} abilities."
    if not card.abilities and "traits" not in kind.fields:
        yield "abilities", f"Without an ability this {card.kind} would do nothing."


def _tag_faults(vocabulary: Vocabulary, field: str, tag: str) -> _Faults:
    if len(tag) > LONGEST_TAG or not _SLUG.fullmatch(tag):
        yield field, f"A tag is up to {LONGEST_TAG} small letters, digits and hyphens, as in sea-folk."
    elif tag in vocabulary.descriptions or tag.startswith(NOT):
        yield field, f"“{tag}” means something else in a filter, so it cannot be a tag."


def _value_faults(vocabulary: Vocabulary, card: CardSpec, field: str) -> _Faults:
    value = getattr(card, field)
    words = field_words(vocabulary)
    if field == "dice":
        yield from _dice_faults(value)
    elif field in words:
        given = value if isinstance(value, tuple) else (value,)
        for word in given:
            yield from _unknown(field, word, words[field])
        if len(set(given)) < len(given):
            yield field, "A word is given twice."
    else:
        yield from _outside(field, value, vocabulary.numbers[field])


def _row_faults(vocabulary: Vocabulary, card: CardSpec, row: Ability) -> _Faults:
    triggers = vocabulary.kinds[card.kind].triggers
    if not row.when:
        yield "when", _NEEDED
    elif row.when not in triggers:
        yield "when", f"No {card.kind} has the trigger “{row.when}”. It has {_listed(triggers)}."
    elif row.when not in card_triggers(vocabulary, card):
        yield "when", "An ex evolves and is never revealed; other Creatures are revealed and never evolve."
    elif row.do and row.do not in vocabulary.effects:
        yield from _unknown("do", row.do, vocabulary.effects)
    elif not (row.do and row.target):
        yield "target" if row.do else "do", _NEEDED
    else:
        effect = vocabulary.effects[row.do]
        yield from _target_faults(vocabulary, card, row, effect)
        yield from _column_faults(vocabulary, row, effect)
        for column in ABILITY_FIELDS:
            if column not in _CHECKED_WITH_THE_EFFECT and row.cell(column) is not None:
                yield from _option_faults(vocabulary, card, row, column)


def _target_faults(vocabulary: Vocabulary, card: CardSpec, row: Ability, effect: Effect) -> _Faults:
    if row.target not in effect.targets:
        yield "target", f"“{row.do}” cannot act on “{row.target}”. It acts on {_listed(effect.targets)}."
    elif row.when not in effect.targets[row.target]:
        yield "when", f"“{row.do}” on “{row.target}” works with {_listed(effect.targets[row.target])}."
    else:
        yield from _misplaced("target", vocabulary.targets[row.target], card, row)


def _column_faults(vocabulary: Vocabulary, row: Ability, effect: Effect) -> _Faults:
    needed = {effect.needs, "amount" if effect.amounts else None}
    for column in dict.fromkeys(("amount", "dice", "keyword", "token", effect.needs or "amount")):
        if (row.cell(column) is None) == (column in needed):
            yield column, f"“{row.do}” {'needs this' if column in needed else f'takes no {column}'}."
    if row.per is not None and not effect.counted:
        yield "per", f"“{row.do}” cannot be counted from the table."
    if row.amount == 0 and effect.amounts:
        yield "amount", "An amount of 0 would do nothing."
    elif row.amount and effect.amounts:
        yield from _outside("amount", row.amount, effect.amounts)
    if row.dice is not None and effect.needs == "dice":
        yield from _dice_faults(row.dice)
    if row.keyword is not None and effect.needs == "keyword":
        yield from _unknown("keyword", row.keyword, vocabulary.traits)


def _option_faults(vocabulary: Vocabulary, card: CardSpec, row: Ability, column: str) -> _Faults:
    value = row.cell(column)
    if column in vocabulary.filters:
        word = str(value) if column == "tag" else str(value).removeprefix(NOT)
        if column == "tag" or word not in vocabulary.descriptions:
            yield from _tag_faults(vocabulary, column, word)
        yield from _misplaced(column, vocabulary.filters[column], card, row)
    elif column not in vocabulary.choices:
        yield column, "No ability of this game has this."
    elif value in vocabulary.choices[column]:
        yield from _misplaced(column, vocabulary.choices[column][value], card, row)
    else:
        yield from _unknown(column, value, vocabulary.choices[column])


def _misplaced(column: str, scope: Scope, card: CardSpec, row: Ability) -> _Faults:
    if unmet := scope.unmet(card.kind, row):
        needs = ", and ".join(f"the {name} {_listed(words)}" for name, words in unmet.items())
        yield column, f"“{row.cell(column)}” needs {needs}."
    elif scope.needs and row.cell(scope.needs) is None:
        yield scope.needs, f"“{row.cell(column)}” needs this."


def _dice_faults(text: str) -> _Faults:
    try:
        if len(parse_dice(text)) > MOST_DICE:
            yield "dice", f"At most {MOST_DICE} dice fit on a card."
    except DiceError as error:
        yield "dice", str(error)


def _outside(field: str, number: int, allowed: range) -> _Faults:
    if number not in allowed:
        yield field, f"This must be from {allowed[0]} to {allowed[-1]}."


def _unknown(field: str, word: object, known: Collection[Any]) -> _Faults:
    if word not in known:
        yield field, f"“{str(word)[:40]}” is unknown here. Use {_listed(known)}."


def _listed(words: Collection[Any]) -> str:
    *others, last = map(str, words)
    return f"{', '.join(others)} or {last}" if others else last
