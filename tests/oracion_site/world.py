"""A site with one of everything on it, and the address of every route there."""

import re
from datetime import timedelta
from io import BytesIO
from typing import NamedTuple

from django.contrib.auth import get_user_model
from django.contrib.auth.models import Group
from django.contrib.contenttypes.models import ContentType
from django.urls import get_resolver, reverse
from django.utils import timezone
from PIL import Image

from cards.catalogue.editors import EDITORS_GROUP
from cards.decks import editing
from cards.faces.pictures import store_upload
from cards.models import Card, CardSet, Deck, Format
from games.clubs import membership
from games.journeys import travel
from games.journeys.characters import load_shipped_cast
from games.journeys.models import Opponent, StartingDeck
from games.models import Block, Challenge, ChatLine, Report
from games.people.models import Preferences
from games.tournaments import entries, organising
from tests.games.lab.helpers import deck_report
from tests.games.lobby.seeking import new_guest, seek
from tests.games.sitting import new_user, start_game

ROLES = ("visitor", "guest", "player", "opponent", "editor", "admin")


class Route(NamedTuple):
    name: str
    parameters: list[str]


def routes(patterns=None, namespace="", parameters=()):
    """The named ones. The others are redirects, and admin's catch-all."""
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        known = [*parameters, *re.compile(entry.pattern.regex.pattern).groupindex]
        if hasattr(entry, "url_patterns"):
            yield from routes(
                entry.url_patterns, f"{entry.namespace}:" if entry.namespace else namespace, known
            )
        elif entry.name:
            yield Route(namespace + entry.name, known)


class World:
    """The player is in mid-game with the opponent, and has a private deck, a block and a challenge."""

    def __init__(self):
        player, opponent, bystander = new_user("player"), new_user("opponent"), new_user("bystander")
        editor = new_user("editor", is_staff=True)
        editor.groups.add(Group.objects.get(name=EDITORS_GROUP))
        admin = new_user("admin", is_staff=True, is_superuser=True)
        self.users = dict(zip(ROLES, (None, new_guest(), player, opponent, editor, admin), strict=True))
        self.game = start_game("oracion", (player, opponent), (["phoenix"] * 20, ["library-owl"] * 20))
        self.deck = editing.create(player.pk, "oracion", "Plan of my own", {"wild-boar": 15})
        self.block = Block.objects.create(user=player, blocked=new_user("pest"))
        seek(player)
        Challenge.objects.update(present_until=timezone.now() + timedelta(hours=1))
        self.line = ChatLine.objects.create(game=self.game, author=opponent, text="Good luck")
        Report.objects.create(line=self.line, reporter=player)
        starter = Deck.objects.starters().filter(game="oracion").first()
        load_shipped_cast()
        self.journey = travel.set_out(player.pk, "oracion")
        self.club = membership.create(player.pk, "Club of my own")
        self.tournament = organising.create(player.pk, name="Evening", kind="amber", packs=3)
        entries.join(self.tournament.pk, player.pk, None)
        organising.add_computers(self.tournament.pk, "easy", 3, [])
        organising.start(self.tournament.pk)
        self.in_admin = {
            "journeys_opponent": Opponent.objects.first(),
            "journeys_startingdeck": StartingDeck.objects.first(),
            "people_preferences": Preferences.objects.create(user=bystander),
            "clubs_club": self.club,
            "tournaments_tournament": self.tournament,
            "auth_group": Group.objects.first(),
            "auth_user": bystander,
            "accounts_user": bystander,
            "games_balancereport": deck_report(100, starter.slug),
            "games_report": Report.objects.get(),
            "games_chatline": self.line,
            "cards_cardset": CardSet.objects.first(),
            "cards_card": Card.objects.get(slug="red-squirrel"),
            "cards_deck": starter,
            "cards_format": Format.objects.first(),
        }
        self.values = {
            **dict.fromkeys(("game", "kind"), "oracion"),
            **dict.fromkeys(("at", "before", "number", "move_count"), 1),
            **dict.fromkeys(("uidb64", "token"), "wrong"),
            "app_label": "cards",
            "block_id": self.block.pk,
            "challenge_id": Challenge.objects.get().pk,
            "club_id": self.club.pk,
            "code": self.game.invitation,
            "content_type_id": ContentType.objects.get_for_model(get_user_model()).pk,
            "extension": "csv",
            "game_id": self.game.pk,
            "journey_id": self.journey.pk,
            "invitation": self.club.invitation,
            "line_id": self.line.pk,
            "member_id": self.club.memberships.get().pk,
            "name": "discard",
            "pk": self.deck.pk,
            "seat": 0,
            "slug": "red-squirrel",
            "tournament_id": self.tournament.pk,
            "username": "player",
            "version": "0123456789",
        }
        self.pictures = {"cards:subject": "bear", "cards:upload": _upload()}
        self.pictures |= dict.fromkeys(("cards:glass", "cards:portrait"), "cup-window,owl")

    def address(self, route, **changes):
        stored = next((row for start, row in self.in_admin.items() if f":{start}_" in route.name), None)
        values = self.values | dict.fromkeys(("id", "key", "object_id"), stored.pk if stored else 0)
        if route.name in self.pictures:
            values["name"] = self.pictures[route.name]
        return reverse(route.name, kwargs={name: (values | changes)[name] for name in route.parameters})


def _upload():
    file = BytesIO()
    Image.new("RGB", (400, 400)).save(file, "PNG")
    file.seek(0)
    return store_upload(file)
