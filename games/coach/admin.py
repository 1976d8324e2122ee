from django.contrib import admin
from django.http import HttpRequest

from games.coach.models import Analysis
from oracion_site.web.admin import NoAddingMixin


@admin.register(Analysis)
class AnalysisAdmin(NoAddingMixin, admin.ModelAdmin[Analysis]):
    """Shows the queue, and lets staff clear it. The verdicts name hidden cards, so they are not shown."""

    list_display = ["user", "created_at", "progress"]
    fields = ["user", "created_at", "progress"]
    list_filter = [("due_at", admin.EmptyFieldListFilter)]
    list_select_related = ["user", "seat"]
    ordering = ["-pk"]

    def has_change_permission(self, request: HttpRequest, obj: Analysis | None = None) -> bool:
        return False

    def progress(self, analysis: Analysis) -> str:
        return f"{len(analysis.document)} of {analysis.seat.moves_made} moves"
