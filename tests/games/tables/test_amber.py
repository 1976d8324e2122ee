from random import Random

import pytest

from games.engine import RULES
from games.engine.amber.state import Boosts, Gift, Place, Player, Table
from games.engine.chance import FastChance
from games.engine.events import Event
from tests.games.tables.shown import Stage, words


@pytest.fixture
def stage(shipped):
    return Stage("amber")


def plain_ally(stage):
    """One that only strikes, and that costs something."""
    cards = sorted(stage.cards.values(), key=lambda card: card.id)
    return next(
        card
        for card in cards
        if card.kind == "ally" and card.cost and card.strength and not card.rows and not card.traits
    )


def aimed_event(stage):
    cards = sorted(stage.cards.values(), key=lambda card: card.id)
    return next(
        card
        for card in cards
        if card.kind == "event" and any(row.target == "enemy-ally" for row in card.rows["play"])
    )


def last_turn_of_a_phase(stage, own=0, enemy=0):
    """Seat 0 is in its Cabal step, and each side has that many Allies."""
    card = plain_ally(stage)
    players = [
        Player(
            seat, (), [card], ohr=[card] * 12, field=[Place(card, seat, threat=False) for _ in range(count)]
        )
        for seat, count in enumerate((own, enemy))
    ]
    return Table(players, first=1, bout=1, phase=3, turn=0, step="cabal")


def test_it_shows_what_the_coming_combat_would_do(stage):
    table, card = last_turn_of_a_phase(stage, own=2, enemy=1), plain_ally(stage)
    table.players[1].field[0].wounds = card.life - 1
    page = stage.show(table)
    first, second = map(words, page.select(".blows .up > span"))
    assert first.startswith(f"↑ {card.strength} wound")
    assert first.endswith(": dies")
    assert second == f"↑ {card.strength} to Bob"
    assert words(page.select_one("[data-spot=life-1]")) == f"16 → {16 - card.strength}"
    assert page.select(".field.far [aria-label='Would be destroyed']")
    assert words(stage.show(table, 1).select(".blows .down > span")[1]) == f"↓ {card.strength} to you"


def test_a_target_is_picked_on_the_board(stage):
    table, card = last_turn_of_a_phase(stage, enemy=2), aimed_event(stage)
    table.step, table.players[0].drawn = "draw", card
    page = stage.show(table)
    rules = words(page.select_one(".drawn .card-text > span"))
    assert words(page.select_one(".prompt")).endswith(f"Choose its target on the table. {rules}")
    assert rules not in stage.show(table, 1).text
    assert [button["value"] for button in page.select(".field.far .lit button[name=move]")] == [
        f"play {card.id} b1",
        f"play {card.id} b2",
    ]


def test_an_arriving_ally_asks_for_its_target_on_the_board(stage):
    table, card = last_turn_of_a_phase(stage, enemy=2), stage.cards["longbowman"]
    table.players[0].field = [Place(card, 0, markers=card.level)]
    RULES["amber"].apply(table, 0, "end", FastChance(Random(0)))
    page = stage.show(table)
    assert "Longbowman arrives. Choose its target on the table." in words(page.select_one(".prompt"))
    assert len(page.select(".field.far .lit button[name=move]")) == 2


def test_a_card_in_the_cabal_says_why_it_cannot_be_played(stage):
    table, ally = last_turn_of_a_phase(stage, own=3), plain_ally(stage)
    own = table.players[0]
    own.cabal = [ally, aimed_event(stage)]

    def notes():
        return [words(note) for note in stage.show(table).select(".cabal.near .notes p")]

    assert notes() == ["Your Field is full.", "It finds no target."]
    table.step, own.drawn = "draw", ally
    assert notes()[0] == "First deal with the card that you drew."
    table.turn, own.drawn, table.players[1].drawn = 1, None, ally
    assert notes()[0] == "It is not your turn."
    own.ohr = []
    assert notes()[0] == f"You need {ally.cost} more Ôhr."


def test_a_combat_plays_out_in_order_and_then_stays_readable(stage):
    table, card = last_turn_of_a_phase(stage), plain_ally(stage)
    events = [
        Event("combat"),
        Event("blow", 1, card.id, 2, card.id, 0),
        Event("blow", 0, None, 3, card.id, 1),
        Event("destroyed", 1, card.id, place=0),
        Event("phase", amount=4),
        Event("empty-deck", 0, amount=1),
    ]
    page = stage.show(table, 0, events)
    assert [(beat["data-effect"], beat["data-at"]) for beat in page.template.select("[data-effect]")][:3] == [
        ("blow", "field-1/0"),
        ("blow", "life-0"),
        ("death", "field-1/0"),
    ]
    assert list(map(words, page.select(".last-combat p")[1:])) == [f"Bob {card.spec.name.en}", "You −3"]
    assert not stage.show(table, 0, [*events, Event("phase", amount=5)]).select(".last-combat")


def test_h21_a_card_in_the_cabal_that_can_only_become_ohr_is_not_offered_as_playable(stage):
    table, ally = last_turn_of_a_phase(stage), plain_ally(stage)
    table.players[0].cabal = [ally]
    page = stage.show(table)
    assert words(page.select_one(".prompt")) == "Play from your Cabal, or end your turn."
    assert page.select(".cabal.near .lit .offer:not(.secondary)")

    table.players[0].ohr = []
    page = stage.show(table)
    assert words(page.select_one(".prompt")).startswith(
        "Nothing in your Cabal can be played now. Turn a card"
    )
    assert not page.select(".cabal.near .lit")
    assert page.select_one(".cabal.near .offer.secondary")["value"] == f"ohr {ally.id}"


def test_an_allys_numbers_open_into_their_parts_and_an_events_gift_stays_on_the_table(stage):
    table, card, giver = last_turn_of_a_phase(stage, own=1), plain_ally(stage), aimed_event(stage)
    ally = table.players[0].field[0]
    ally.wounds, ally.boosts = 1, Boosts(life=3, gifts=(Gift(giver, "life", 1), Gift(giver, "life", 2)))
    place = stage.show(table, None).select_one(".field.near .place")
    printed, gift, wounds, now = place.select(".notes .ally-parts tr")[1:]
    assert [[cell.text for cell in row.select("td")] for row in (printed, gift, wounds, now)] == [
        [str(card.strength), str(card.life)],
        ["", "+3"],
        ["", "−1"],
        [str(card.strength), str(card.life + 2)],
    ]
    assert gift.select_one("th > b").text == giver.spec.name.en
    assert [token["data-card"] for token in place.select(".gift [data-card]")] == [giver.id]
    assert words(place.select_one(".numbers .raised")) == f"{card.life + 2}/{card.life + 3}"
