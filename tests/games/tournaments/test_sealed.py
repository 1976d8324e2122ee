from collections import Counter

import pytest
from msgspec.structs import replace

from cards.models import Card, Format
from cards.sets import shipped_cards
from cards.spec import legality
from games import play
from games.engine import RULES
from games.tournaments import progress
from games.tournaments.sealed.pools import open_pool
from games.tournaments.sealed.suggestion import suggest
from tests.games.sitting import HTMX, client_of, new_user, play_on
from tests.games.tournaments.evening import Evening, attend, refusal, told

pytestmark = pytest.mark.usefixtures("shipped", "time")


def change(evening, user, **fields):
    return client_of(user).post(f"{evening.url}deck/", fields, headers=HTMX)


@pytest.mark.parametrize("kind", RULES)
def test_everyone_opens_as_many_packs_and_the_round_begins_when_all_are_ready(kind):
    evening = Evening(2, game=kind, decks="sealed", packs=3)
    evening.order("computers/", size=4)
    evening.start().start()  # A second click does not cut the building short.
    pools = [entry.pool for entry in evening.stored.entries.all()]
    assert ({len(pool) for pool in pools}, len(set(map(tuple, pools)))) == ({36}, 4)
    for user in evening.players:
        assert (evening.state_of(user), evening.games) == ("building", [])
        assert "at least" in told(evening.post(user, "deck/lock/"))
        change(evening, user, fill="")
        evening.post(user, "deck/lock/")
    assert [play_on(game).status for game in evening.games] == ["over", "over"]


def test_a_deck_holds_only_the_pools_copies_which_nobody_else_sees():
    evening = Evening(3, decks="sealed").start()
    user = evening.players[0]
    pool = evening.entry(user).pool
    tiles = evening.page(user, "deck/").select("[data-tile]")
    assert {tile["data-tile"] for tile in tiles} == set(pool)
    card, copies = Counter(pool).most_common(1)[0]
    assert [change(evening, user, add=card).status_code for _ in range(copies + 1)] == [200] * copies + [422]
    assert change(evening, user, add="no-such\0card").status_code == 422
    change(evening, user, remove=card)
    assert evening.entry(user).deck == [card] * (copies - 1)
    assert client_of(evening.organiser).get(f"{evening.url}deck/").status_code == 404


def test_when_time_is_up_a_deck_keeps_its_cards_and_is_filled_up_and_locked(time):
    evening = Evening(4, decks="sealed", build_minutes=5).start()
    user = evening.players[0]
    change(evening, user, add=(card := evening.entry(user).pool[0]))
    time.passes(minutes=5)
    assert change(evening, user, remove=card).status_code == 409
    attend()
    deck = evening.game_of(user).seats.get(user=user).deck
    assert card in deck
    assert len(deck) == 20
    assert Counter(deck) <= Counter(evening.entry(user).pool)


def test_h11_an_outage_takes_no_time_from_the_builders(time):
    evening = Evening(decks="sealed", build_minutes=5).start()
    time.passes_in_an_outage(hours=1)
    progress.attend(evening.pk)
    play.beat()
    time.passes(seconds=299)
    attend()
    assert evening.state_of(evening.players[0]) == "building"
    time.passes(seconds=1)
    attend()
    assert len(evening.games) == 2


def test_a_latecomer_has_their_own_time_and_is_paired_once_their_deck_is_locked(time):
    evening = Evening(3, decks="sealed", pace="organiser").start()
    evening.order("end-building/")
    late = evening.enter()
    pool = evening.entry(late).pool
    evening.post(late, "withdraw/")
    assert evening.entry(evening.enter(late)).pool == pool  # Nobody can open new packs.
    evening.finish_round()
    assert not evening.start().game_of(late)
    evening.finish_round()
    time.passes(minutes=10)
    attend()
    assert evening.start().game_of(late)


def test_packs_hold_only_the_formats_cards_and_must_make_a_deck():
    rules = Format.objects.create(
        game="oracion", slug="plain", name_en="Plain", fewest_cards=40, most_cards=50
    )
    rules.banned.set(
        Card.objects.filter(
            slug__in=[id_ for id_, card in shipped_cards("oracion").items() if card.rarity == "rare"]
        )
    )
    terms = {"name": "Plain", "game": "oracion", "decks": "sealed", "format": "plain"}
    assert "do not make a deck" in refusal(
        client_of(new_user()).post("/tournaments/new/", terms | {"packs": 3})
    )
    assert "no such format" in refusal(
        client_of(new_user()).post("/tournaments/new/", terms | {"game": "amber"})
    )
    evening = Evening(3, **terms).start()
    evening.order("end-building/")
    for entry in evening.stored.entries.all():
        assert len(entry.deck) == 40
        assert "rare" not in {shipped_cards("oracion")[card_id].rarity for card_id in entry.pool}


@pytest.mark.parametrize("kind", RULES)
def test_a_suggestion_is_legal_whatever_was_chosen(kind):
    cards = shipped_cards(kind)
    for chosen in range(36):
        pool = [cards[card_id] for card_id in open_pool(kind, 3, list(cards.values()))]
        deck = Counter(suggest(kind, pool, 20, pool[:chosen]))
        assert Counter(pool[:chosen]) <= deck <= Counter(pool)
        assert not legality.faults(kind, list(deck.items()), legality.Limits(20, 36))


def test_a_pool_always_has_a_creature():
    cards = shipped_cards("oracion")
    actions = [card for card in cards.values() if card.kind == "action" and card.rarity == "common"]
    creature = replace(cards["red-squirrel"], rarity="rare")
    rares = [replace(actions[0], id=f"rare-{number}", rarity="rare") for number in range(500)]
    assert "red-squirrel" in open_pool("oracion", 1, [*actions, *rares, creature])


def test_h23_a_tournament_that_is_cancelled_during_the_building_says_so():
    evening = Evening(3, decks="sealed")
    assert "entry is removed" in evening.page(evening.players[0]).select_one("#withdraw").text
    evening.start().order("cancel/")
    assert "has ended" in evening.page(evening.players[0], "deck/").main.text
    assert "no more players" in evening.order("computers/", size=3)
