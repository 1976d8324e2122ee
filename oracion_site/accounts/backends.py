from typing import Any

from django.contrib.auth.backends import ModelBackend

from games import rows
from oracion_site.accounts.models import User


class Backend(ModelBackend):
    """Each login stores this path. Moving the class would log everyone out, and guests for good."""

    def get_user(self, user_id: Any) -> User | None:
        """Every move asks for this, so it is spared the ORM too."""
        user = rows.read(User, user_id)
        return user if user and self.user_can_authenticate(user) else None
