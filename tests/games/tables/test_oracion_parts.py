"""Oracion's board says why each throw is what it is."""

import re
from collections import Counter
from random import Random

import pytest

from games.engine.chance import FastChance
from games.engine.oracion import Table, apply, copy
from games.engine.oracion.duel import throw_of
from games.engine.oracion.state import Creature, Player
from games.engine.storage import dump, load
from tests.games.tables.shown import Stage, words


@pytest.fixture
def stage(shipped):
    return Stage("oracion")


def table_of(stage, own="", enemy="", creatures=("red-squirrel", "courier-dolphin")):
    """The main phase, with these cards and a spare one in each hand."""
    spare, players = stage.cards["phoenix"], []
    for seat, names in enumerate((own, enemy)):
        hand = [*(stage.cards[name] for name in names.split()), spare]
        creature = Creature(stage.cards[creatures[seat]], face_down=False)
        players.append(Player(seat, [spare] * 9, hand, creature=creature))
    return Table(players, initiative=0, round=1, step="main")


def play(table, *moves):
    for move in moves:
        apply(table, table.turn, move if move == "pass" else f"play {move}", FastChance(Random(0)))
    return table


def beside(page, spot):
    """Each card there, with its badge."""
    return [
        (slot.select_one("[data-card]")["data-card"], " ".join(map(words, slot.select(".gives"))))
        for slot in page.select(f"[data-spot={spot}] .slot")
    ]


def parts(page, seat):
    return [
        (words(part.select_one(".token + span")), words(part.select_one(".amount")))
        for part in page.select(f"#parts-{seat} li")
    ]


def add_up(amounts):
    """Reads amounts as a player would, and returns the dice, the bonus and the fixed total."""
    dice, bonus, fixed = Counter(), 0, None
    for amount in amounts:
        for die in amount.select(".die"):
            die.replace_with(f"[{die.find('text').get_text()}]")
        text = "".join(amount.get_text().split()).replace("−", "-")
        for count, sides in re.findall(r"(?:(\d+)×)?\[(\d+)\]", text):
            dice[int(sides)] += int(count or 1) * (-1 if text.startswith("-") else 1)
        if number := re.search(r"(=-?|[+-])\d+$", text):
            if text.startswith("="):
                fixed = int(number[0][1:])
            else:
                bonus += int(number[0])
    assert min(dice.values(), default=0) >= 0
    return tuple(sorted(dice.elements(), reverse=True)), bonus, fixed


def busy_table(stage, random):
    def any_of(kind, count):
        return random.choices([card for card in cards if card.kind == kind], k=count)

    cards = sorted(stage.cards.values(), key=lambda card: card.id)
    table = table_of(stage, creatures=[card.id for card in any_of("creature", 2)])
    for player in table.players:
        player.creature.tools = any_of("tool", random.randrange(4))
        player.creature.fights, player.creature.stand_in = random.randrange(2), random.random() < 0.08
        player.buildings, player.deaths = any_of("building", random.randrange(3)), random.randrange(4)
        player.hand += any_of("action", 3)
    for _ in range(random.randrange(6)):
        actions = [card.id for card in table.players[table.turn].hand if card.kind == "action"]
        if actions and (after := play(copy(table), actions[0])).step == "main":
            table = after
    return table


@pytest.mark.slow
def test_the_parts_add_up_to_the_throw(stage):
    seen = set()
    for seed in range(80):
        table = busy_table(stage, Random(seed))
        page = stage.show(table, None)
        for own, enemy in (table.players, reversed(table.players)):
            throw = throw_of(own, enemy)
            seen |= {reason for reason, _ in parts(page, own.seat)}
            counted = page.select(f"#parts-{own.seat} li:not(.overruled) .amount")
            if not any(arrow in words(amount) for amount in counted for arrow in "↑↓"):
                assert add_up(counted) == (throw.dice, throw.bonus, throw.fixed), seed
            total = max(throw.bonus, 0) if throw.fixed is None else throw.fixed
            shown = (throw.dice, throw.bonus, None) if throw.dice else ((), 0, total)
            assert add_up(page.select(f"#throw-{own.seat} .to-roll")) == shown, seed
    for kind in ("Ability", "Tool", "Building", "advantage", "Stand-in", "overruled", "largest", "loses its"):
        assert any(kind in reason for reason in seen), kind


def test_each_part_names_its_card(stage):
    page = stage.show(play(table_of(stage, "stout-log", "sticky-web"), "stout-log", "sticky-web"))
    assert page.select_one("#throw-0")["popovertarget"] == "parts-0"
    assert parts(page, 0) == [
        ("Red Squirrel Its own dice", "106"),
        ("Red Squirrel Type advantage", "+6"),
        ("Stout Log Tool", "+4"),
        ("Sticky Web Action · does not roll its largest die", "−10"),
    ]
    faces = [card["data-card"] for card in page.select("#parts-0 [data-card]")]
    assert faces == ["red-squirrel", "red-squirrel", "stout-log", "sticky-web"]


def test_actions_stay_beside_the_creature_that_they_bear_on_until_the_round_ends(stage):
    table = table_of(stage, "second-wind thick-fog", "banana-skin banana-skin")
    page = stage.show(play(table, "second-wind", "banana-skin", "pass", "banana-skin"), 1)
    assert beside(page, "actions-0") == [("second-wind", "+5"), ("banana-skin", "−6"), ("banana-skin", "−6")]
    assert beside(page, "actions-1") == []

    assert [card for card, _ in beside(stage.show(play(table, "thick-fog")), "actions-1")] == ["thick-fog"]
    assert not stage.show(play(table, "pass", "pass")).select(".its-actions .slot")


def test_an_action_of_the_last_round_stays_while_it_still_acts(stage):
    table = play(table_of(stage, "sugar-rush"), "sugar-rush", "pass", "pass")
    assert table.round == 2
    assert [card for card, _ in beside(stage.show(table), "actions-0")] == ["sugar-rush"]


def test_an_action_shows_its_strength_while_it_waits_for_a_creature(stage):
    table = play(table_of(stage, "winter-sleep"), "winter-sleep", "pass", "pass")
    (effect,) = table.players[0].this_round
    assert table.step != "main"
    assert beside(stage.show(table), "actions-0") == [("winter-sleep", f"+{effect.amount}")]


def test_a_card_that_leaves_the_duel_as_it_is_shows_no_odds(stage):
    page = stage.show(table_of(stage, "home-ground second-wind"))
    idle, useful = map(words, page.select(".hand button[name=move]"))
    assert (idle, "→" in useful) == ("Build", True)


def test_a_position_that_was_stored_without_its_actions_still_shows_their_parts(stage):
    table = play(table_of(stage, "second-wind"), "second-wind")
    stored, removed = re.subn(r',"actions":\[.*?\]', "", dump(table))
    assert removed == 2
    assert parts(stage.show(load(Table, stored, stage.cards)), 0)[-1] == ("Second Wind Action", "+5")


def test_a_move_that_saves_the_creature_says_so_and_then_so_do_the_odds(stage):
    table = table_of(stage, "soap-bubble second-wind white-flag")
    page = stage.show(table)
    bubble, wind, flag = page.select(".hand button[name=move]")
    assert re.fullmatch(r"Play → \d% 100% to survive it", words(bubble))
    assert re.fullmatch(r"Play → \d% · 100% to survive it: Soap Bubble", bubble["aria-label"])
    assert re.fullmatch(r"Play → \d+%", words(wind))
    assert words(flag) == "Play → 0% no loss (its death does not count)"
    assert not page.select(".survival")

    play(table, "soap-bubble")
    assert words(stage.show(table).select_one(".survival")) == "100% to survive it"
    assert "cannot die" in words(stage.show(table, 1).select_one("#throw-0"))


def test_h2_parts_and_fates_are_the_same_whatever_the_other_hand_holds(stage):
    pages = [
        str(stage.show(play(table_of(stage, "soap-bubble", hidden), "soap-bubble")))
        for hidden in ("banana-skin", "phoenix")
    ]
    assert pages[0] == pages[1]
