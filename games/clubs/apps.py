from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_delete


class ClubsConfig(AppConfig):
    name = "games.clubs"

    def ready(self) -> None:
        from games.clubs.membership import leave_clubs

        pre_delete.connect(leave_clubs, settings.AUTH_USER_MODEL)
