"""Fills a site, so that each of its pages has something to show. It runs against the server's database."""

from datetime import timedelta

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode

from cards.models import Deck, DeckEntry
from cards.models.base import LONGEST_NAME
from games.clubs import membership
from games.engine import RULES
from games.models import Block, Challenge, ChatLine, Rating
from games.models.chat import LONGEST_LINE
from games.models.rating import GAMES_TO_SETTLE
from games.tournaments import entries, organising, progress
from oracion_site.accounts.usernames import LONGEST
from tests.games.journeys.travelling import Traveller
from tests.games.sitting import client_of, new_user, play_on, start_game, starter


def furnish():
    """Returns the player's session cookie, and the parts of addresses that only the database knows."""
    player, rival, pest = (new_user(name.ljust(LONGEST, "o")) for name in ("Player", "Rival", "Pest"))
    Block.objects.create(user=player, blocked=pest)
    session = client_of(player).cookies[settings.SESSION_COOKIE_NAME]
    starter_deck = Deck.objects.starters().filter(game="oracion").first()
    found = {
        "cookie": {"name": session.key, "value": session.value},
        "rival": rival.username,
        "reset": f"{urlsafe_base64_encode(str(pest.pk).encode())}/{default_token_generator.make_token(pest)}",
        "waiting": start_game(players=[player]).pk,
        "invitation": start_game(players=[rival]).invitation,
        "seeking": _challenge(player, "oracion"),
        "challenge": _challenge(rival, "amber"),
        "journey": _daily_journey(player),
        "starter": starter_deck.pk,
        "deck": _copy(starter_deck, player),
    }
    for kind in RULES:
        terms = {"players": (player, rival), "clock": "3d", "mode": "rated"}
        found[f"{kind}_over"] = play_on(start_game(kind, **terms)).pk
        found[kind] = play_on(start_game(kind, **terms), moves=14).pk
        for text in ("Good luck!", "o" * LONGEST_LINE):
            ChatLine.objects.create(game_id=found[kind], author=rival, text=text)
    Rating.objects.filter(user=rival).update(games=GAMES_TO_SETTLE)
    return found | _evenings(player, rival)


def _evenings(player, rival):
    club = membership.create(player.pk, "Club".ljust(LONGEST_NAME, "o"))
    membership.join(club.pk, rival.pk)
    found = {"club": club.pk, "club_invitation": membership.create(rival.pk, "Rivals").invitation}
    terms = {"kind": "amber", "packs": 3, "club": club, "season": 1, "no_show_wait": timedelta(days=1)}
    for name, system in (("building", "swiss"), ("bracket", "knockout"), ("podium", "swiss")):
        terms |= {"name": name.ljust(LONGEST_NAME, "o"), "system": system, "build_time": timedelta(days=1)}
        tournament = organising.create(player.pk, rounds=1 if name == "podium" else None, **terms)
        found[name] = tournament.pk
        for user in (player, rival):
            entries.join(tournament.pk, user.pk, None)
        organising.add_computers(tournament.pk, "easy", 3, [])
        organising.start(tournament.pk)
        if name != "building":
            organising.end_building(tournament.pk)
            progress.attend(tournament.pk)
    organising.correct(tournament.pk, tournament.matches.exclude(second=None).get().pk, 1, 0)
    return found


def _daily_journey(player):
    traveller = Traveller(player).set_out(daily="on")
    traveller.reach_stop()
    return traveller.url


def _challenge(seeker, kind):
    until = timezone.now() + timedelta(days=1)
    return Challenge.objects.create(
        user=seeker, kind=kind, clock="10+10", deck=starter(kind), present_until=until
    ).pk


def _copy(original, owner):
    deck = Deck.objects.create(game=original.game, owner=owner, name_en=original.name_en)
    for entry in original.entries.all():
        DeckEntry.objects.create(deck=deck, card=entry.card, count=entry.count)
    return deck.pk
