from typing import Any

from django.apps import AppConfig
from django.conf import settings
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models.signals import pre_delete, pre_save


class AccountsConfig(AppConfig):
    name = "oracion_site.accounts"

    def ready(self) -> None:
        from oracion_site.accounts.middleware import mark_renewed

        pre_delete.connect(_leave_the_site, settings.AUTH_USER_MODEL)
        pre_save.connect(_drop_the_form, "axes.AccessAttempt")
        user_logged_in.connect(mark_renewed)
        user_logged_out.connect(_close_sockets)


def _leave_the_site(instance: Any, **details: Any) -> None:
    """Clean up after a user. This is a signal, so that it holds whoever deletes them, even from a shell."""
    from games.chat.moderation import delete_lines_of
    from games.live.logins import close_sockets
    from games.play.handover import leave_games

    leave_games(instance.pk)
    delete_lines_of(instance.pk)
    close_sockets(instance.pk)


def _close_sockets(request: Any, user: Any, **details: Any) -> None:
    from games.live.logins import close_sockets

    if user:
        close_sockets(user.pk, request.session.session_key)


def _drop_the_form(instance: Any, **details: Any) -> None:
    """Keep a failed login's form out of django-axes' records, since any field may hold a password."""
    instance.get_data = instance.post_data = ""
