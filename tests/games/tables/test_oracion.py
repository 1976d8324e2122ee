from random import Random

import pytest

from games.engine.chance import FastChance
from games.engine.events import Event, Throw
from games.engine.oracion import apply
from games.engine.oracion.duel import throw_of
from games.engine.oracion.odds import Odds, duel_odds
from games.engine.oracion.state import Creature, Player, Table
from games.tables.oracion.duel import roll_html, throw_html, tie_and_loss
from games.tables.wording import percent
from tests.games.random_play import moments
from tests.games.sitting import soup
from tests.games.tables.shown import Stage, words


@pytest.fixture
def stage(shipped):
    return Stage("oracion")


def main_phase(stage, *hand):
    squirrel = stage.cards["red-squirrel"]
    players = [
        Player(
            seat,
            [squirrel],
            [stage.cards[name] for name in hand],
            creature=Creature(squirrel, face_down=False),
        )
        for seat in (0, 1)
    ]
    return Table(players, initiative=0, round=1, step="main")


def odds_of(table):
    own, enemy = table.players
    return duel_odds(throw_of(own, enemy), throw_of(enemy, own))


def note_on(page, card):
    return words(page.select_one(f".hand .slot:has([data-card={card}]) .notes p"))


def test_it_shows_the_odds_and_what_each_card_would_make_them(stage):
    table = main_phase(stage, "grizzly-bear-ex")
    page, now = stage.show(table), odds_of(table)
    assert words(page.select_one(".chance")) == f"{now.win:.0%} to win this duel"
    assert "{} tie · {} you lose".format(*tie_and_loss(now)) in words(page.select_one(".duel"))

    apply(table, 0, "play grizzly-bear-ex", FastChance(Random(0)))
    assert odds_of(table).win > now.win
    assert words(page.select_one(".hand button[name=move]")) == f"Evolve → {odds_of(table).win:.0%}"


def test_a_spectator_reads_whose_odds_they_are(stage):
    assert "that Ann wins" in words(stage.show(main_phase(stage, "red-squirrel"), None).select_one(".chance"))


def test_only_a_certainty_reads_as_one():
    assert [percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]


def test_the_chances_add_up_to_a_hundred():
    assert tie_and_loss(Odds(0.776, 0.046, 0.178)) == ("5%", "17%")
    assert tie_and_loss(Odds(0.334, 0.334, 0.332)) == ("34%", "33%")
    assert tie_and_loss(Odds(0.996, 0.003, 0.001)) == ("<1%", "<1%")


def test_a_fixed_total_shows_no_dice():
    assert throw_html(Throw(fixed=-1)) == "<b>= −1</b>"
    assert words(soup(roll_html(Event("roll", amount=-1, throw=Throw(fixed=-1))))) == "−1"


def test_a_card_that_cannot_be_played_says_why(stage):
    table = main_phase(stage, "red-squirrel", "grizzly-bear-ex")
    creature = table.players[0].creature
    assert "only be deployed at the start of a round" in note_on(stage.show(table), "red-squirrel")
    assert note_on(stage.show(table, 1), "red-squirrel") == "It is not your turn."

    creature.card = stage.cards["grizzly-bear-ex"]
    assert note_on(stage.show(table), "grizzly-bear-ex") == "Your Creature is already an ex."
    creature.card = next(card for card in stage.cards.values() if card.element == "fire")
    assert note_on(stage.show(table), "grizzly-bear-ex") == "It does not fit the type of your Creature."
    creature.stand_in = True
    assert note_on(stage.show(table), "grizzly-bear-ex") == "A stand-in takes no Tool and no ex."
    table.step = "retire"
    assert note_on(stage.show(table), "grizzly-bear-ex") == "First keep or retire your Creature."
    table.step, table.players[0].creature = "deploy", None
    assert note_on(stage.show(table), "grizzly-bear-ex").startswith("An ex cannot be deployed.")


def test_each_card_in_hand_is_lit_or_gives_a_reason(stage):
    for moment in moments("oracion", 1):
        for slot in stage.show(moment.table).select(".hand .slot"):
            assert ("lit" in slot["class"]) == bool(slot.select(".offer")) != bool(slot.select(".notes p"))


def test_a_duel_plays_out_and_then_stays_readable(stage):
    moment = next(one for one in moments("oracion", 0) if any(event.kind == "roll" for event in one.events))
    page = stage.show(moment.table, 0, moment.events)
    rolls = sorted((event for event in moment.events if event.kind == "roll"), key=lambda roll: roll.seat)
    rolled = [[face for _, face, _ in roll.dice] for roll in rolls]
    assert [int(die.string) for die in page.select(".duel .roll .die text")] == rolled[0] + rolled[1]
    for side, faces in zip(page.template.select(".racer"), rolled, strict=True):
        assert [int(die["data-face"]) for die in side.select(".big-die")] == faces[
            ::-1
        ]  # Smallest die first.
    assert [beat["data-effect"] for beat in page.template.select("[data-effect]")][:2] == ["duel", "death"]
