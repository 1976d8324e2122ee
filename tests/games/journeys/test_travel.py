import pytest
from msgspec.structs import replace

from cards import catalogue, decks
from cards.decks import editing
from cards.models import Card, Deck
from cards.spec.card import RARITIES, Words
from games import play
from games.engine import RULES
from games.engine.protocol import Outcome
from games.journeys import travel
from games.journeys.album import found_cards
from games.journeys.models import Journey, Opponent
from games.models import Game, Record
from tests.games.journeys.travelling import Traveller, end, messages_of
from tests.games.sitting import client_of, new_user, play_on, soup
from tests.games.together import at_once

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("game", RULES)
def test_a_visitor_sets_out_from_the_home_page_and_the_journey_waits_there(cast, client, game):
    [button] = soup(client.get("/")).select(f'.felt-{game} [formaction="/journeys/new/"]')
    url = client.post(button["formaction"], {"game": game}).url
    journey = Journey.objects.get(user__is_guest=True, game=game)
    assert url == f"/journeys/{journey.pk}/"
    assert len(soup(client.get(url)).select("#journey button[name=choice]")) == 3
    assert soup(client.get("/")).select(f'a[href="{url}"]')


@pytest.mark.parametrize("game", RULES)
def test_a_game_that_is_played_out_moves_the_journey_on_and_leads_back_to_it(cast, game):
    traveller = Traveller().set_out(game)
    played = play_on(traveller.sit_down())
    assert traveller.run.scores == [played.seats.get(index=0).score]
    table = soup(traveller.client.get(played.get_absolute_url()))
    assert traveller.journey.road.stages[0].main.opponent.name.en in table.text
    way_back = table.select_one(".result a.primary")["href"]
    assert traveller.client.get(way_back).url == traveller.url
    assert client_of(None).get(way_back).url == "/journeys/"


def test_eight_wins_clear_a_journey_and_open_the_next_difficulty(traveller):
    refused = traveller.client.post("/journeys/new/", {"game": "oracion", "difficulty": 2})
    assert (refused.status_code, "opens when" in messages_of(refused)) == (422, True)
    traveller.advance(7)
    boss, game = traveller.journey.road.stages[-1].main, traveller.sit_down()
    assert game.seats.get(index=1).in_play == list(boss.in_play) != []
    traveller.advance(1)
    assert traveller.page().select_one("#journey")["data-result"] == "cleared"
    assert traveller.buttons() == []
    assert traveller.set_out().journey.difficulty == 2
    assert traveller.set_out("amber").journey.difficulty == 1
    profile = soup(client_of(None).get(traveller.user.get_absolute_url()))
    assert profile.select_one(".journey-record tbody").text.split() == ["1", "Stroll", "11"]
    assert sum(Record.objects.filter(against_computer=True).values_list("wins", flat=True)) == 8


def test_three_defeats_end_it_and_a_draw_or_a_game_called_off_costs_nothing(traveller):
    end(traveller.sit_down(), Outcome.lost_by([0, 1], 2, "conceded"))
    play.annul(traveller.sit_down().pk)
    assert (traveller.run.lives, traveller.run.scores) == (3, [0.5])
    for _ in range(3):
        traveller.lose()
    assert traveller.page().select_one("#journey")["data-result"] == "lost"


def test_the_boss_and_its_card_can_be_seen_from_the_start(traveller):
    boss = traveller.journey.road.stages[-1].main
    sheet = traveller.page("opponents/8/")
    assert boss.opponent.name.en in sheet.text
    assert sheet.select_one(".in-play a")["href"].endswith(f"/cards/{boss.in_play[0]}/")
    assert traveller.client.get(f"{traveller.url}opponents/9/").status_code == 404


def test_h1_no_page_depends_on_packs_that_are_still_sealed(traveller):
    def pages():
        shown = [traveller.page(path).select_one("main") for path in ("", "opponents/1/", "opponents/2/")]
        for field in shown[0].select("input"):
            field.decompose()
        return [*map(str, shown), traveller.client.get("/accounts/data/").getvalue()]

    traveller.win()
    before, road = pages(), traveller.journey.road_document
    for stage in road["stages"]:
        stage["main"]["pack"] = stage["wares"] = ["phoenix"]
    Journey.objects.update(road_document=road)
    assert pages() == before


def test_h18_each_step_that_is_sent_twice_acts_once(traveller):
    for verb in ("deck", "play", "open", "keep", "keep", "lighten", "remove"):
        value = traveller.buttons(verb)[0]
        first = traveller.send(value)
        run = traveller.run
        assert traveller.send(value).url == first.url
        assert traveller.run == run
        if verb == "play":
            traveller.win()
    assert Game.objects.count() == 1
    assert list(found_cards(traveller.user.pk).values()) == [1] * 5


def test_h19_a_stale_tab_changes_nothing_and_is_told_so(traveller):
    traveller.win()
    traveller.press("open")
    [stale] = traveller.buttons("onward")
    traveller.send(stale)
    assert "out of date" in messages_of(traveller.send(stale, follow=True))
    assert traveller.run.step == "stop"


@pytest.mark.parametrize("value", ["", "play", "0:", "0:open", "0:deck:none", "9" * 5000 + ":play", "0:\0\n"])
def test_a_choice_that_is_not_offered_is_refused(traveller, value):
    assert messages_of(traveller.send(value, follow=True))
    assert traveller.journey.run_document == {}


def test_a_reload_or_a_defeat_leaves_the_pack_as_it_was(traveller):
    pack = traveller.journey.road.stages[0].main.pack
    traveller.lose()
    traveller.win()
    traveller.press("open")
    assert traveller.buttons("keep") == traveller.buttons("keep")
    assert tuple(value.split(":")[2] for value in traveller.buttons("keep")) == pack


def test_a_failure_in_mid_step_stores_none_of_it(traveller, monkeypatch):
    traveller.win()
    with monkeypatch.context() as patch:
        patch.setattr(travel, "Find", None)
        with pytest.raises(AttributeError):
            traveller.press("open")
    assert traveller.run.step == "pack"


@pytest.mark.django_db(transaction=True)
def test_two_tabs_at_once_make_one_game_and_open_one_pack(traveller):
    def in_two_tabs(choice):
        arguments = (traveller.journey.pk, traveller.user.pk, traveller.run.steps, choice)
        return at_once(*[lambda: travel.take_step(*arguments)] * 2)

    traveller.press("deck")
    assert in_two_tabs("play") == [Game.objects.get()] * 2
    traveller.win()
    assert {type(each) for each in in_two_tabs("open")} == {Journey, play.OutOfDateError}
    assert sum(found_cards(traveller.user.pk).values()) == 5


def test_the_inn_gives_a_life_back_only_to_the_hurt(traveller):
    traveller.reach_stop()
    assert traveller.buttons("rest") == []
    traveller.press("onward")
    traveller.lose()
    traveller.reach_stop()
    traveller.press("rest")
    assert (traveller.run.lives, traveller.run.step) == (3, "game")


def test_the_trader_gives_the_next_rarity_and_may_be_left_for_the_well(traveller):
    traveller.reach_stop()
    before, rarities = traveller.run.counts, traveller.journey.road.rarities
    traveller.press("lighten", "back", "trade", "take", "give")
    after = traveller.run.counts
    [given], [taken] = (
        [card for card in one if one[card] > other.get(card, 0)]
        for one, other in ((before, after), (after, before))
    )
    assert RARITIES.index(rarities[taken]) == RARITIES.index(rarities[given]) + 1
    assert traveller.sit_down().seats.get(index=0).deck == traveller.run.deck


def test_a_detour_brings_another_opponent_and_a_rich_pack(traveller):
    traveller.reach_stop()
    traveller.press("detour")
    detour = traveller.journey.road.stages[1].detour
    assert str(traveller.sit_down().seats.get(index=1)) == detour.opponent.name.en
    traveller.win()
    traveller.press("open", "keep", "keep", "keep")
    assert traveller.run.kept == list(detour.pack[:3])


def test_h14_editing_and_retiring_cards_and_opponents_changes_no_journey(traveller):
    traveller.press("deck")
    card = Card.objects.get(slug=traveller.run.deck[0])
    catalogue.publish(catalogue.store(replace(card.newest, name=Words("Renamed"))))
    catalogue.set_status(Card.objects.values_list("slug", flat=True), Card.Status.RETIRED)
    Opponent.objects.all().delete()
    assert card.name_en in traveller.page(f"cards/{card.slug}/").text
    assert play_on(traveller.sit_down(), moves=2).cards[card.slug] == str(card.published_id)
    traveller.reach_stop()
    assert "Renamed" not in traveller.page().text
    assert len(soup(traveller.client.get("/journeys/album/")).select(".album .shown")) == 5
    assert "no opponents" in messages_of(traveller.client.post("/journeys/new/", {"game": "amber"}))


def test_giving_up_ends_the_journey_and_its_game(traveller):
    game = traveller.sit_down()
    for _ in range(2):
        traveller.client.post(f"{traveller.url}give-up/")
    game.refresh_from_db()
    assert (traveller.journey.result, game.status) == ("lost", "over")


def test_a_finished_journeys_deck_goes_on_the_shelf_once_if_there_is_room(traveller, monkeypatch):
    def save():
        return traveller.client.post(f"{traveller.url}save-deck/", follow=True)

    traveller.reach_stop()
    assert "when the journey is over" in messages_of(save())
    traveller.client.post(f"{traveller.url}give-up/")
    with monkeypatch.context() as patch:
        patch.setattr(editing, "MOST_DECKS", 0)
        assert "limit" in messages_of(save())
    assert save().redirect_chain == save().redirect_chain
    deck = Deck.objects.get(owner=traveller.user)
    assert {version.spec.id: count for version, count in decks.contents(deck)} == traveller.run.counts


def test_only_the_traveller_sees_or_moves_a_journey(traveller):
    [value, *_] = traveller.buttons()
    for client in (client_of(None), client_of(new_user(is_staff=True, is_superuser=True))):
        assert "another player’s" in soup(client.get(traveller.url)).text
        for path in ("", "give-up/", "save-deck/"):
            assert client.post(traveller.url + path, {"choice": value}).status_code == 404
    assert traveller.journey.run_document == {}


def test_journeys_under_way_are_limited_and_an_untouched_one_is_used_again(traveller, monkeypatch):
    monkeypatch.setattr(travel, "MOST_UNDER_WAY", 1)
    assert traveller.url == traveller.set_out().url
    traveller.press("deck")
    assert "limit of 1" in messages_of(traveller.client.post("/journeys/new/", {"game": "oracion"}))


@pytest.mark.parametrize("fields", [{}, {"game": "chess"}, {"game": "amber", "difficulty": "6"}])
def test_a_bad_start_is_explained(cast, client, fields):
    response = client.post("/journeys/new/", fields)
    assert response.status_code == 422
    assert soup(response).select("main [role=alert]")
    assert not Journey.objects.exists()


def test_the_album_shows_the_cards_of_opened_packs_by_set_and_rarity(traveller):
    traveller.reach_stop()
    page, pack = soup(traveller.client.get("/journeys/album/")), traveller.journey.road.stages[0].main.pack
    assert {link["href"] for link in page.select(".shown")} == {f"/cards/{card}/" for card in pack}
    assert len(page.select(".missing")) == Card.objects.filter(game="oracion").count() - len(pack)
    for link in page.select(".shown"):
        card = Card.objects.get(slug=link["href"].split("/")[2])
        assert link.find_parent("section").h2.text == str(card.card_set)
        assert link.find_parent("ul").find_previous("h3").text.split()[0].lower() == card.newest.rarity
    assert not soup(client_of(None).get("/journeys/album/")).select(".shown")
