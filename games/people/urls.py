from django.urls import path

from games.people.views import friends, inbox, preferences

app_name = "people"

urlpatterns = [
    path("friends/", friends.friends, name="friends"),
    path("players/<str:username>/follow/", friends.follow, name="follow"),
    path("players/<str:username>/unfollow/", friends.unfollow, name="unfollow"),
    path("players/<str:username>/challenge/", friends.challenge, name="challenge"),
    path("inbox/", inbox.inbox, name="inbox"),
    path("inbox/next/", inbox.next_game, name="next_game"),
    path("accounts/preferences/", preferences.preferences, name="preferences"),
    path("mail/confirm/<str:token>/", preferences.confirm, name="confirm"),
    path("mail/unsubscribe/<str:token>/", preferences.unsubscribe, name="unsubscribe"),
]
