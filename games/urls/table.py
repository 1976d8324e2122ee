from django.urls import path

from games.views import replay, table

urlpatterns = [
    path("games/<slug:game_id>/", table.table, name="table"),
    path("games/<slug:game_id>/log/<int:before>/", table.log, name="log"),
    path("games/<slug:game_id>/piles/<int:seat>/<slug:name>/", table.pile, name="pile"),
    path("games/<slug:game_id>/fairness/", table.fairness, name="fairness"),
    path("games/<slug:game_id>/replay/", replay.replay, name="replay"),
    path("games/<slug:game_id>/replay/piles/<int:seat>/<slug:name>/", replay.pile, name="replay-pile"),
    path("games/<slug:game_id>/review/", replay.review, name="review"),
]
