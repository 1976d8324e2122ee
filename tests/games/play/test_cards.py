"""Every shipped card at a real table, and cards that change while they are on one."""

from random import Random

import pytest
from msgspec.structs import replace

from cards import catalogue, decks
from cards.models import Card, Deck, Format
from cards.sets import shipped_cards
from cards.spec.card import Words
from games import play
from games.engine import RULES
from games.models import Game
from games.play.history import moves_of
from tests.cards.samples import FOX, drafted, published
from tests.client import Table
from tests.games.hiding import comparable
from tests.games.random_play import field
from tests.games.sitting import client_of, entrant, new_user, play_on, real_table, soup, start_game, stored

pytestmark = pytest.mark.usefixtures("shipped")


def card_played(move):
    verb, *words = move.split()
    return words[0] if verb in ("play", "deploy") else None


def deck_for(kind, wanted, random):
    """The starter deck with most of the wanted cards, and some more of them."""
    starters = [[card.id for card in deck] for deck in field(kind).decks.values()]
    best = max(random.sample(starters, 3), key=lambda deck: len(wanted.intersection(deck)))
    return sorted(best + random.choices(sorted(wanted), k=10))


def check_controls(game, table, clients):
    assert game.to_move
    for seat in game.to_move:
        page = clients[seat].get(game.get_absolute_url()).text
        legal = RULES[game.kind].legal_moves(table, seat)
        assert legal
        assert sorted(Table.read(page).moves) == sorted(legal), (game.seed, game.move_count)


@pytest.mark.slow
@pytest.mark.parametrize("kind", RULES)
def test_h5_with_every_shipped_card_someone_has_a_move_and_their_page_offers_it(kind, caplog):
    """Pages are read before and after each card's first play, and at each new kind of choice."""
    unplayed, choices_met, random = set(shipped_cards(kind)), set(), Random(0)
    players = [new_user(), new_user()]
    clients = list(map(client_of, players))
    for seed in range(100):
        game = start_game(kind, players, [deck_for(kind, unplayed, random) for _ in players], seed)
        made, was_new = [0, 0], False
        while game.status == Game.Status.PLAYING:
            table, seat = real_table(game), random.choice(game.to_move)
            moves = RULES[kind].legal_moves(table, seat)
            new = [move for move in moves if card_played(move) in unplayed]
            choice = frozenset((move.split()[0], move.count(" ")) for move in moves)
            if new or was_new or choice not in choices_met:
                check_controls(game, table, clients)
            move, was_new = random.choice(new or moves), bool(new)
            play.make_move(game.pk, players[seat].pk, move, made[seat])
            made[seat] += 1
            unplayed.discard(card_played(move))
            choices_met.add(choice)
            game.refresh_from_db(fields=["status", "to_move"])
        if not unplayed:
            break
    assert unplayed == set()
    assert not [record for record in caplog.records if record.exc_info]


def change_and_retire(entry):
    published(entry, name=Words("Renamed Vixen"), dice="1d20", abilities=(), picture="wolf")
    catalogue.set_status([entry.id], Card.Status.RETIRED)


def fox_game(**terms):
    return start_game(decks=[[FOX.id] * 15] * 2, **terms)


def test_h14_a_running_game_goes_on_as_if_its_cards_had_not_changed():
    published(FOX)
    undisturbed, game = play_on(fox_game(), 3), play_on(fox_game(), 3)
    play_on(undisturbed)
    client = client_of(game.seats.first().user)
    page = comparable(client.get(game.get_absolute_url()).text, game.pk)
    assert "Test Fox" in page

    change_and_retire(FOX)

    assert comparable(client.get(game.get_absolute_url()).text, game.pk) == page
    play_on(game)
    assert [move[:-1] for move in moves_of(game.pk)] == [move[:-1] for move in moves_of(undisturbed.pk)]
    end = client_of(None).get(game.get_absolute_url()).text
    assert "Test Fox" in end
    assert "Vixen" not in end


def test_h14_a_finished_game_keeps_its_moves_its_log_and_its_file():
    published(FOX)
    game, client = play_on(fox_game()), client_of(None)
    before = stored(game), client.get(f"/games/{game.pk}/file/").content
    change_and_retire(FOX)
    assert (stored(game), client.get(f"/games/{game.pk}/file/").content) == before
    log = client.get(f"/games/{game.pk}/log/{game.move_count}/").text  # For the first time, so not cached.
    assert "Test Fox" in log
    assert "Vixen" not in log


def test_h14_a_deck_is_flagged_and_refused_but_not_altered():
    user, card = new_user(), published(FOX)
    deck = Deck.objects.create(game="oracion", owner=user, name_en="Foxes")
    deck.entries.create(card=card, count=15)
    client, fields = client_of(user), {"game": "oracion", "opponent": "friend", "deck": deck.pk}
    assert client.post("/games/new/", fields).status_code == 302

    change_and_retire(FOX)

    assert list(deck.entries.values_list("card__slug", "count")) == [(FOX.id, 15)]
    reason = decks.problems(deck, Format.objects.get(game="oracion", slug=Format.OPEN))[0]
    assert "Renamed Vixen" in reason
    assert reason in soup(client.get(f"/decks/{deck.pk}/")).text
    assert client.post("/games/new/", fields).status_code == 422


def test_an_invitation_does_not_deal_a_retired_card_until_it_is_published_again():
    published(FOX)
    game, friend = fox_game(players=[new_user()]), client_of(new_user())
    catalogue.set_status([FOX.id], Card.Status.RETIRED)
    before = stored(game)
    refusal = friend.post(f"/invitations/{game.invitation}/")
    assert refusal.status_code == 422
    assert "A deck of this game is no longer legal." in refusal.text
    assert stored(game) == before
    catalogue.set_status([FOX.id], Card.Status.PUBLISHED)
    assert friend.post(f"/invitations/{game.invitation}/").status_code == 302


def test_h13_a_game_is_dealt_with_what_is_published_then_and_never_with_a_draft():
    published(FOX)
    game = fox_game(players=[new_user()])
    published(FOX, dice="2d6")
    drafted(replace(FOX, dice="1d20"))
    play.join_game(game.pk, entrant(new_user(), [FOX.id] * 15))
    assert {card.dice for player in real_table(game).players for card in player.hand} == {(6, 6)}
