from django.urls import path

from games.journeys.views import journey, overview

app_name = "journeys"

urlpatterns = [
    path("", overview.journeys, name="journeys"),
    path("new/", overview.new_journey, name="new"),
    path("daily/", overview.scoreboards, name="daily"),
    path("album/", overview.album_page, name="album"),
    path("after/<slug:game_id>/", journey.after_game, name="after_game"),
    path("<slug:journey_id>/", journey.journey_page, name="journey"),
    path("<slug:journey_id>/opponents/<int:number>/", journey.opponent, name="opponent"),
    path("<slug:journey_id>/cards/<slug:slug>/", journey.card, name="card"),
    path("<slug:journey_id>/give-up/", journey.give_up, name="give_up"),
    path("<slug:journey_id>/save-deck/", journey.save_deck, name="save_deck"),
]
