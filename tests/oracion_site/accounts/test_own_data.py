import pytest

from cards.models import Card, Deck
from games import play
from games.models import Block, ChatLine, Rating, Record
from oracion_site.accounts.models import User
from tests.games.sitting import both_move, client_of, new_user, start_game, starter, users_of
from tests.oracion_site.accounts.people import PASSWORD, account, errors, guest_and_client, sign_up, who

pytestmark = pytest.mark.usefixtures("shipped")


@pytest.fixture
def life():
    """An account with a deck, a finished game, a running one and an invitation, and its opponent."""
    user, rival = account("Žofie", email="z@example.org"), new_user("rival", email="rival@example.org")
    deck = Deck.objects.create(game="oracion", owner=user, name_en="Mine")
    deck.entries.create(card=Card.objects.get(slug="red-squirrel"), count=2)
    games = [start_game(players=players, mode="rated") for players in ([user, rival], [rival, user], [user])]
    for game in games[:2]:
        both_move(game)
    play.concede(games[0].pk, rival.pk)
    for author in user, rival:
        ChatLine.objects.create(game=games[0], author=author, text=f"Said by {author}")
    return user, rival, games


def test_the_download_holds_their_own_data_and_nobody_elses(life):
    user, rival, games = life
    Block.objects.create(user=rival, blocked=user)
    answer = client_of(user).get("/accounts/data/")
    assert answer["Content-Disposition"].startswith("attachment")
    assert "no-store" in answer["Cache-Control"]
    data = answer.json()
    assert (data["account"]["name"], data["account"]["email"]) == ("Žofie", "z@example.org")
    assert [deck["cards"] for deck in data["decks"]] == [{"red-squirrel": 2}]
    assert [(game["id"], game["score"]) for game in data["games"]] == [
        (game.pk, score) for game, score in zip(games, (1, None, None), strict=True)
    ]
    assert data["games"][1]["deck"]["cards"] == starter("oracion", 1)
    assert (data["ratings"][0]["games"], data["records"][0]["wins"]) == (1, 1)
    assert ([line["text"] for line in data["chat_lines"]], data["blocks"]) == (["Said by Žofie"], [])
    assert not [secret for secret in (user.password, rival.email, games[1].seed) if secret in answer.text]


def test_deleting_needs_the_password(life):
    client = client_of(life[0])
    assert "not your password" in errors(client.post("/accounts/delete/", {"password": "wrong"}))
    assert who(client) == life[0]


def test_deleting_concedes_and_removes_all_that_is_personal_but_leaves_the_games_whole(life):
    user, rival, games = life
    client, elsewhere, opponent = client_of(user), client_of(user), client_of(rival)
    assert "Žofie" in opponent.get(games[0].get_absolute_url()).text

    assert client.post("/accounts/delete/", {"password": PASSWORD}).url == "/"

    assert (who(client), who(elsewhere), list(User.objects.all())) == (None, None, [rival])
    assert not Deck.objects.exclude(owner=None).exists()
    assert [line.author for line in ChatLine.objects.all()] == [rival]
    assert (Rating.objects.get().games, str(Record.objects.get())) == (2, "1–0–1")  # It dodged no loss.
    for game in games:
        game.refresh_from_db()
    assert [game.status for game in games] == ["over", "over", "cancelled"]
    assert users_of(games[1]) == [rival, None]
    for path in games[0].get_absolute_url(), f"/games/{games[0].pk}/file/", "/players/rival/":
        page = opponent.get(path).text
        assert "Former player" in page
        assert "Žofie" not in page
    assert sign_up(client, "Žofie").status_code == 302


def test_a_guest_downloads_and_deletes_with_no_password():
    guest, client = guest_and_client()
    start_game(players=[guest, "easy"])
    assert len(client.get("/accounts/data/").json()["games"]) == 1
    client.post("/accounts/delete/")
    assert not User.objects.exists()
