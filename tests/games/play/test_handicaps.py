"""Seats that start behind or with a card in play, and computers that play a character."""

from importlib import import_module
from random import Random

import pytest
from django.apps import apps

from games import play
from games.engine import RULES
from games.engine.chance import FastChance
from games.engine.handicap import Handicap
from games.models import Record
from tests.games.game_files.test_download import confirmed
from tests.games.random_play import field
from tests.games.sitting import client_of, entrant, new_user, play_on, real_table, soup, start_game, starter

pytestmark = pytest.mark.usefixtures("shipped")

CHARACTER = {"character_names": {"en": "The Miller", "cs": "Mlynář"}, "portrait": "glass:cup-window owl"}


def against(kind, user, **seat):
    entrants = [entrant(user, starter(kind)), entrant("easy", starter(kind, 1), **seat)]
    return play.create_game(kind, entrants, seed="0" * 64)


@pytest.mark.parametrize(
    ("kind", "card", "number", "expected"),
    [("oracion", "big-top", "deaths", [0, 2]), ("amber", "guildhall", "life", [16, 14])],
)
def test_a_handicap_is_on_the_table_in_the_replay_and_in_a_file_that_verifies(kind, card, number, expected):
    game = against(kind, new_user(), in_play=[card], behind=2)
    assert [getattr(player, number) for player in real_table(game).players] == expected
    assert soup(client_of(None).get(game.get_absolute_url())).select(f"#table [data-card={card}]")

    document = confirmed(play_on(game))
    assert [(seat.in_play, seat.behind) for seat in document.seats] == [([], 0), ([card], 2)]
    assert soup(client_of(None).get(f"/games/{game.pk}/replay/")).select(f"[data-card={card}]")


def test_a_handicap_holds_in_each_bout():
    rules, amber, chance = RULES["amber"], field("amber"), FastChance(Random(0))
    deck = [amber.cards["gilded-colossus"]] * 20  # Too dear to be played at first.
    table, _ = rules.start([deck, deck], chance, {1: Handicap((amber.cards["guildhall"],), 4)})
    for player in table.players:
        player.life = 0
    while table.bout == 1:
        rules.apply(table, table.turn, rules.legal_moves(table, table.turn)[0], chance)
    assert [(player.life, len(player.artefacts)) for player in table.players] == [(16, 0), (12, 1)]


def test_a_character_has_its_name_and_portrait_in_the_rematch_too():
    user = new_user()
    game = against("oracion", user, **CHARACTER)
    play.concede(game.pk, user.pk)
    rematch = play.offer_rematch(game.pk, user.pk).rematch
    page = client_of(user).get(f"/games/{rematch}/", headers={"Accept-Language": "cs"})
    bar = soup(page).select_one("[data-seat=b]")
    assert "Mlynář" in bar.text
    assert "cup-window,owl" in bar.img["src"]


def test_each_level_has_its_own_record_and_an_older_record_is_split():
    user = new_user()
    for level in ("easy", "easy", "normal", "hard"):
        play.concede(start_game(players=[user, level]).pk, user.pk)
    expected = {"easy": "0–0–2", "normal": "0–0–1", "hard": "0–0–1"}
    assert {record.level: str(record) for record in user.records.all()} == expected

    user.records.all().delete()
    Record.objects.create(user=user, kind="oracion", against_computer=True, losses=4)
    import_module("games.migrations.0009_characters_and_handicaps").split_records_by_level(apps, None)
    assert {record.level: str(record) for record in user.records.all()} == expected
