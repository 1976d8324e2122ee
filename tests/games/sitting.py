"""Starting games and making moves without a browser."""

from datetime import timedelta
from random import Random

from bs4 import BeautifulSoup
from django.contrib.auth import get_user_model
from django.test import Client

from games import play
from games.engine import RULES
from games.models import Game
from games.play.pinned import pinned
from games.play.snapshot import read_snapshot
from tests.games.random_play import field

HTMX = {"HX-Request": "true"}


def new_user(name=None, **fields):
    users = get_user_model().objects
    newest = users.order_by("pk").last()
    return users.create_user(name or f"player{newest.pk + 1 if newest else 1}", **fields)


def client_of(user):
    client = Client()
    if user:
        client.force_login(user)
    return client


def starter(kind, index=0):
    return sorted(card.id for card in list(field(kind).decks.values())[index])


def entrant(who, deck, **fields):
    fields |= {"computer": who} if isinstance(who, str) else {"user_id": who.pk}
    return play.Entrant(deck, {"en": "Test deck"}, **fields)


def start_game(kind="oracion", players=None, decks=None, seed=0, **terms):
    """A player is a user or a computer's level. The shipped cards must be in the database."""
    players = players or (new_user(), new_user())
    decks = decks or (starter(kind, 0), starter(kind, 1))
    entrants = [entrant(who, deck) for who, deck in zip(players, decks, strict=False)]
    return play.create_game(kind, entrants, seed=f"{seed:064x}", **terms)


def users_of(game):
    return [seat.user for seat in game.seats.all()]


def real_table(game):
    game.refresh_from_db()
    return pinned(game.cards.values()).table(game.kind, game.position or read_snapshot(game.pk).position)


def next_move(game, random=None):
    """A seat that may move, and one of its moves."""
    rules, table, random = RULES[game.kind], real_table(game), random or Random(0)
    index = random.choice(game.to_move)
    return game.seats.get(index=index), random.choice(rules.legal_moves(table, index))


def make_move(game, random=None):
    seat, move = next_move(game, random)
    if seat.computer:
        play.make_computer_move(game.pk, seat.index, move, seat.moves_made)
    else:
        play.make_move(game.pk, seat.user_id, move, seat.moves_made)
    game.refresh_from_db()


def play_on(game, moves=None, seed=0):
    """That many random moves, or else to the end."""
    random = Random(seed)
    game.refresh_from_db()
    while game.status == Game.Status.PLAYING and game.move_count != moves:
        make_move(game, random)
    return game


def both_move(game):
    """Play until each seat has moved, so that a rated game counts."""
    while game.seats.filter(moves_made=0).exists():
        make_move(game, Random(game.move_count))
    return game


def winner_of(game):
    outcome = read_snapshot(game.pk).outcome
    return outcome and outcome.winner


def claim_due_games(most):
    return [game_id for game_id in play.overdue_games(timedelta(), most) if play.claim(game_id)]


def stored(game):
    """All that the database holds of a game, for telling that nothing has changed."""
    return [list(rows.values()) for rows in (Game.objects.filter(pk=game.pk), game.seats, game.moves)]


def post_move(client, game, move, moves_made):
    return client.post(f"/games/{game.pk}/move/", {"move": move, "moves_made": moves_made}, headers=HTMX)


def soup(response):
    return BeautifulSoup(response if isinstance(response, str) else response.content, "html.parser")
