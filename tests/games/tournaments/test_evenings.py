"""What happens on real evenings."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from cards import catalogue
from cards.decks import editing
from cards.models import Card, Format
from games import play
from games.engine import RULES
from games.engine.protocol import Outcome
from games.models import Game, Rating
from games.play.endings import finish
from games.play.locking import lock_game
from games.tournaments import entries, organising
from oracion_site.accounts.merging import merge_guest
from tests.games.lobby.seeking import new_guest
from tests.games.sitting import both_move, client_of, new_user, play_on, real_table, users_of
from tests.games.tournaments.evening import Evening, attend, lose, refusal

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("shipped", "time")]


def draw(game):
    with lock_game(game.pk) as locked:
        finish(locked, Outcome(None, "abandoned"))
    attend()


def wait(time, **length):
    time.passes(**length)
    time.attend()
    attend()


def squirrels(user):
    """A deck of the user's own, which is legal in Open."""
    return editing.create(user.pk, "oracion", "Secret plan", {"red-squirrel": 15}).pk


@pytest.mark.slow
@pytest.mark.parametrize(
    ("system", "size", "points"),
    [
        ("swiss", 8, [3, 2, 2, 2, 1, 1, 1, 0]),
        ("round-robin", 5, [5, 4, 3, 2, 1]),
        ("knockout", 4, [2, 1, 0, 0]),
    ],
)
def test_each_system_runs_to_a_podium(system, size, points):
    evening = Evening(size, system=system).play_out()
    assert list(evening.points().values()) == points
    page = evening.page()
    assert page.select_one("#tournament")["data-result"] == "over"
    assert page.select_one("#podium [data-rank='1'] bdi").text == evening.players[0].username
    assert evening.entry(evening.players[0]).rank == 1


def test_a_swiss_ends_early_when_no_pairing_is_left():
    assert Evening(4, rounds=9).play_out().stored.round == 3


def test_a_round_starts_by_itself_after_a_break_or_on_the_organisers_word(time):
    automatic, called = Evening().start(), Evening(pace="organiser").start()
    assert called.order("start/") == "This round is still being played."
    for evening in (automatic, called):
        evening.finish_round()
    wait(time, seconds=19)
    assert (automatic.stored.round, called.stored.round) == (1, 1)
    wait(time, seconds=1)
    assert (automatic.stored.round, called.stored.round) == (2, 1)
    assert called.post(called.players[0], "start/").status_code == 403
    called.order("start/", round=1)  # From a stale page.
    assert called.stored.round == 1
    called.order("start/", round=2)
    assert len(called.games) == 2


def test_a_tournament_needs_three_players_and_can_be_filled_with_computers():
    evening = Evening(1, rounds=1)
    assert "at least 3" in evening.order("start/")
    assert "at most 16" in evening.order("computers/", size=18)
    assert evening.order("computers/", size=4, level="easy") == ""
    assert "already has that many" in evening.order("computers/", size=4, level="easy")
    for game in evening.start().games:
        play_on(game)
    names = {str(evening.players[0]), "Computer (easy)", "Computer (easy) #2", "Computer (easy) #3"}
    assert (set(evening.points()), sum(evening.points().values()), evening.stored.status) == (
        names,
        2,
        "over",
    )


@pytest.mark.parametrize(
    ("system", "best_of", "games", "score"),
    [
        ("swiss", 1, "d", 0.5),
        ("swiss", 3, "ww", 1),
        ("swiss", 3, "wll", 0),
        ("swiss", 3, "wdd", 1),
        ("swiss", 3, "wdl", 0.5),
        ("knockout", 1, "ddl", 0),
        ("knockout", 3, "wdldw", 1),
    ],
)
def test_a_match_lasts_until_it_is_decided(system, best_of, games, score):
    evening = Evening(3, system=system, best_of=best_of).start()
    for outcome in games:
        [game] = evening.games
        draw(game) if outcome == "d" else lose(game, users_of(game)[outcome == "w"])
    match = evening.stored.matches.exclude(second=None).get()
    assert (evening.games, match.first_score, match.second_score) == ([], score, 1 - score)


def test_a_latecomer_plays_from_the_next_round_of_a_swiss_only():
    evening = Evening(3).start()
    late = evening.enter()
    assert (evening.game_of(late), evening.points()[str(late)]) == (None, 0)
    evening.finish_round()
    assert evening.start().game_of(late)
    assert "no more players" in refusal(Evening(system="knockout").start().post(new_user(), "join/"))


def test_a_no_show_forfeits_after_the_wait_and_is_not_paired_until_they_are_back(time):
    evening = Evening(6, wait_minutes=2, best_of=3, clock="none", pace="organiser").start()
    game, *others = evening.games
    for other in others:
        both_move(other)
    came, absent = users_of(game)
    play.make_move(game.pk, came.pk, RULES[game.kind].legal_moves(real_table(game), 0)[0], 0)
    wait(time, seconds=119)
    assert evening.state_of(absent) == "playing"
    wait(time, seconds=30)
    assert (evening.state_of(absent), evening.points()[str(came)]) == ("absent", 1)
    assert "forfeit" in evening.page().select_one("#pairings").text
    evening.finish_round()
    assert not evening.start().game_of(absent)
    evening.enter(absent)
    evening.finish_round()
    assert evening.start().game_of(absent)


def test_if_neither_comes_both_lose(time):
    evening = Evening(3, rounds=1).start()
    [game] = evening.games
    assert game.to_move == [0, 1]
    wait(time, minutes=6)
    assert list(evening.points().values()) == [1, 0, 0]


def test_h21_withdrawing_concedes_nothing_but_ends_the_match_after_its_game():
    evening = Evening(4, best_of=3).start()
    leaver, other = users_of(game := evening.games[0])
    evening.post(leaver, "withdraw/")
    assert evening.game_of(leaver) == game
    lose(game, other)
    assert (evening.points()[str(leaver)], evening.points()[str(other)]) == (0, 1)
    evening.finish_round()
    assert not evening.start().game_of(leaver)


@pytest.mark.parametrize("how", ["ban", "delete"])
def test_a_banned_or_deleted_player_loses_the_match_and_forfeits_the_rest(how):
    evening = Evening(4, system="round-robin", best_of=3).start()
    gone = evening.players[0]
    name, gone.is_active = str(gone), False
    gone.save() if how == "ban" else gone.delete()
    points = evening.play_out().points()
    assert list(points.values()) == [3, 2, 1, 0]
    assert list(points)[-1] == (name if how == "ban" else "Former player")


def test_without_its_organiser_a_tournament_goes_on_or_is_cancelled(time, django_capture_on_commit_callbacks):
    running = Evening(pace="organiser").start()
    waiting = Evening(organiser=running.organiser)
    running.finish_round()
    with django_capture_on_commit_callbacks(execute=True):
        running.organiser.delete()
    wait(time, seconds=20)
    assert (running.stored.round, waiting.stored.status) == (2, "cancelled")


def test_nothing_waits_for_an_organiser_for_ever(time):
    running, waiting = Evening(pace="organiser").start(), Evening()
    running.finish_round()
    wait(time, days=7)
    assert (running.stored.round, waiting.stored.status) == (2, "open")
    wait(time, days=23)
    assert waiting.stored.status == "cancelled"


def test_a_removed_player_forfeits_and_stays_out_until_they_are_let_back_in():
    evening = Evening().start()
    removed, other = users_of(game := evening.games[0])
    evening.order("remove/", player=evening.entry(removed).pk)
    game.refresh_from_db()
    assert (game.status, evening.points()[str(other)]) == ("cancelled", 1)
    evening.post(removed, "withdraw/")
    assert "removed you" in refusal(evening.post(removed, "join/"))
    evening.order("readmit/", player=evening.entry(removed).pk)
    assert evening.state_of(removed) == "waiting"


def test_a_correction_is_shown_and_changes_the_podium():
    evening = Evening(3, system="knockout").play_out()
    first, final = evening.stored.matches.exclude(second=None)
    assert "moved on" in evening.order("correct/", match=first.pk, result="neither")
    assert "cannot be drawn" in evening.order("correct/", match=final.pk, result="draw")
    assert "corrected" not in evening.page().select_one("#pairings").text
    evening.order("correct/", match=final.pk, result="second" if final.first_score else "first")
    assert "corrected" in evening.page().select_one("#pairings").text
    assert evening.entry(evening.players[0]).rank == 2


def test_a_game_that_ends_just_after_its_match_was_decided_changes_nothing():
    evening = Evening(3).start()
    [game], match = evening.games, evening.stored.matches.open().get()
    organising.correct(evening.pk, match.pk, 1, 0)
    lose(game, match.first.user)
    assert evening.points()[str(match.first)] == 1


def test_cancelling_calls_the_games_off():
    evening = Evening().start()
    evening.order("cancel/")
    assert set(Game.objects.values_list("status", flat=True)) == {"cancelled"}
    assert evening.page().select_one("#tournament")["data-result"] == "cancelled"
    assert "has ended" in evening.order("start/")


def test_h14_decks_and_cards_stay_as_they_were_at_the_start():
    evening = Evening(3, format="open")
    owner = new_user()
    evening.enter(owner, deck=(deck := squirrels(owner)))
    evening.start()
    squirrel = Card.objects.get(slug="red-squirrel").published
    catalogue.publish(catalogue.store(replace(squirrel.spec, dice="3d20")))
    catalogue.set_status(["red-squirrel"], Card.Status.RETIRED)
    editing.delete(owner.decks.get(pk=deck))
    evening.enter(owner, deck="dragon-forge")
    evening.finish_round()
    game = evening.start().game_of(owner)
    assert game.seats.get(user=owner).deck == ["red-squirrel"] * 15
    assert game.cards["red-squirrel"] == str(squirrel.pk)


def test_h24_a_deck_that_staff_made_illegal_is_named_before_the_start():
    evening, owner = Evening(0, format="open"), new_user("Owner")
    for user in (owner, new_user(), new_user()):
        evening.enter(user, deck=editing.create(user.pk, "oracion", "", {"wild-boar": 15}).pk)
    evening.enter(owner, deck=squirrels(owner))
    Format.objects.get(game="oracion", slug="open").banned.add(Card.objects.get(slug="red-squirrel"))
    assert evening.order("start/").endswith("no longer legal: Owner.")
    assert evening.state_of(owner) == "illegal"
    late = new_user()
    assert "not legal in" in refusal(evening.post(late, "join/", deck=squirrels(late)))


def test_h1_decks_are_secret_until_the_tournament_ends():
    evening, owner = Evening(3, format="open"), new_user()
    evening.enter(owner, deck=squirrels(owner))
    lose(game := evening.start().game_of(owner), owner)

    def seen():
        paths = [f"/games/{game.pk}/{path}" for path in ("", "replay/", "review/", "file/", "fairness/")]
        paths += [evening.url + path for path in ("", "manage/", "rounds/1/")]
        text = "".join(client_of(evening.organiser).get(path).text for path in paths)
        return [secret in text for secret in ("Secret plan", "red-squirrel", game.seed)]

    assert seen() == [False] * 3
    evening.play_out()
    assert seen() == [True] * 3


def test_h22_a_rated_tournament_rates_only_games_in_which_both_moved():
    evening = Evening(rated="on").start()
    played, unplayed = evening.games
    both_move(played)
    evening.finish_round()
    assert {rating.user for rating in Rating.objects.all()} == set(users_of(played))
    assert sum(evening.points()[str(user)] for user in users_of(unplayed)) == 1
    assert "account" in refusal(evening.post(new_guest(), "join/"))


def test_the_limits_on_players_entries_and_tournaments(monkeypatch):
    evening = Evening(3)
    monkeypatch.setattr(entries, "MOST_PLAYERS", 3)
    monkeypatch.setattr(entries, "MOST_ENTRIES", 1)
    monkeypatch.setattr(organising, "MOST_ORGANISED", 1)
    assert "at most 3 players" in refusal(evening.post(new_user(), "join/"))
    assert "at most 1 tournaments" in refusal(Evening(0).post(evening.players[0], "join/"))
    second = client_of(evening.organiser).post("/tournaments/new/", {"name": "Next", "game": "amber"})
    assert "at most 1 tournaments" in refusal(second)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_whatever_people_do_each_plays_once_a_round_and_it_ends(seed, time):
    random, system = Random(seed), ("swiss", "round-robin", "knockout")[seed % 3]
    evening = Evening(5, system=system, best_of=random.choice([1, 3])).start()
    while (stored := evening.stored).is_unfinished:
        user, games = random.choice(evening.players), evening.games
        match random.randrange(10):
            case 0:
                evening.post(user, "withdraw/")
            case 1 | 2:
                evening.post(random.choice([user, new_user()]), "join/")
            case 3:
                evening.order(random.choice(["remove/", "readmit/"]), player=evening.entry(user).pk)
            case 4:
                evening.order("correct/", match=stored.matches.last().pk, result="second")
            case 5 if games:
                draw(games[0])
            case _:
                lose(games[-1], random.choice(users_of(games[-1]))) if games else wait(time, seconds=20)
    rows = evening.rows("pairings")
    for key in ["round"] if system == "knockout" else ["round", "opponent"]:  # A bracket may give two byes.
        assert max(Counter((row["player"], row[key]) for row in rows).values()) == 1
    assert sum(float(row["score"]) for row in rows) == sum(evening.points().values())
    assert not Game.objects.unfinished().exists()


def test_a_guest_who_logs_in_to_an_account_that_also_entered_keeps_the_entry_that_is_in_play():
    evening, account, guest = Evening(4), new_user(), new_guest()  # Six players, so that nobody has a bye.
    evening.enter(account)
    evening.enter(guest)
    evening.start().post(account, "withdraw/")
    lose(evening.game_of(account), account)
    if game := evening.game_of(guest):  # Unless the two played each other.
        lose(game, guest)
    entry = evening.entry(guest)
    merge_guest(guest, account)
    assert evening.entry(account) == entry


def test_deleting_an_account_forfeits_the_rest_of_its_match():
    evening = Evening(best_of=3).start()
    evening.players[0].delete()
    assert Game.objects.count() == 2
    assert evening.stored.matches.filter(forfeited=True).count() == 1
