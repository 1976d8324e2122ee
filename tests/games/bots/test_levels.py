from random import Random

import pytest

from games.bots.levels import LEVELS, STRATEGIES, choose_move
from games.bots.simulation import Match, play_match
from games.bots.tally import Tally
from games.engine import RULES
from games.engine.storage import dump
from games.play.pinned import pinned
from games.workers.computer import sight_of
from tests.games.random_play import field
from tests.games.sitting import play_on, real_table, start_game


def choices(seat):
    sight = sight_of(seat)
    effort = 40 / STRATEGIES[sight.game].PLAYOUTS
    return [choose_move(level, sight, Random(0), effort) for level in LEVELS]


@pytest.mark.slow
@pytest.mark.parametrize("kind", RULES)
def test_hidden_cards_and_coming_dice_change_no_levels_choice(shipped, kind):
    rules, game, real_choices = RULES[kind], start_game(kind), 0
    for number in range(16):
        table = real_table(play_on(game, moves=number))
        seat = game.seats.get(index=game.to_move[0])
        seat.game, legal = game, rules.legal_moves(table, seat.index)
        chosen = choices(seat)

        cards = pinned(game.cards.values()).cards
        deck, view = [cards[card] for card in seat.deck], rules.view(table, (seat.index,))
        other_world = dump(rules.resample(view, seat.index, deck, list(cards.values()), Random(number)))
        assert other_world != game.position
        game.position, game.seed = other_world, "f" * 64
        assert choices(seat) == chosen
        assert set(chosen) <= set(legal)
        real_choices += len(legal) > 1
    assert real_choices > 5


@pytest.mark.slow
@pytest.mark.parametrize("game", RULES)
@pytest.mark.parametrize("levels", [("easy", "random"), ("normal", "easy")], ids="-".join)
def test_easy_is_between_random_and_normal(game, levels):
    cards, decks = field(game)
    match = Match(game, levels, [[deck, deck] for deck in decks.values()], [*cards.values()], "0")
    assert play_match(match, range(180)).score.low > 0.5


def test_a_draw_counts_as_half_and_the_interval_is_the_usual_one():
    score = Tally(wins=450, losses=350, draws=200).score
    assert score.value == 0.55
    assert score.margin == pytest.approx(0.0275, abs=0.0002)


def test_a_short_streak_is_no_proof():
    assert Tally(wins=2).score.margin > 0.35
