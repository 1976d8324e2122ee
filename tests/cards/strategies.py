"""Random cards from the whole of a game's vocabulary, for seeded tests and as Hypothesis strategies."""

from functools import cache
from random import Random

from hypothesis import strategies as st
from msgspec.structs import replace

from cards.spec.card import Ability, CardSpec
from cards.spec.dice import SIDES, Attack, format_attack
from cards.spec.games import VOCABULARIES
from cards.spec.validation import MOST_ABILITIES, MOST_DICE, card_problems


def cards(vocabulary, kind=None, card_id="card"):
    """Any valid card of a game, or of one kind in it."""
    return st.integers(0, 2**32).map(lambda seed: random_card(vocabulary, Random(seed), kind, card_id))


def random_card(vocabulary, random, kind=None, card_id="card"):
    kind = kind or random.choice(list(vocabulary.kinds))
    shape = vocabulary.kinds[kind]
    fields = {name: _field(vocabulary, random, name) for name in shape.fields}
    card = CardSpec(id=card_id, kind=kind, tags=_some(random, vocabulary.tags, 2), **fields)
    count = random.randint(0 if "traits" in shape.fields else 1, MOST_ABILITIES)
    while len(card.abilities) < count:
        # Some words make sense only in two rows, so rows are also tried in pairs.
        rows = card.abilities
        for _ in range(min(random.choice((1, 1, 2)), count - len(rows))):
            rows += (_row(vocabulary, random, kind, rows[-1] if rows else None),)
        if not card_problems(vocabulary, longer := replace(card, abilities=rows)):
            card = longer
    return card


def row_cores(vocabulary, kind):
    """Every (when, do, target) that a kind of card may have."""
    return [
        (when, do, target)
        for do, effect in vocabulary.effects.items()
        for target, triggers in effect.targets.items()
        for when in triggers
        if when in vocabulary.kinds[kind].triggers and vocabulary.targets[target].allows(kind, when, target)
    ]


@cache
def _cores_by_effect(game, kind):
    found = {}
    for core in row_cores(VOCABULARIES[game], kind):
        found.setdefault(core[1], []).append(core)
    return list(found.values())


def _some(random, words, most):
    return tuple(random.sample(words, random.randint(0, min(most, len(words)))))


def _dice(random):
    """Mostly plain dice. Some are open, and some come with a constant or are only one."""
    sizes = random.choices(SIDES, k=random.randint(0, MOST_DICE))
    dice = [(sides, random.randrange(sides) if random.random() < 0.1 else 0) for sides in sizes]
    constant = random.choice((0, 0, random.randint(-9, 9))) if dice else random.randint(1, 20)
    return format_attack(Attack.of(dice, constant))


def _token(vocabulary, random):
    words = _some(random, vocabulary.tags, 1) + _some(random, vocabulary.traits, 1)
    return " ".join((f"{random.randint(0, 3)}/{random.randint(1, 3)}", *words))


def _field(vocabulary, random, name):
    if name in vocabulary.numbers:
        return random.choice(vocabulary.numbers[name])
    if name in ("traits", "fits"):
        return _some(random, vocabulary.traits if name == "traits" else vocabulary.elements, 3)
    if name == "dice":
        return _dice(random)
    return random.choice(vocabulary.elements if name == "element" else (None, "own", "enemy"))


def _row(vocabulary, random, kind, previous):
    """An ability that is probably valid."""
    cores = random.choice(_cores_by_effect(vocabulary.game, kind))
    if previous:  # Real cards often say several things under one trigger or of one target, so these do too.
        for index, word in ((0, previous.when), (2, previous.target))[: random.randint(0, 2)]:
            cores = [core for core in cores if core[index] == word] or cores
    row = Ability(*random.choice(cores))
    effect, target = vocabulary.effects[row.do], vocabulary.targets[row.target]
    needed = {effect.needs, target.needs, "of" if target.watched else None}
    row = replace(
        row,
        amount=random.choice([each for each in effect.amounts if each]) if effect.amounts else None,
        dice=_dice(random) if "dice" in needed else None,
        keyword=random.choice(vocabulary.traits) if "keyword" in needed else None,
        token=_token(vocabulary, random) if "token" in needed else None,
    )
    # What is watched comes first, since other words may depend on it.
    for column, scopes in sorted(vocabulary.choices.items(), key=lambda item: item[0] != "of"):
        if column in needed or (random.random() < 0.3 and (column != "per" or effect.counted)):
            fitting = [value for value, scope in scopes.items() if not scope.unmet(kind, row)]
            if fitting:
                row = replace(row, **{"condition" if column == "if" else column: random.choice(fitting)})
                needed.add(scopes[row.cell(column)].needs)
    for column, scope in vocabulary.filters.items():
        if not scope.unmet(kind, row) and (column in needed or random.random() < 0.3):
            row = replace(row, **{column: _filter(vocabulary, random, column)})
    if previous and previous.mode and previous.when == row.when:
        row = replace(row, mode=previous.mode + 1)
    return row


def _filter(vocabulary, random, column):
    if column == "tag":
        return random.choice(vocabulary.tags)
    return random.choice(("", "", "not-")) + random.choice(vocabulary.tags + vocabulary.descriptions)
