from django.urls import path

from games.views import players

urlpatterns = [
    path("players/", players.leaderboard, name="leaderboard"),
    path("players/<str:username>/", players.profile, name="profile"),
]
