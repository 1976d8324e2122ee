import json

from games.journeys import daily
from games.journeys.album import found_cards
from games.journeys.models import Find, Journey, Leg
from oracion_site.accounts.models import User
from tests.games.journeys.travelling import Traveller
from tests.oracion_site.accounts.people import account, log_in, sign_up


def test_logging_in_merges_journeys_and_albums_and_keeps_the_accounts_daily_score(cast):
    anna, guest = Traveller(account()), Traveller(User.create_guest())
    for traveller in (guest, anna):
        traveller.set_out(daily="on").reach_stop()
    guest.press("onward")
    guest.sit_down()
    log_in(guest.client)
    assert list(found_cards(anna.user.pk).values()) == [2] * 5
    assert list(daily.scoreboard("oracion", daily.today())) == [anna.journey]
    guest.lose()
    assert (guest.journey.user, guest.run.scores) == (anna.user, [1, 0])


def test_signing_up_puts_a_guests_attempt_on_the_scoreboard(cast):
    guest = Traveller(User.create_guest()).set_out(daily="on")
    sign_up(guest.client)
    assert list(daily.scoreboard("oracion", daily.today())) == [guest.journey]


def test_the_download_has_journeys_and_the_album(traveller):
    traveller.reach_stop()
    data = json.loads(traveller.client.get("/accounts/data/").getvalue())
    [journey] = data["journeys"]
    assert (journey["scores"], journey["deck"]) == ([1], traveller.run.counts)
    assert journey["games"] == [game["id"] for game in data["games"]]
    assert data["album"] == dict.fromkeys(traveller.journey.road.stages[0].main.pack, 1)


def test_deleting_an_account_in_mid_game_leaves_nothing_of_its_journeys(traveller):
    traveller.advance(1)
    game = traveller.sit_down()
    traveller.user.delete()
    assert [model.objects.count() for model in (Journey, Leg, Find)] == [0, 0, 0]
    assert traveller.client.get(game.get_absolute_url()).status_code == 200
