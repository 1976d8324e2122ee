"""`normal` with cards that it has never seen."""

from random import Random

import pytest

from cards.spec.card import Ability
from cards.spec.oracion import ORACION
from games.bots.oracion import choose
from games.bots.oracion.choice import best_move
from games.bots.oracion.worth import points, worth
from games.bots.sight import Sight
from games.bots.simulation import Match, play_match
from games.engine.oracion import legal_moves, view
from games.engine.oracion.state import Creature
from tests.games.engine.oracion.tables import creature, facing, row, support

PLAIN = creature("plain", "3d6")
GIANT = creature("giant", "6d10")
RAGE = support("rage", "action", row("play", "strength", amount=5))


def choice(table, *hand, seat=0):
    table.players[seat].hand = list(hand)
    return choose(Sight("oracion", seat, view(table, (seat,)), legal_moves(table, seat), [], []), Random(0))


@pytest.mark.parametrize(
    ("own", "enemy", "move"), [(PLAIN, PLAIN, "play rage"), (GIANT, PLAIN, "pass"), (PLAIN, GIANT, "pass")]
)
def test_it_spends_a_card_on_a_close_fight_only(own, enemy, move):
    assert choice(facing(own, enemy), RAGE, PLAIN) == move


def test_it_saves_nothing_in_the_last_fight():
    table = facing(creature("strong", "5d6"), PLAIN)
    assert choice(table, RAGE, PLAIN) == "pass"
    table.players[0].deaths = table.players[1].deaths = 3
    assert choice(table, RAGE, PLAIN) == "play rage"


def test_it_waits_for_a_cards_condition():
    ambush = support("ambush", "action", row("play", "strength", amount=8, condition="enemy-second-fight"))
    table = facing(PLAIN, PLAIN)
    assert choice(table, ambush, PLAIN) == "pass"
    table.players[1].creature.fights = 1
    assert choice(table, ambush, PLAIN) == "play ambush"


def test_it_gives_up_a_lost_fight_cheaply():
    flag = support("flag", "action", row("play", "uncounted-death"))
    assert choice(facing(PLAIN, GIANT), flag, RAGE, PLAIN) == "play flag"


def test_it_kills_with_a_card_what_it_cannot_beat():
    smite = support("smite", "action", row("play", "destroy", "enemy-creature"))
    assert choice(facing(PLAIN, GIANT), smite, RAGE, PLAIN) == "play smite"


@pytest.mark.parametrize(("kept", "answer"), [("water", "leaf"), ("fire", "water"), ("leaf", "fire")])
def test_it_counters_a_kept_creature(kept, answer):
    table = facing(PLAIN, creature("kept", "3d6", element=kept))
    table.step, table.players[0].creature = "deploy", None
    hand = [creature(element, "3d6", element=element) for element in ("leaf", "fire", "water")]
    assert choice(table, *hand) == f"deploy {answer}"


def test_a_playout_does_not_peek_at_a_face_down_creature():
    table = facing(PLAIN, PLAIN)
    table.step, table.players[0].creature = "deploy", None
    table.players[0].hand = [creature(element, "3d6", element=element) for element in ("leaf", "water")]
    moves = set()
    for hidden in ("water", "fire"):
        table.players[1].creature = Creature(creature("hidden", "3d6", element=hidden))
        moves.add(best_move(table, 0, legal_moves(table, 0)))
    assert len(moves) == 1


def test_it_retires_a_spent_creature_but_not_its_last():
    table = facing(
        creature("spent", "4d6", row("always", "strength", amount=-12, condition="second-fight")), PLAIN
    )
    table.step, table.players[0].creature.fights, table.players[1].creature = "retire", 1, None
    assert choice(table, PLAIN, PLAIN) == "retire"
    assert choice(table) == "keep"


@pytest.mark.parametrize("do", ORACION.effects)
def test_every_effect_has_a_worth(do):
    for target in ORACION.effects[do].targets:
        assert points(Ability("play", do, target, dice="1d6", to="d10"), 2) != 0


@pytest.mark.parametrize("per", ORACION.counts)
def test_every_count_has_a_worth(per):
    assert worth(support("tool", "tool", row("always", "strength", amount=1, per=per))).each_round > 0


def test_normal_beats_random_with_made_up_cards():
    tool = support("knife", "tool", row("always", "strength", amount=3))
    slump = support(
        "slump", "action", row("play", "strength", amount=-3), row("play", "draw", "own-player", amount=1)
    )
    deck = [PLAIN, creature("weak", "2d6"), creature("wild", "1d20"), RAGE, tool, slump] * 4
    score = play_match(Match("oracion", ["normal", "random"], [(deck, deck)], deck, "0"), range(200)).score
    assert score.low > 0.55


def test_it_switches_tools_off_only_when_there_are_some():
    rust = support("rust", "action", row("play", "silence", "enemy-cards", filter="tool"))
    table = facing(PLAIN, PLAIN)
    assert choice(table, rust, PLAIN) == "pass"
    table.players[1].creature.tools.append(support("axe", "tool", row("always", "strength", amount=6)))
    assert choice(table, rust, PLAIN) == "play rust"


@pytest.mark.parametrize(("enemy", "move"), [(creature("weak", "1d6"), "play wager"), (GIANT, "pass")])
def test_it_bets_on_a_duel_that_it_will_win(enemy, move):
    wager = support("wager", "action", row("win", "draw", "own-player", amount=2))
    assert choice(facing(PLAIN, enemy), wager, PLAIN) == move


def test_it_shows_its_hand_when_that_holds_the_right_cards():
    show = row("play", "show", "own-hand", filter="fire")
    rally = support("rally", "action", show, row("play", "dice", dice="1d10", per="shown"))
    assert choice(facing(PLAIN, PLAIN), rally, PLAIN) == "pass"
    assert choice(facing(PLAIN, PLAIN), rally, creature("imp", "3d6", element="fire")) == "play rally"
