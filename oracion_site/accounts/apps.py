from typing import Any

from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_delete


class AccountsConfig(AppConfig):
    name = "oracion_site.accounts"

    def ready(self) -> None:
        pre_delete.connect(_leave_the_site, settings.AUTH_USER_MODEL)


def _leave_the_site(instance: Any, **details: Any) -> None:
    """A signal, so that it holds however the user is deleted: by themselves, by staff or from a shell."""
    from games.live.sockets import close_sockets
    from games.play.handover import leave_games

    leave_games(instance.pk)
    close_sockets(instance.pk)
