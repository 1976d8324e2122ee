from django.urls import include, path, re_path

from games.engine import RULES
from games.views import actions, players, start, table, try_card

app_name = "games"

_at_a_table = [
    path("", table.table, name="table"),
    path("log/<int:before>/", table.log, name="log"),
    path("piles/<int:seat>/<slug:name>/", table.pile, name="pile"),
    path("move/", actions.move, name="move"),
    path("concede/", actions.concede, name="concede"),
    path("rematch/", actions.rematch, name="rematch"),
    path("randomness/", actions.randomness, name="randomness"),
    path("hint/", actions.hint, name="hint"),
]

urlpatterns = [
    path("", start.home, name="home"),
    path("games/", start.live_games, name="live"),
    path("games/new/", start.new_game, name="new"),
    re_path(f"^games/exhibition/(?P<kind>{'|'.join(RULES)})/$", start.exhibition, name="exhibition"),
    path("games/try/<slug:slug>/", try_card.try_card, name="try_card"),
    path("games/<slug:game_id>/", include(_at_a_table)),
    path("players/", players.leaderboard, name="leaderboard"),
    path("players/<str:username>/", players.profile, name="profile"),
    path("invitations/<slug:code>/", start.invitation, name="invitation"),
]
