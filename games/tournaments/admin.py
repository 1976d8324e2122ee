"""Staff can rename, unlist, cancel and delete a tournament. Its decks are shown to nobody here."""

from contextlib import suppress

from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest

from games.tournaments import organising
from games.tournaments.models import Tournament
from oracion_site.web.admin import NoAddingMixin


@admin.register(Tournament)
class TournamentAdmin(NoAddingMixin, admin.ModelAdmin[Tournament]):
    list_display = ["name", "kind", "system", "status", "round", "organiser", "club", "created_at"]
    list_filter = ["status", "kind", "system", "listed"]
    list_select_related = ["organiser", "club"]
    search_fields = ["name", "=id", "organiser__username"]
    ordering = ["-created_at"]
    actions = ["cancel"]
    readonly_fields = ["kind", "system", "status", "round", "organiser", "club", "created_at"]
    fields = ["name", "listed", *readonly_fields]

    def save_model(self, request: HttpRequest, obj: Tournament, form: object, change: bool) -> None:
        obj.listed &= not obj.club_id
        obj.save(update_fields=["name", "listed"])  # The rest may have changed since it was read.

    def delete_model(self, request: HttpRequest, obj: Tournament) -> None:
        organising.delete(obj.pk)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Tournament]) -> None:
        for tournament in queryset:
            organising.delete(tournament.pk)

    @admin.action(description="Cancel the selected tournaments", permissions=["change"])
    def cancel(self, request: HttpRequest, queryset: QuerySet[Tournament]) -> None:
        unfinished = queryset.filter(status__in=Tournament.UNFINISHED)
        for tournament in unfinished:
            with suppress(ValidationError):  # It has just ended.
                organising.cancel(tournament.pk)
        self.message_user(request, f"Cancelled: {len(unfinished)}. Any others had ended already.")
