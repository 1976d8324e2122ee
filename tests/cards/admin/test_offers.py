"""The form offers exactly what validation accepts, and whatever it accepts can be played."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.admin.card_form import CardForm
from cards.admin.labels import word_label
from cards.admin.offers import NARROWED, offers
from cards.exchange.columns import LISTS, ability_column, cells_of
from cards.spec.dead_abilities import dead_abilities
from cards.spec.games import VOCABULARIES
from games.engine import RULES
from games.engine.card import Card
from games.engine.chance import FastChance
from tests.cards import strategies
from tests.cards.samples import FOX, GUARD, make_sets

each_game = pytest.mark.parametrize("game", VOCABULARIES)
MOST_MOVES = 20_000


@st.composite
def filled_forms(draw, game, name="Card"):
    """An editor goes through the form from the top, and picks anything that is on offer."""
    vocabulary = VOCABULARIES[game]
    kind = draw(st.sampled_from(list(vocabulary.kinds)))
    cells = {"name_en": name, "kind": kind, "set": (FOX if game == FOX.game else GUARD).set}
    rows = [f"ability_{number}_" for number in range(1, draw(st.integers(1, 4)) + 1)]
    order = ("when", "do", "target", "amount", "dice", "keyword", "if", "per", "element")
    for column in (*vocabulary.kinds[kind].fields, *(row + field for row in rows for field in order)):
        if column in (offered := offers(vocabulary, cells)):
            cells[column] = draw(answers(column, offered[column]))
    return cells


def answers(column, offer):
    if offer is None:
        return strategies.dice
    if column in LISTS:
        return st.lists(st.sampled_from(offer), unique=True, max_size=3).map(" ".join)
    choices = st.sampled_from([str(each) for each in offer if each or not column.endswith("amount")])
    return st.just("") | choices if column.endswith(("_if", "_per", "_element", "attach")) else choices


def accepted(game, cells):
    form = CardForm(game, None, cells, final=True)
    for ability in dead_abilities(form.entry):  # The editor is told, and takes out the contradiction.
        return accepted(game, cells | {ability_column(ability.row, ability.field): ""})
    assert form.is_valid(), form.errors
    return form.entry


@each_game
@given(data=st.data())
def test_every_valid_card_is_on_offer(game, data):
    cells = cells_of(data.draw(strategies.cards(VOCABULARIES[game])))
    offered = offers(VOCABULARIES[game], cells)
    for column in cells.keys() & set(NARROWED):
        assert offered[column] is None or set(cells[column].split()) <= set(map(str, offered[column]))


def play_out(rules, decks, seed, choose):
    random = Random(seed)
    chance = FastChance(random)
    table, _ = rules.start(decks, chance)
    for _ in range(MOST_MOVES):
        if outcome := rules.outcome(table):
            return outcome
        seat = rules.to_move(table)[0]
        rules.apply(table, seat, random.choice(choose(rules.legal_moves(table, seat))), chance)
    return None


def never_passing(moves):
    return [move for move in moves if move not in ("pass", "end")] or moves


@pytest.mark.slow
@pytest.mark.django_db
@each_game
@settings(max_examples=40)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_any_cards_that_the_form_accepts_play_to_the_end(game, data, seed):
    make_sets()
    count = data.draw(st.integers(1, 5))
    cards = [Card(accepted(game, data.draw(filled_forms(game, f"Card {n}")))) for n in range(count)]
    deck = [*cards, Card(FOX if game == FOX.game else GUARD)] * 10
    for choose in (list, never_passing):
        assert play_out(RULES[game], [deck, deck], seed, choose)


@each_game
def test_no_two_choices_in_a_list_read_the_same(game):
    vocabulary = VOCABULARIES[game]
    lists = {
        "when": vocabulary.triggers,
        "do": vocabulary.effects,
        "target": vocabulary.targets,
        "if": vocabulary.conditions,
        "per": vocabulary.counts,
    }
    for field, words in lists.items():
        assert len({word_label(field, word) for word in words}) == len(words)
