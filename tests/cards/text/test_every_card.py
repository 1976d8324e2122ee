import re

import pytest
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from cards.spec.card import LANGUAGES, Ability, CardSpec
from cards.spec.games import VOCABULARIES
from cards.spec.validation import card_problems
from cards.text import PHRASEBOOKS, rules_text
from cards.text.clauses import look_up
from tests.cards.strategies import cards, row_cores

SENTENCE = re.compile(r"[^a-z\s][^{}\[\]|=%]*[^\s,]\.")
SLIPS = re.compile(
    r"  | ,|,,|None|\bsi il|\bque (il|elle|un)| -l[ea]|\w pokud|\w lízni si|\ba [aeiou]\w+ Creature"
)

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


def single_rows(vocabulary, kind):
    """Every trigger, effect and target; and every value of the other columns, on one that allows it."""
    tried = set()
    for when, do, target in row_cores(vocabulary, kind):
        effect = vocabulary.effects[do]
        needs = {"dice": {"dice": "1d6"}, "keyword": {"keyword": "flying"}}.get(effect.needs, {})
        row = Ability(when, do, target, amount=1 if effect.amounts else None, **needs)
        yield row
        changes = [
            *(
                ("condition", word, when)
                for word, scope in vocabulary.conditions.items()
                if scope.allows(kind, when, target)
            ),
            *(("per", word, None) for word in vocabulary.counts if effect.counted),
            *(("amount", n, (do, "player" in target)) for n in effect.amounts or () if n in (-5, -1, 2, 5)),
            *(
                ("element", word, target)
                for word in vocabulary.elements
                if vocabulary.element_filter.allows(kind, when, target)
            ),
        ]
        yield from (replace(row, **{change[0]: change[1]}) for change in changes if change not in tried)
        tried.update(changes)


@pytest.mark.parametrize(
    ("game", "kind"), [(game, kind) for game, vocabulary in VOCABULARIES.items() for kind in vocabulary.kinds]
)
def test_every_word_has_a_wording_of_its_own(game, kind):
    vocabulary, seen = VOCABULARIES[game], {}
    for row in single_rows(vocabulary, kind):
        traits = ("ex",) if (kind, row.when) == ("creature", "evolve") else ()
        card = CardSpec(id="card", kind=kind, element=vocabulary.elements[0], traits=traits, abilities=(row,))
        for text in texts(card, game):
            assert seen.setdefault(text, meaning(row)) == meaning(row), text


@each_game
def test_in_czech_every_object_is_declined(game):
    book, vocabulary = PHRASEBOOKS[game], VOCABULARIES[game]
    for kind in vocabulary.kinds:
        for _, do, word in row_cores(vocabulary, kind):
            clause, target = look_up(book.effects, do, word).clause, look_up(book.targets, word, kind)
            if clause and "{who}" in clause.singular:
                names = (target.name, target.pronoun, target.of_element, target.again, target.introduced)
                with translation.override("cs"):
                    assert all("acc" in name.noun(element="").forms for name in names if name), word
