from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_delete


class TournamentsConfig(AppConfig):
    name = "games.tournaments"

    def ready(self) -> None:
        from games.play.deadlines import deadlines_moved
        from games.tournaments.organising import leave_tournaments
        from games.tournaments.progress import move_timers

        deadlines_moved.connect(move_timers)
        pre_delete.connect(leave_tournaments, settings.AUTH_USER_MODEL)
