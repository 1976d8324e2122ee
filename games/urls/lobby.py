from django.urls import path, re_path

from games.engine import RULES
from games.views import start, try_card

urlpatterns = [
    path("", start.home, name="home"),
    path("games/", start.live_games, name="live"),
    path("games/new/", start.new_game, name="new"),
    re_path(f"^games/exhibition/(?P<kind>{'|'.join(RULES)})/$", start.exhibition, name="exhibition"),
    path("games/try/<slug:slug>/", try_card.try_card, name="try_card"),
    path("invitations/<slug:code>/", start.invitation, name="invitation"),
]
