from games import play
from games.models import ChatLine
from tests.games.sitting import HTMX, client_of, new_user, soup, start_game, users_of


class Table:
    """A game in progress with two spectators."""

    def __init__(self):
        self.game = start_game()
        self.path = self.game.get_absolute_url()
        self.player, self.opponent = users_of(self.game)
        self.fan, self.critic = new_user(), new_user()

    def post(self, user, action="", **fields):
        return client_of(user).post(f"{self.path}chat/{action}", fields, headers=HTMX)

    def say(self, user, text):
        assert self.post(user, text=text).status_code == 200
        return ChatLine.objects.latest("pk")

    def read_by(self, user):
        page = soup(client_of(user).get(self.path))
        return [line.text for line in page.select("#chat bdi")]

    def end(self):
        play.concede(self.game.pk, self.player.pk)
