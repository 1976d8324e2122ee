"""A tournament that is run through its pages, without a browser."""

import csv
import io

from django.contrib.messages import get_messages

from games import play
from games.models import Game
from games.tournaments import progress
from games.tournaments.models import Tournament
from tests.games.sitting import client_of, new_user, soup, users_of


class Evening:
    def __init__(self, size=4, organiser=None, at="/tournaments/new/", **fields):
        self.organiser = organiser or new_user()
        answer = client_of(self.organiser).post(at, {"name": "Evening", "game": "oracion", **fields})
        assert answer.status_code == 302, answer.text
        self.url, self.pk = answer.url, answer.url.split("/")[2]
        self.players = [self.enter() for _ in range(size)]

    @property
    def stored(self):
        return Tournament.objects.get(pk=self.pk)

    @property
    def games(self):
        """Those that are running, by table."""
        playing = Game.objects.filter(tournament_matches__tournament=self.pk, status="playing")
        return list(playing.order_by("tournament_matches__table"))

    def entry(self, user):
        return self.stored.entries.get(user=user)

    def post(self, user, path, **fields):
        """Then the server does what is due."""
        answer = client_of(user).post(self.url + path, fields)
        attend()
        return answer

    def order(self, path, **fields):
        """Post as the organiser, and return what they are told."""
        answer = self.post(self.organiser, path, **fields)
        assert answer.status_code == 302
        return told(answer)

    def enter(self, user=None, **fields):
        user = user or new_user()
        answer = self.post(user, "join/", **fields)
        assert answer.status_code == 302, refusal(answer)
        return user

    def start(self):
        assert self.order("start/") == ""
        return self

    def page(self, user=None, path=""):
        return soup(client_of(user).get(self.url + path))

    def state_of(self, user):
        return self.page(user).select_one("#own")["data-state"]

    def game_of(self, user):
        return next((game for game in self.games if user in users_of(game)), None)

    def finish_round(self):
        """The player who entered later concedes."""
        while games := self.games:
            lose(games[0], max(filter(None, users_of(games[0])), key=lambda user: user.pk))

    def play_out(self):
        while self.stored.is_unfinished:
            self.start() if not self.games else self.finish_round()
        return self

    def rows(self, name):
        text = client_of(self.organiser).get(f"{self.url}{name}.csv").content.decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text)))

    def points(self):
        return {row["player"]: float(row["points"]) for row in self.rows("standings")}


def attend():
    while due := progress.claim_due():
        for tournament_id in due:
            progress.attend(tournament_id)


def lose(game, user):
    play.concede(game.pk, user.pk)
    attend()


def told(answer):
    return " ".join(map(str, get_messages(answer.wsgi_request)))


def refusal(answer):
    return " ".join(notice.text for notice in soup(answer).select("main [role=alert]"))
