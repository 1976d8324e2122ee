from typing import Any

from django.core.management.base import BaseCommand

from oracion_site.accounts.clearing import clear_guests


class Command(BaseCommand):
    help = "Delete idle guests who have nothing stored, and expired sessions. The server does this hourly."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"Idle guests cleared away: {clear_guests()}")
