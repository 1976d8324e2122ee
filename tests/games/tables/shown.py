"""Tables that are rendered from any position, with every shipped card at hand."""

from msgspec.structs import replace

from cards.models import Card
from games.engine import RULES
from games.engine.storage import dump
from games.play.pinned import pinned
from games.play.snapshot import read_snapshot
from games.tables import Reader, render_table
from tests.games.sitting import new_user, soup, start_game


class Stage:
    def __init__(self, kind):
        game = start_game(kind, [new_user("Ann"), new_user("Bob")])
        versions = Card.objects.playable().filter(game=kind).values_list("published", flat=True)
        self.game = replace(read_snapshot(game.pk), cards=tuple(map(str, versions)))
        self.cards = pinned(self.game.cards).cards

    def reader(self, table, seat=0, events=(), **changes):
        to_move = RULES[self.game.kind].to_move(table)
        game = replace(self.game, position=dump(table), recent=(dump(events),), to_move=to_move, **changes)
        return Reader(game, seat)

    def show(self, *arguments, **changes):
        page = soup(render_table(self.reader(*arguments, **changes)))
        assert not page.select(".no-board")
        return page


def words(element):
    return " ".join(element.get_text().split())
