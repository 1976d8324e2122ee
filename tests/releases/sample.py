"""Fills a small site with a little of everything. It runs in `oracion shell`."""

import json
from datetime import timedelta
from io import BytesIO

from msgspec.structs import replace
from PIL import Image

from cards import catalogue
from cards.decks import editing
from cards.faces.pictures import store_upload
from cards.models import Card
from games import play
from games.chat.actions import say
from games.chat.venues import TOURNAMENT, Venue
from games.clubs import membership
from games.people import follows
from games.play.snapshot import read_snapshot
from games.tournaments import entries, organising, progress
from tests.games.journeys.travelling import Traveller
from tests.games.sitting import new_user, play_on, start_game, starter, winner_of
from tests.releases.visit import PASSWORD


def fill():
    """Prints what a visit should find."""
    players = [new_user(name, password=PASSWORD) for name in ("Žofie", "Benoît")]
    card = _card_made_by_staff()
    deck = editing.create(players[0].pk, "oracion", "Příliš žluťoučký", {card.id: 3, "red-squirrel": 2})
    finished, running = {}, {}
    for kind in ("oracion", "amber"):
        game = play_on(start_game(kind, players, seed=1, mode="rated"))
        say(Venue.at_table(read_snapshot(game.pk)), players[1].pk, "Bien joué !")
        finished[game.get_absolute_url()] = {"winner": winner_of(game), "moves": game.move_count}
        decks = (starter(kind, 2), starter(kind, 3))
        game = play_on(start_game(kind, players, decks, seed=2, clock="10+10"), moves=9)
        running[game.get_absolute_url()] = game.move_count
    pages = _club_with_a_tournament(players) | _journey(players[0]) | _game_of_four(players)
    follows.follow(players[0].pk, players[1].pk)
    play.beat()  # So that the years until this site is opened count as an outage.
    contents = {
        "players": [player.username for player in players],
        "card": {"id": card.id, "name": card.name.en, "upload": card.upload},
        "deck": {"id": deck.pk, "name": deck.name_en},
        "finished": finished,
        "running": running,
        "pages": pages | {"/friends/": "Benoît"},  # Words that the first player finds there.
    }
    print(json.dumps(contents))


def _club_with_a_tournament(players):
    """It is sealed, and in mid-round."""
    club = membership.create(players[0].pk, "Klub přátel")
    membership.join(club.pk, players[1].pk)
    terms = {"kind": "amber", "packs": 3, "clock": "3d", "club": club, "season": club.season}
    tournament = organising.create(players[0].pk, name="Soirée", no_show_wait=timedelta(days=3), **terms)
    for player in players:
        entries.join(tournament.pk, player.pk, None)
    organising.add_computers(tournament.pk, "easy", 3, [])
    organising.start(tournament.pk)
    organising.end_building(tournament.pk)
    progress.attend(tournament.pk)
    say(Venue(TOURNAMENT, tournament.pk), players[0].pk, "Hodně štěstí!")
    return {club.get_absolute_url(): "Klub přátel", tournament.get_absolute_url(): "Hodně štěstí!"}


def _journey(player):
    traveller = Traveller(player).set_out()
    traveller.reach_stop()
    return {traveller.url: "1 of 8 beaten", "/journeys/album/": "5 of "}


def _game_of_four(players):
    seated = [*players, "easy", "normal"]
    game = play_on(start_game("oracion", seated, [starter("oracion", index) for index in range(4)]), moves=9)
    play.concede(game.pk, players[1].pk)
    return {
        game.get_absolute_url(): "Out · place 4",
        f"{game.get_absolute_url()}replay/?at=5": 'data-seat="d"',
    }


def _card_made_by_staff():
    picture = BytesIO()
    Image.new("RGB", (64, 64), "teal").save(picture, "PNG")
    squirrel = Card.objects.get(slug="red-squirrel").published.spec
    name = replace(squirrel.name, en="Teal Squirrel", cs="Tyrkysová veverka", fr="Écureuil sarcelle")
    card = replace(squirrel, id="teal-squirrel", name=name, upload=store_upload(picture))
    catalogue.publish(catalogue.store(card))
    return card
