"""Hypothesis strategies for the cards that `card_problems` accepts."""

from hypothesis import strategies as st

from cards.spec.card import Ability, CardSpec
from cards.spec.dice import SIDES, format_dice
from cards.spec.validation import MOST_ABILITIES, MOST_DICE

dice = st.lists(st.sampled_from(SIDES), min_size=1, max_size=MOST_DICE).map(format_dice)


@st.composite
def cards(draw, vocabulary, kind=None, card_id="card"):
    """Any valid card of a game, or of one kind in it."""
    kind = kind or draw(st.sampled_from(list(vocabulary.kinds)))
    shape = vocabulary.kinds[kind]
    fields = {name: draw(_field(vocabulary, name)) for name in shape.fields}
    never = ("reveal" if "ex" in fields.get("traits", ()) else "evolve") if kind == "creature" else None
    # One of the chosen targets is open to this card, and the others are not.
    chosen = draw(st.sampled_from(vocabulary.chosen_targets or [None]))
    cores = [
        (when, do, target)
        for when, do, target in row_cores(vocabulary, kind)
        if when != never and (target == chosen or target not in vocabulary.chosen_targets)
    ]
    count = draw(st.integers(0 if "traits" in shape.fields else 1, MOST_ABILITIES))
    rows = []
    for _ in range(count):
        # Real cards often say several things under one trigger or of one target, so these do too.
        shared = draw(st.sampled_from([(), (0,), (0, 2)])) if rows else ()
        last = (rows[-1].when, rows[-1].do, rows[-1].target) if rows else None
        like = [core for core in cores if all(core[index] == last[index] for index in shared)]
        rows.append(draw(_row(vocabulary, kind, *draw(st.sampled_from(like)))))
    return CardSpec(id=card_id, kind=kind, abilities=tuple(rows), **fields)


def row_cores(vocabulary, kind):
    """Every (when, do, target) that a kind of card may have."""
    return [
        (when, do, target)
        for do, effect in vocabulary.effects.items()
        for target, triggers in effect.targets.items()
        for when in triggers
        if when in vocabulary.kinds[kind].triggers and vocabulary.targets[target].allows(kind, when, target)
    ]


def _field(vocabulary, name):
    if name in vocabulary.numbers:
        return st.sampled_from(vocabulary.numbers[name])
    return {
        "element": st.sampled_from(vocabulary.elements),
        "dice": dice,
        "traits": st.lists(st.sampled_from(vocabulary.traits), unique=True, max_size=3).map(tuple),
        "fits": st.lists(st.sampled_from(vocabulary.elements), unique=True, max_size=3).map(tuple),
        "attach": st.sampled_from([None, "own", "enemy"]),
    }[name]


def _row(vocabulary, kind, when, do, target):
    def optional(scopes):
        words = [word for word, scope in scopes.items() if scope.allows(kind, when, target)]
        return st.none() | st.sampled_from(words) if words else st.none()

    effect = vocabulary.effects[do]
    return st.builds(
        Ability,
        when=st.just(when),
        do=st.just(do),
        target=st.just(target),
        condition=optional(vocabulary.conditions),
        amount=st.sampled_from(sorted(filter(None, effect.amounts), key=abs))
        if effect.amounts
        else st.none(),
        per=optional(vocabulary.counts if effect.counted else {}),
        dice=dice if effect.needs == "dice" else st.none(),
        element=optional(dict.fromkeys(vocabulary.elements, vocabulary.element_filter)),
        keyword=st.sampled_from(vocabulary.traits) if effect.needs == "keyword" else st.none(),
    )
