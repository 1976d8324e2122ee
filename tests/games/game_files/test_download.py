import io
import json
from random import Random

import pytest
from django.urls import reverse

from games import play
from games.engine import RULES
from games.engine.fair import seed_hash
from games.game_files.checking import check
from games.game_files.document import Toss, read
from games.models import Game
from games.play.history import moves_of
from tests.games.game_files import outsider
from tests.games.random_play import mixed_deck
from tests.games.sitting import client_of, new_user, play_on, start_game, starter, users_of, winner_of

pytestmark = pytest.mark.usefixtures("shipped")


def download(game, user=None):
    return client_of(user).get(reverse("games:file", args=[game.pk]))


def confirmed(game):
    response = download(game)
    document = read(io.BytesIO(response.content))
    check(document)
    assert outsider.confirms(json.loads(response.content))
    return document


def conceded(game):
    play.concede(game.pk, users_of(game)[0].pk)
    return game


@pytest.mark.slow
@pytest.mark.parametrize("kind", RULES)
def test_both_checkers_confirm_whole_games(kind):
    for seed in range(4):
        random = Random(seed)
        decks = [sorted(card.id for card in mixed_deck(kind, random)) for _ in range(2)]
        game = play_on(start_game(kind, decks=decks, seed=seed), seed=seed)
        document = confirmed(game)
        assert (len(document.moves), document.winner) == (game.move_count + 1, winner_of(game))


def test_each_bout_of_amber_is_dealt_again():
    game = start_game("amber", decks=[starter("amber")[:1]] * 2)  # Both run dry, and fall together.
    draws = [draw for move in confirmed(play_on(game)).moves for draw in move.draws]
    assert sum(isinstance(draw, Toss) for draw in draws) > 1


def test_the_hash_comes_before_the_randomness_and_the_randomness_decides_the_deal():
    def deal(randomness):
        host = new_user()
        entrants = [play.Entrant(starter("oracion"), {"en": ""}, host.pk, adds_randomness=True)]
        entrants.append(play.Entrant(starter("oracion"), {"en": ""}, computer="easy"))
        game, client = play.create_game("oracion", entrants, seed="7" * 64), client_of(host)
        page = client.get(game.get_absolute_url()).text
        assert seed_hash("7" * 64) in page
        assert not moves_of(game.pk)
        client.post(f"/games/{game.pk}/randomness/", {"randomness": randomness})
        document = confirmed(conceded(game))
        assert [seat.randomness for seat in document.seats] == [randomness, ""]
        return document.moves[0].draws

    assert deal("ab") == deal("ab") != deal("ac")


def test_it_is_a_download_for_anyone_with_the_address():
    game = conceded(start_game(listed=False))
    response = client_of(None).get(f"/games/{game.pk}/file/")
    assert response["Content-Type"] == "application/json"
    assert response["Content-Disposition"] == f'attachment; filename="oracion-{game.pk}.json"'
    assert response.json()["seed"] == game.seed


def test_h1_a_game_that_is_not_over_has_no_file_even_for_staff():
    staff = new_user(is_staff=True, is_superuser=True)
    for game in start_game(), start_game(players=[new_user()]), conceded(start_game(players=[new_user()])):
        assert [download(game, user).status_code for user in (None, users_of(game)[0], staff)] == [404] * 3


def test_a_guided_game_has_no_file():
    game = conceded(start_game())
    Game.objects.update(mode="lesson")
    assert download(game, users_of(game)[0]).status_code == 404


def test_the_file_of_a_staff_only_game_is_for_staff():
    game = conceded(start_game(mode="trial"))
    readers = None, new_user(), new_user(is_staff=True)
    assert [download(game, user).status_code for user in readers] == [404, 404, 200]
