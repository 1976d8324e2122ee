"""Oracion for three and four, from sitting down to the game file."""

import json
from io import BytesIO
from random import Random

import pytest
from django.utils import timezone

from games import play
from games.engine import RULES_FOR_MORE
from games.game_files.checking import DifferenceError, check
from games.game_files.document import GameFileError, read
from games.models import Block, Game
from games.play.snapshot import read_snapshot
from games.tables import push_for
from oracion_site.accounts.export import personal_data
from tests.games.game_files.outsider import confirms
from tests.games.sitting import client_of, make_move, new_user, play_on, real_table, soup, start_game, starter

pytestmark = pytest.mark.usefixtures("shipped")


def table_of(players=4, **terms):
    people = [new_user() for _ in range(players)] if isinstance(players, int) else players
    return start_game("oracion", people, [starter("oracion", n) for n in range(len(people))], **terms), people


def open_table(host, **fields):
    fields = {"game": "oracion", "opponent": "friend", "players": 4, **fields}
    return client_of(host).post("/games/new/", fields)


def sit_down(user):
    return client_of(user).post(f"/invitations/{Game.objects.get().invitation}/")


def places(game):
    return [seat.place for seat in game.seats.all()]


def page_of(game, user, query=""):
    return soup(client_of(user).get(game.get_absolute_url() + query))


def test_one_invitation_fills_the_seats_and_the_waiting_table_shows_who_has_come():
    host, *friends = (new_user(name) for name in ("Ann", "Bob", "Cyril", "Dana"))
    open_table(host, players=3)
    for _ in range(2):
        sit_down(friends[0])
    game = Game.objects.get()
    assert [each.get_text() for each in page_of(game, host).select(".seated li")] == [
        "Ann",
        "Bob",
        "Free seat",
    ]
    assert [sit_down(friend).status_code for friend in friends[1:]] == [302, 409]
    assert [bar["data-seat"] for bar in page_of(game, host).select("[data-seat]")] == ["b", "c", "a"]


def test_only_the_host_gives_the_free_seats_to_computers_and_a_guest_may_get_up_again():
    host, friend, fickle = new_user(), new_user(), new_user()
    table = open_table(host)["Location"]
    sit_down(fickle)
    sit_down(friend)
    client_of(fickle).post(f"{table}call-off/")
    client_of(friend).post(f"{table}computers/")
    assert Game.objects.get().status == "waiting"
    for _ in range(2):
        client_of(host).post(f"{table}computers/", {"level": "easy"})
    game = Game.objects.get(status="playing")
    assert [seat.user or seat.computer for seat in game.seats.all()] == [host, "easy", friend, "easy"]


def test_h16_nobody_sits_down_with_somebody_who_is_blocked():
    friend, pest = new_user(), new_user()
    open_table(new_user())
    sit_down(friend)
    Block.objects.create(user=friend, blocked=pest)
    assert sit_down(pest).status_code == 403


@pytest.mark.parametrize("fields", [{"game": "amber"}, {"rated": "on"}, {"players": 5}])
def test_only_an_unrated_game_of_oracion_seats_more(fields):
    assert open_table(new_user(), **fields).status_code == 422
    assert not Game.objects.exists()


def test_alone_against_three_computers_there_are_hints_and_a_rematch_keeps_the_table():
    user = new_user()
    open_table(user, opponent="computer", level="easy")
    game = Game.objects.get()
    assert page_of(game, user).select("#hint")
    play_on(game)
    rematch = Game.objects.get(pk=play.offer_rematch(game.pk, user.pk).rematch)
    assert [seat.user or seat.computer for seat in rematch.seats.all()] == [user, "easy", "easy", "easy"]


def test_a_rematch_waits_for_every_person():
    game, people = table_of(3)
    play_on(game)
    assert [bool(play.offer_rematch(game.pk, user.pk).rematch) for user in people] == [False, False, True]


def test_each_seats_offer_of_a_rematch_ends_by_itself(time):
    game, (ann, bob, cyril) = table_of(3)
    play_on(game)

    def offering():
        return [seat.user for seat in game.seats.filter(wants_rematch=True)]

    for user in (ann, bob):
        play.offer_rematch(game.pk, user.pk, by_page=True)
    play.withdraw_rematch_offer(game.pk, bob.pk)
    assert offering() == [ann]
    play.offer_rematch(game.pk, bob.pk, by_page=True)
    for _ in range(5):
        time.passes(seconds=2)
        play.renew_rematch_offer(game.pk, bob.pk)
        time.attend()
    assert not play.offer_rematch(game.pk, cyril.pk).rematch
    assert offering() == [bob, cyril]


def test_a_move_counts_although_it_finds_that_another_has_run_out_of_time(time):
    game, people = table_of(clock="3+5")
    move = page_of(game, people[0]).select_one("button[name=move]")["value"]
    game.seats.filter(index=2).update(deadline=time.now)
    time.passes(seconds=1)
    assert play.make_move(game.pk, people[0].pk, move, 0).seats[0].moves_made == 1
    assert places(game) == [None, None, 4, None]


def test_h21_leaving_just_as_the_table_fills_frees_only_ones_own_seat():
    friend = new_user()
    table = open_table(new_user(), players=3, adds_randomness="on")["Location"]
    sit_down(friend)
    sit_down(new_user())
    assert Game.objects.get().status == "dealing"
    client_of(friend).post(f"{table}call-off/")
    assert (Game.objects.get().status, friend.seats.count()) == ("waiting", 0)


def test_o28_conceding_a_ban_and_deletion_each_put_one_player_out():
    game, people = table_of()
    for _ in range(2):
        play.concede(game.pk, people[1].pk)
    people[3].is_active = False
    people[3].save()
    assert (places(game), Game.objects.get().status) == ([None, 4, None, 3], "playing")
    assert "conceded. " in page_of(game, None).select_one("#log").get_text()
    people[0].delete()
    assert (places(game), Game.objects.get().status) == ([2, 4, 1, 3], "over")
    assert "Place 4 of 4" in client_of(None).get(people[1].get_absolute_url()).text
    assert personal_data(people[2])["placings"] == [{"kind": "oracion", "players": 4, "place": 1, "games": 1}]
    assert not people[2].records.exists()


def test_o28_those_whose_time_runs_out_together_share_a_place_and_the_other_clocks_go_on(time):
    game, people = table_of(clock="3+5")
    for seat in game.seats.all()[:2]:
        move = next(iter(page_of(game, seat.user).select("button[name=move]")))["value"]
        play.make_move(game.pk, seat.user_id, move, 0)
    time.passes(minutes=4)
    time.attend()
    assert places(game) == [None, None, 3, 3]
    game.refresh_from_db()
    assert [seat.index for seat in game.seats.exclude(deadline=None)] == game.to_move
    assert "data-result" not in client_of(people[2]).get(game.get_absolute_url()).text


def test_h1_whoever_is_out_sees_their_own_hand_and_no_other_secret():
    game, people = table_of()
    play_on(game, 3)
    play.concede(game.pk, people[0].pk)
    own = {card.id for card in real_table(game).players[0].hand}
    out, public = (
        {card["data-card"] for card in page_of(game, who).select("[data-card]")} for who in (people[0], None)
    )
    assert out == public | own
    page = page_of(game, people[0])
    assert page.select("#table[data-out]")
    assert not page.select("button[name=move], #standing-pass")
    for path in ("file/", "review/", "replay/?view=all", "replay/?view=b"):
        assert game.seed not in (answer := client_of(people[0]).get(game.get_absolute_url() + path)).text
        assert answer.status_code != 200, path


def test_computers_that_are_left_alone_hardly_pause(settings):
    settings.COMPUTER_PACE = 1
    game, [user, *_] = table_of([new_user(), "hard", "hard", "hard"])
    assert (game.computer_moves_at - timezone.now()).total_seconds() > 0.5
    play.concede(game.pk, user.pk)
    assert (Game.objects.get().computer_moves_at - timezone.now()).total_seconds() <= 0.1


def test_h6_conceding_ends_the_game_if_the_engine_fails(monkeypatch):
    game, people = table_of(3)
    monkeypatch.setattr(RULES_FOR_MORE["oracion"], "leave", lambda *arguments: 1 / 0)
    play.concede(game.pk, people[1].pk)
    assert places(game) == [1, 3, 1]
    assert "first place is shared" in page_of(game, people[0]).get_text()


def test_a_spectator_follows_any_seat_and_a_player_stays_in_their_own():
    game, people = table_of()

    def nearest(user, query):
        return page_of(game, user, query).select("[data-seat]")[-1]["data-seat"]

    assert [nearest(None, f"?seat={name}") for name in ("c", "", "z")] == ["c", "a", "a"]
    assert nearest(people[1], "?seat=c") == "b"
    assert "is after you" in page_of(game, people[0]).select_one("[data-seat=d]").get_text()


@pytest.mark.slow
@pytest.mark.parametrize(("players", "seed"), [(3, 0), (4, 1), (4, 2)])
def test_a_whole_game_shows_for_everyone_and_its_file_is_confirmed(players, seed, caplog):
    (game, people), random = table_of(players, seed=seed), Random(seed)
    while game.status == "playing":
        make_move(game, random)
        if game.move_count == 9:
            play.concede(game.pk, people[1].pk)
            game.refresh_from_db()
        viewer = [*range(players), None][game.move_count % (players + 1)]
        assert "no-board" not in push_for(read_snapshot(game.pk), viewer, "en")
    client, url = client_of(people[0]), game.get_absolute_url()
    for path in ("review/", "replay/?view=c&at=9", "replay/?view=b&at=12"):
        assert client.get(url + path).status_code == 200
    assert not caplog.records

    data = client.get(f"{url}file/").content
    file = json.loads(data)
    assert (file["version"], file["places"], confirms(file)) == (3, places(game), True)
    check(read(BytesIO(data)))
    file["seats"][2]["randomness"] = "ab"
    with pytest.raises(DifferenceError):
        check(read(BytesIO(json.dumps(file).encode())))
    del file["seats"][2:]
    with pytest.raises(GameFileError, match="but has 2 seats"):
        read(BytesIO(json.dumps(file).encode()))
