from django.urls import path

from games.views import table

urlpatterns = [
    path("games/<slug:game_id>/", table.table, name="table"),
    path("games/<slug:game_id>/log/<int:before>/", table.log, name="log"),
    path("games/<slug:game_id>/piles/<int:seat>/<slug:name>/", table.pile, name="pile"),
]
