from django.urls import path

from games.views import actions, lessons

urlpatterns = [
    path("learn/<slug:kind>/", lessons.start_lesson, name="lesson"),
    path("games/<slug:game_id>/move/", actions.move, name="move"),
    path("games/<slug:game_id>/concede/", actions.concede, name="concede"),
    path("games/<slug:game_id>/rematch/", actions.rematch, name="rematch"),
    path("games/<slug:game_id>/randomness/", actions.randomness, name="randomness"),
    path("games/<slug:game_id>/hint/", actions.hint, name="hint"),
]
