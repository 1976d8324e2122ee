"""Sets scenes in a real server's database, from a second process. Each function returns JSON."""

from datetime import timedelta
from random import Random

from django.db.models import F

from cards.models import Deck
from cards.spec.card import Words
from games.engine import RULES
from games.models import Game
from tests.cards.samples import FOX, published
from tests.games.hiding import ever_seen, marked_deck, twin
from tests.games.sitting import client_of, new_user, play_on, start_game, users_of


def _cookie(user):
    return user and client_of(user).cookies["sessionid"].value


def _path(game):
    return game.get_absolute_url()


def marked_games():
    games = [
        start_game(kind, decks=[marked_deck(kind, 0), marked_deck(kind, 1)], seed=7**70) for kind in RULES
    ]
    return [(game.pk, game.seed, [_cookie(user) for user in users_of(game)]) for game in games]


def seen_in(*game_ids):
    games = [Game.objects.get(pk=pk) for pk in game_ids]
    return [[list(map(sorted, ever_seen(game, seat))) for seat in (0, 1, None)] for game in games]


def twins():
    pairs = []
    for kind in RULES:
        for moves in 1, 2, 9, 16:
            game = play_on(start_game(kind), moves)
            for seat, user in zip((0, 1, None), [*users_of(game), None], strict=True):
                pairs.append((game.pk, twin(game, seat, Random(moves)).pk, _cookie(user)))
    return pairs


def people():
    """A player on two devices with a game, and a member of staff with a staff-only game."""
    player, staff = new_user("twice"), new_user("warden", is_staff=True, is_superuser=True)
    return {
        "id": player.pk,
        "devices": [_cookie(player), _cookie(player)],
        "game": _path(start_game(players=[player, new_user("rival")])),
        "staff": _cookie(staff),
        "trial": _path(start_game(players=[staff, "easy"], mode="trial")),
    }


def publish_fox(name):
    card = published(FOX, name=Words(name))
    deck = Deck.objects.create(game="oracion", owner=new_user(), name_en="Foxes", shared=True)
    deck.entries.create(card=card, count=15)
    return deck.pk


def use_up_the_time(path):
    game, hour = Game.objects.filter(pk=path.split("/")[2]), timedelta(hours=1)
    game.get().seats.update(deadline=F("deadline") - hour)
    game.update(due_at=F("due_at") - hour)


def move_unannounced(path):
    """This process shares no channel layer with the server, which therefore hears nothing."""
    play_on(Game.objects.get(pk=path.split("/")[2]), 1)
