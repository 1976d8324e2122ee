"""A user's own data, to download. Each field is listed, so that no game's secret can slip in."""

from typing import Any

from django.db.models import F

from cards import decks
from cards.models import Deck
from games.journeys.export import journey_data
from games.models import Game
from games.people.export import people_data
from games.tournaments import export as tournaments
from oracion_site.accounts.models import User


def personal_data(user: User) -> dict[str, Any]:
    """Return a user's data. Who has blocked or reported them is other people's data, and is left out."""
    games = Game.objects.of(user.pk).for_listing().order_by("created_at")
    own_decks = dict(user.seats.values_list("game", "deck"))
    return {
        "account": {
            "name": str(user),
            "guest": user.is_guest,
            "nickname": user.nickname,
            "email": user.email,
            "avatar": user.avatar_line,
            "joined": user.date_joined,
            "last_login": user.last_login,
        },
        "decks": [_deck(deck) for deck in decks.with_cards(user.decks.all())],
        "games": [_game(game, user, own_decks.get(game.pk, [])) for game in games.iterator(500)],
        "analyses": list(user.analyses.values("created_at", game=F("seat__game"), verdicts=F("document"))),
        **journey_data(user.pk),
        "ratings": list(user.ratings.values("kind", "mu", "sigma", "games")),
        "records": list(user.records.values("kind", "against_computer", "level", "wins", "draws", "losses")),
        "placings": list(user.placings.values("kind", "players", "place", "games")),
        "chat_lines": list(
            user.chat_lines.values("game", "tournament", "text", "said_at", "by_spectator", "removed")
        ),
        "muted_games": list(user.mutes.exclude(game=None).values_list("game", flat=True)),
        "muted_tournaments": list(user.mutes.filter(game=None).values_list("tournament", flat=True)),
        "blocks": [
            {"name": str(block.blocked), "created": block.created_at, "game": block.game_id}
            for block in user.blocks.select_related("blocked")
        ],
        "reports": list(user.reports.values("status", "created_at", game=F("line__game"))),
        "challenges": list(user.challenges.values("kind", "clock", "rated", "created_at", "game")),
        "clubs": list(user.memberships.values("club", "is_organiser", "joined_at", name=F("club__name"))),
        **tournaments.personal_data(user.pk),
        **people_data(user.pk),
    }


def _deck(deck: Deck) -> dict[str, Any]:
    return {
        "id": deck.pk,
        "kind": deck.game,
        "name": deck.name_en,
        "shared": deck.shared,
        "updated": deck.updated_at,
        "cards": {entry.card.slug: entry.count for entry in decks.entries(deck)},
    }


def _game(game: Game, user: User, deck: list[str]) -> dict[str, Any]:
    own, *others = sorted(game.seats.all(), key=lambda seat: seat.user_id != user.pk)
    return {
        "id": game.pk,
        "address": game.get_absolute_url(),
        "kind": game.kind,
        "status": game.status,
        "rated": game.policy.is_rated,
        "listed": game.listed,
        "clock": game.clock,
        "created": game.created_at,
        "finished": game.finished_at,
        "opponent": ", ".join(map(str, others)),
        "deck": {"name": own.deck_name, "cards": deck},
        "standing_pass": own.standing_pass,
        "place": own.place,
        "score": own.score,
        "reason": game.reason,
        "rating_change": own.rating_change,
    }
