from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.clubs import membership
from games.clubs.models import Club, Membership
from oracion_site.web.admin import NoAddingMixin


class MembershipInline(admin.TabularInline[Membership, Club]):
    """Here staff can appoint an organiser, for a club whose only one is banned."""

    model = Membership
    fields = ["user", "is_organiser"]
    readonly_fields = ["user"]
    can_delete = False
    max_num = 0


@admin.register(Club)
class ClubAdmin(NoAddingMixin, admin.ModelAdmin[Club]):
    list_display = ["name", "season", "created_at"]
    search_fields = ["name", "=id"]
    inlines = [MembershipInline]

    def delete_model(self, request: HttpRequest, obj: Club) -> None:
        membership.delete(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Club]) -> None:
        for club in queryset:
            membership.delete(club)
