"""The form offers all that validation accepts, and whatever it accepts can be played."""

from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from cards.admin.card_form import CardForm
from cards.admin.labels import word_label
from cards.admin.offers import NARROWED, offers, settled
from cards.exchange.columns import cells_of
from cards.spec.dead_abilities import dead_abilities
from cards.spec.games import VOCABULARIES
from cards.spec.validation import card_problems
from games.engine import RULES
from games.engine.card import Card
from games.engine.chance import FastChance
from tests.cards import strategies
from tests.cards.samples import FOX, GUARD, make_sets

each_game = pytest.mark.parametrize("game", VOCABULARIES)
MOST_MOVES = 20_000


def accepted(game, card):
    """The card as the form reads it, once the editor has taken out any ability that contradicts itself."""
    dead = {problem.row for problem in dead_abilities(card)}
    card = replace(
        card, abilities=tuple(row for index, row in enumerate(card.abilities) if index not in dead)
    )
    assume(not card_problems(VOCABULARIES[game], card))
    more = {"name_en": card.id, "set": (FOX if game == FOX.game else GUARD).set}
    form = CardForm(game, None, settled(VOCABULARIES[game], cells_of(card) | more), final=True)
    assert form.is_valid(), form.errors
    assert (form.entry.abilities, form.entry.tags) == (card.abilities, card.tags)
    return form.entry


@pytest.mark.slow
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
    cards = [
        Card(accepted(game, data.draw(strategies.cards(VOCABULARIES[game], card_id=f"card-{n}"))))
        for n in range(count)
    ]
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
