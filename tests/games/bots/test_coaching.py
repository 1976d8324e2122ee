"""The coach's verdicts and reasons."""

from random import Random

import pytest

from cards.spec.card import CardSpec
from games.bots.coaching import Reason, explain, judge, share_of_effort
from games.bots.coaching.protocol import COACHING
from games.bots.sight import Sight
from games.engine import RULES
from games.engine.card import Card
from games.engine.chance import FastChance
from games.engine.events import Throw
from games.engine.oracion.odds import duel_odds
from games.tables.reasons import describe_reason
from tests.games.engine.oracion.tables import creature, facing, row, support

PLAIN = creature("plain", "3d6")
RAGE = support("rage", "action", row("play", "strength", amount=5))
NOTHING = support("nothing", "action")


def sight_at(game, table, seat, deck=(PLAIN,), catalogue=(PLAIN,)):
    rules = RULES[game]
    return Sight(game, seat, rules.view(table, (seat,)), rules.legal_moves(table, seat), deck, catalogue)


def last_duel(*hand):
    """The opponent has passed, so whatever is not played now never will be."""
    table = facing(PLAIN, PLAIN)
    table.players[0].hand, table.passes = list(hand), 1
    table.players[0].deaths = table.players[1].deaths = 3
    return sight_at("oracion", table, 0)


def test_it_names_the_card_that_would_have_won_and_says_by_how_much():
    verdict = judge(last_duel(RAGE), "pass", Random(0))
    odds = duel_odds(Throw((6, 6, 6), bonus=5), Throw((6, 6, 6)))
    assert verdict.better == "play rage"
    assert verdict.chance == pytest.approx(0.5, abs=0.02)
    assert verdict.chance + verdict.cost == pytest.approx(odds.win + odds.tie / 2, abs=0.02)
    assert verdict.reason.measure == "duel"
    assert verdict.reason.with_it == pytest.approx(odds.win)


@pytest.mark.parametrize(
    ("card", "played"), [(RAGE, "play rage"), (NOTHING, "pass"), (NOTHING, "play nothing")]
)
def test_it_says_nothing_of_the_best_move_or_of_one_that_is_as_good(card, played):
    assert not judge(last_duel(card), played, Random(0)).better


def test_a_card_that_changes_no_duel_is_kept_for_the_hands_sake():
    table = facing(PLAIN, PLAIN)
    table.players[0].hand, table.passes = [NOTHING, PLAIN, PLAIN], 1
    table.players[1].hand = [PLAIN, PLAIN]
    sight = sight_at("oracion", table, 0)
    reason = explain(sight, "pass", "play nothing", Random(0))
    assert (reason.measure, reason.with_it - reason.without) == ("hand", pytest.approx(1))
    assert explain(sight, "play nothing", "pass", Random(0)) is None


def test_in_amber_card_playing_an_ally_at_once_is_explained_by_the_life_that_it_takes():
    brute = Card(CardSpec(id="brute", kind="ally", cost=0, level=0, strength=3, life=3))
    idle = Card(CardSpec(id="idle", kind="event", cost=12))
    table, _ = RULES["amber"].start([[idle] * 20] * 2, FastChance(Random(0)))
    player = table.players[table.turn]
    player.drawn, player.cabal, table.step = None, [brute], "cabal"
    reason = explain(
        sight_at("amber", table, table.turn, [idle] * 20, [idle]), "play brute", "end", Random(0)
    )
    assert (reason.measure, reason.without - reason.with_it) == ("enemy-life", 3)


def test_h25_it_stops_when_its_time_is_up_and_then_blames_nobody():
    asked = []
    verdict = judge(last_duel(RAGE), "pass", Random(0), time_is_up=lambda: asked.append(1) or True)
    assert not verdict.better
    assert len(asked) <= 3


def test_a_long_game_gets_no_more_effort_in_all_than_a_usual_one():
    assert share_of_effort(10) == 1
    assert 400 * share_of_effort(400) == 80 * share_of_effort(80)


@pytest.mark.parametrize("measure", [name for coaching in COACHING.values() for name in coaching.WORTH])
def test_every_measure_has_its_words(measure):
    words = describe_reason(Reason(measure, 0.9, 0.2))
    assert "90% of the time, not 20%" in words or "about 1 " in words
