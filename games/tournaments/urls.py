from django.urls import URLPattern, URLResolver, include, path

from games.chat.urls import chat_patterns
from games.tournaments import export, organising
from games.tournaments.views import builder, common, organiser, pages

app_name = "tournaments"

_one_tournament: list[URLPattern | URLResolver] = [
    path("", pages.page, name="page"),
    path("projector/", pages.page, {"template": "projector"}, name="projector"),
    path("rounds/<int:number>/", pages.round_page, name="round"),
    path("pairings.csv", pages.spreadsheet, {"rows": export.pairings_rows}, name="pairings"),
    path("standings.csv", pages.spreadsheet, {"rows": export.standings_rows}, name="standings"),
    path("qr.svg", pages.qr_code, name="qr_code"),
    path("join/", pages.join, name="join"),
    path("withdraw/", pages.withdraw, name="withdraw"),
    path("deck/", builder.deck, name="deck"),
    path("deck/lock/", builder.lock_in, name="lock_in"),
    path("manage/", organiser.manage, name="manage"),
    path("start/", organiser.start, name="start"),
    path("end-building/", organiser.apply, {"change": organising.end_building}, name="end_building"),
    path("computers/", organiser.add_computers, name="computers"),
    path("remove/", organiser.change_player, {"change": organising.remove}, name="remove"),
    path("readmit/", organiser.change_player, {"change": organising.readmit}, name="readmit"),
    path("correct/", organiser.correct, name="correct"),
    path("cancel/", organiser.apply, {"change": organising.cancel}, name="cancel"),
    path("chat/", include(chat_patterns(common.venue, "tournament_id"))),
]

urlpatterns = [
    path("", pages.index, name="index"),
    path("new/", pages.new, name="new"),
    path("of-game/<slug:game_id>/", pages.of_game, name="of_game"),
    path("<slug:tournament_id>/", include(_one_tournament)),
]
