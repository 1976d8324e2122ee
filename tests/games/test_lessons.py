import json
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from cards import catalogue
from cards.catalogue.shipped import load_shipped
from cards.models import Card, CardSet
from cards.spec.card import CatalogueCard, Words
from games import lessons, play
from games.engine import RULES
from games.lessons import LESSONS
from games.lessons.script import COMPUTER, PUPIL, StackedChance
from games.models import Game, Record
from games.modes import Step
from tests.games.random_play import field
from tests.games.sitting import play_on, post_move, soup, winner_of

each_lesson = pytest.mark.parametrize("kind", LESSONS)


def start(client, kind):
    assert client.post(f"/learn/{kind}/").status_code == 302
    return Game.objects.get()


def follow(client, game, steps):
    for step in steps:
        made = game.seats.get(index=step.seat).moves_made
        if step.seat == COMPUTER:
            play.make_computer_move(game.pk, COMPUTER, step.move, made)
        else:
            page = soup(client.get(game.get_absolute_url()))
            assert page.select_one(".coach")["data-asks"] == step.move
            assert post_move(client, game, step.move, made).status_code == 200
    game.refresh_from_db()


@each_lesson
def test_the_script_is_legal_rolls_just_its_dice_and_ends_in_the_pupils_win(kind):
    lesson, rules, cards = LESSONS[kind], RULES[kind], field(kind).cards
    decks = [[cards[card_id] for card_id in sorted(set(deck))] for deck in lesson.decks]
    assert list(map(len, decks)) == list(map(len, lesson.decks))
    table, _ = rules.start(decks, StackedChance(lesson, None))
    for step in lesson.steps:
        events = rules.apply(table, step.seat, step.move, StackedChance(lesson, step))
        rolled = {event.seat: [face for _, face, _ in event.dice] for event in events if event.kind == "roll"}
        assert [rolled.get(seat, []) for seat in (PUPIL, COMPUTER)] == list(map(list, step.rolls)), step
        assert bool(step.advice) == (step.seat == PUPIL)
    assert rules.outcome(table).winner == PUPIL


@pytest.mark.slow
@each_lesson
def test_a_visitor_is_guided_to_the_end_whatever_staff_did_to_the_cards(shipped, client, kind):
    card = Card.objects.get(slug=LESSONS[kind].decks[PUPIL][0])
    catalogue.publish(catalogue.store(replace(card.published.spec, dice="1d6", cost=0)))
    catalogue.set_status([LESSONS[kind].decks[PUPIL][1]], Card.Status.RETIRED)
    game = start(client, kind)
    follow(client, game, LESSONS[kind].steps)
    assert (game.status, winner_of(game), game.listed) == (Game.Status.OVER, PUPIL, False)
    assert not Record.objects.exists()


@pytest.mark.slow
@each_lesson
def test_a_visitor_is_guided_with_cards_that_staff_edited_before_an_upgrade(db, client, kind):
    released = json.loads((Path(__file__).parents[1] / "releases/1.0.0/cards.json").read_bytes())
    for each in released["sets"]:
        CardSet.objects.create(slug=each["slug"], game=each["game"])
    for card in released["cards"]:
        del card["status"]
    needed = {card_id for deck in LESSONS[kind].decks for card_id in deck}
    old = [msgspec.convert(card, CatalogueCard) for card in released["cards"] if card["id"] in needed]
    catalogue.store_all(old, shipped=True)
    catalogue.store_all([replace(card, flavour=Words("Ours.")) for card in old])
    load_shipped()
    game = start(client, kind)
    follow(client, game, LESSONS[kind].steps)
    assert winner_of(game) == PUPIL


def test_another_move_is_refused_with_a_reason(shipped, client):
    game = start(client, "oracion")
    answer = post_move(client, game, "deploy red-squirrel", 0)
    assert answer.status_code == 422
    assert "guided game" in soup(answer).select_one("#notice").text
    assert Game.objects.get().move_count == 0


def test_the_computer_waits_for_the_pupil_where_both_could_move(shipped, client):
    game = start(client, "oracion")
    assert (game.to_move, game.computer_moves_at) == ([PUPIL], None)


@each_lesson
def test_a_game_whose_lesson_has_changed_goes_on_unguided(shipped, client, monkeypatch, kind):
    game = start(client, kind)
    follow(client, game, LESSONS[kind].steps[:4])
    changed = LESSONS[kind]._replace(steps=[Step(PUPIL, "play no-such-card")] * 6)
    monkeypatch.setitem(lessons.LESSONS, kind, changed)
    assert play_on(game).status == Game.Status.OVER


def test_without_its_cards_the_lesson_says_so(db, client):
    answer = client.post("/learn/amber/")
    assert answer["Location"] == "/rules/amber/"
    assert not Game.objects.exists()
    assert client.post("/learn/chess/").status_code == 404
