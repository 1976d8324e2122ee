"""Going on a journey through its pages. Games are ended with a given result, and not played."""

from games import play
from games.engine.protocol import Outcome
from games.journeys.models import Journey
from games.play.endings import finish
from games.play.locking import lock_game
from tests.games.sitting import client_of, new_user, soup


class Traveller:
    def __init__(self, user=None):
        self.user = user or new_user()
        self.client = client_of(self.user)
        self.client.defaults["SERVER_NAME"] = "localhost"  # So that it works in a server's shell too.

    def set_out(self, game="oracion", **fields):
        self.url = self.client.post("/journeys/new/", {"game": game, **fields}).url
        return self

    @property
    def journey(self):
        return Journey.objects.get(pk=self.url.split("/")[2])

    @property
    def run(self):
        return self.journey.run

    def page(self, path=""):
        response = self.client.get(self.url + path)
        assert response.status_code == 200
        return soup(response)

    def buttons(self, verb=""):
        values = [button["value"] for button in self.page().select("#journey form button[name=choice]")]
        return [value for value in values if value.partition(":")[2].startswith(verb)]

    def send(self, value, **options):
        return self.client.post(self.url, {"choice": value}, **options)

    def press(self, *verbs):
        """Press the first button of each verb in turn."""
        for verb in verbs:
            response = self.send(self.buttons(verb)[0])
        return response

    def sit_down(self):
        if self.run.step == "deck":
            self.press("deck")
        self.press("play")
        return self.journey.unfinished_game()

    def win(self):
        end(self.sit_down(), Outcome.lost_by([1], 2, "conceded"))

    def lose(self):
        play.concede(self.sit_down().pk, self.journey.user_id)

    def reach_stop(self):
        self.win()
        self.press("open", "keep", "keep")

    def advance(self, wins):
        """Win and keep nothing, by the shortest way."""
        for _ in range(wins):
            self.win()
            for choice in ("open", "onward", "onward"):
                self.send(f"{self.run.steps}:{choice}")


def end(game, outcome):
    with lock_game(game.pk) as locked:
        finish(locked, outcome)


def messages_of(response):
    return soup(response).select_one(".messages").text.strip()
