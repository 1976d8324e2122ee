import re

import pytest
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from cards.spec.card import ABILITY_FIELDS, LANGUAGES, Ability, CardSpec
from cards.spec.filters import NOT
from cards.spec.games import VOCABULARIES
from cards.spec.validation import card_problems
from cards.text import PHRASEBOOKS, rules_text
from tests.cards.strategies import cards, row_cores

SENTENCE = re.compile(r"[^a-z\s][^{}\[\]|=%]*[^\s,]\.")
SLIPS = re.compile(
    r"  | ,|,,|None|\bsi il|\bque (il|elle|un)| -l[ea]|\w pokud|\w lízni si|\ba [aeiou]\w+ Creature"
)
SAMPLES = {
    **dict.fromkeys(("cost", "level", "strength", "life"), 1),
    "dice": "1d6",
    "keyword": "flying",
    "token": "1/1",
    "if_filter": "coined",
}

each_game = pytest.mark.parametrize("game", VOCABULARIES)


def texts(card, game):
    for language in LANGUAGES:
        with translation.override(language):
            sentences = rules_text(card, game)
        for sentence in sentences:
            assert SENTENCE.fullmatch(sentence), sentence
            assert not SLIPS.search(sentence), sentence
        yield " ".join(sentences)


def meaning(row):
    """Where the target is the bearer, "wounded" and "target-wounded" are one rule."""
    same = row.condition == "target-wounded" and row.target in ("self", "host")
    return replace(row, condition="wounded") if same else row


@pytest.mark.slow
@each_game
@given(data=st.data())
def test_changing_any_row_changes_the_text(game, data):
    vocabulary = VOCABULARIES[game]
    card = data.draw(cards(vocabulary).filter(lambda card: card.abilities))
    index = data.draw(st.integers(0, len(card.abilities) - 1))
    for row in (None, *data.draw(cards(vocabulary, card.kind)).abilities):
        rows = (*card.abilities[:index], *filter(None, [row]), *card.abilities[index + 1 :])
        other = replace(card, abilities=rows)
        differs = list(map(meaning, rows)) != list(map(meaning, card.abilities))
        if differs and not card_problems(vocabulary, other):
            assert not set(texts(card, game)) & set(texts(other, game))


def rows_to_try(vocabulary, kind):
    """Every trigger, effect and target; and every value of the other columns, on one that allows it."""
    tried = set()
    for core in row_cores(vocabulary, kind):
        row = Ability(*core, amount=1 if vocabulary.effects[core[1]].amounts else None)
        for base in (row, *(replace(row, of=side) for side in vocabulary.options["of"])):
            watching = (base.when, base.of, core if base.target == "that-card" else None)
            if (base.of and watching in tried) or not completed(vocabulary, kind, base):
                continue
            tried.add(watching)
            yield base
            for column, value, place in changes(vocabulary, kind, base):
                changed = with_cell(base, column, value)
                if (column, value, place) not in tried and completed(vocabulary, kind, changed):
                    tried.add((column, value, place))
                    yield changed


def changes(vocabulary, kind, row):
    """Yield a column, a value, and what else its wording depends on."""
    places = {"if": row.when, "element": row.target, "to": (row.do, row.target)}
    for column, scopes in vocabulary.choices.items():
        if column != "of" and (column != "per" or vocabulary.effects[row.do].counted):
            fitting = (value for value, scope in scopes.items() if not scope.unmet(kind, row))
            yield from ((column, value, places.get(column)) for value in fitting)
    for amount in set(vocabulary.effects[row.do].amounts or ()) & {-5, -1, 2, 5}:
        yield "amount", amount, (row.do, "player" in row.target)
    if not vocabulary.filters["filter"].unmet(kind, row):
        yield "filter", "coined", row.target
        for word in {*vocabulary.tags, *vocabulary.descriptions} - {*vocabulary.elements}:
            yield from (("filter", each, None) for each in (word, NOT + word))


def with_cell(row, column, value):
    return replace(row, **{"condition" if column == "if" else column: value})


def completed(vocabulary, kind, row):
    """Return a valid card with this row and whatever it needs, or None if there is none."""
    scopes = (vocabulary.effects[row.do], vocabulary.conditions.get(row.condition))
    for column in (scope.needs for scope in scopes if scope and scope.needs):
        value = SAMPLES.get(column) or next(iter(vocabulary.options[column]))
        row = with_cell(row, column, row.cell(column) or value)
    rows = (row,)
    if "shown" in (row.condition, row.per):
        rows = (Ability(row.when, "show", "own-hand", of=row.of), row)
    if row.mode:
        others = (replace(row, mode=mode, amount=2) for mode in range(1, max(row.mode, 2) + 1))
        rows = tuple(row if each.mode == row.mode else each for each in others)
    fields = {name: SAMPLES.get(name) or vocabulary.elements[0] for name in vocabulary.kinds[kind].required}
    traits = ("ex",) if (kind, row.when) == ("creature", "evolve") else ()
    card = CardSpec(id="card", kind=kind, traits=traits, abilities=rows, **fields)
    return None if card_problems(vocabulary, card) else card


@pytest.mark.slow
@each_game
def test_every_word_has_a_wording_of_its_own(game):
    vocabulary, said = VOCABULARIES[game], set()
    for kind in vocabulary.kinds:
        seen = {}
        for row in rows_to_try(vocabulary, kind):
            card = completed(vocabulary, kind, row)
            said.update((column, row.cell(column)) for column in ABILITY_FIELDS)
            rules = list(map(meaning, card.abilities))
            for text in texts(card, game):
                assert seen.setdefault(text, rules) == rules, text
    declared = {"when": vocabulary.triggers, "do": vocabulary.effects, "target": vocabulary.targets}
    words = {(column, word) for column, each in (declared | vocabulary.choices).items() for word in each}
    assert words - said == set()


@each_game
def test_every_word_that_a_filter_knows_has_a_name(game):
    vocabulary = VOCABULARIES[game]
    assert PHRASEBOOKS[game].filters.names.keys() == {*vocabulary.tags, *vocabulary.descriptions}


@each_game
def test_in_czech_every_object_is_declined(game):
    book, vocabulary = PHRASEBOOKS[game], VOCABULARIES[game]
    for kind in vocabulary.kinds:
        for when, do, word in row_cores(vocabulary, kind):
            clause = book.wording(Ability(when, do, word)).clause
            target = book.target(CardSpec(id="card", kind=kind), when, word)
            if clause and "{who}" in clause.singular:
                names = (target.name, target.pronoun, target.narrowed, target.again, target.introduced)
                with translation.override("cs"):
                    which = book.filters.which()
                    assert all("acc" in name.noun(which=which).forms for name in names if name), word
