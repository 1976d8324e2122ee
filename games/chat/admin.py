"""Reports and chat lines, for moderators. Nothing is edited here: the actions do it all."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from games.chat import moderation
from games.chat.venues import Venue
from games.models import ChatLine, Report
from oracion_site.web.admin import NoAddingMixin


class _ModerationAdmin(NoAddingMixin, admin.ModelAdmin[Any]):
    actions = ["remove_lines", "ban_authors", "unban_authors"]
    list_display_links = None
    ordering = ["-pk"]
    show_full_result_count = False

    class Media:
        css = {"all": ["css/moderation.css"]}

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return obj is None and super().has_change_permission(request)

    @admin.display(description="author")
    def said_by(self, obj: Any) -> str:
        if not (author := _line_of(obj).author):
            return "(deleted account)"
        url = reverse("admin:games_chatline_changelist", query={"author": author.pk})
        return format_html('<a href="{}">{}</a>{}', url, author, "" if author.is_active else " (banned)")

    @admin.display(description="context")
    def conversation(self, obj: Any) -> str:
        venue = Venue.of(_line_of(obj))
        url = reverse("admin:games_chatline_changelist", query={venue.kind: venue.id})
        return format_html('<a href="{}">Conversation</a>', url)

    @admin.action(description="Remove the lines", permissions=["change"])
    def remove_lines(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        moderation.remove({_line_of(obj) for obj in queryset})
        self._record(request, list(queryset), "Removed")

    @admin.action(description="Remove the lines and ban their authors", permissions=["change"])
    def ban_authors(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        objects = self._by_players(request, queryset)
        lines = {_line_of(obj) for obj in objects}
        moderation.remove(lines, Report.Status.BANNED)
        for author in {line.author for line in lines} - {None}:
            moderation.set_banned(author, banned=True)
        self._record(request, objects, "Removed, and its author banned")

    @admin.action(description="Lift their authors’ bans", permissions=["change"])
    def unban_authors(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        objects = self._by_players(request, queryset)
        for author in {_line_of(obj).author for obj in objects} - {None}:
            moderation.set_banned(author, banned=False)
        self._record(request, objects, "Ban lifted")

    def _by_players(self, request: HttpRequest, queryset: QuerySet[Any]) -> list[Any]:
        authors = {obj: _line_of(obj).author for obj in queryset}
        objects = [obj for obj, author in authors.items() if not (author and _is_staff(author))]
        if len(objects) < len(authors):
            self.message_user(
                request, "Lines by staff were passed over: staff are not banned here.", "warning"
            )
        return objects

    def _record(self, request: HttpRequest, objects: list[Any], done: str) -> None:
        for obj in objects:
            self.log_change(request, obj, f"{done}.")
        self.message_user(request, f"{done}: {len(objects)}.")


def _line_of(obj: Report | ChatLine) -> ChatLine:
    return obj.line if isinstance(obj, Report) else obj


def _is_staff(user: Any) -> bool:
    return bool(user.is_staff or user.is_superuser)


class _StatusFilter(admin.SimpleListFilter):
    title = parameter_name = "status"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return Report.Status.choices[1:]

    def choices(self, changelist: Any) -> Any:
        default, *others = super().choices(changelist)
        return [{**default, "display": Report.Status.OPEN.label}, *others]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Report]) -> QuerySet[Report]:
        return queryset.filter(
            status=self.value() if self.value() in Report.Status.values else Report.Status.OPEN
        )


@admin.register(Report)
class ReportAdmin(_ModerationAdmin):
    actions = ["dismiss", *_ModerationAdmin.actions]
    list_display = ["line", "said_by", "reporter", "created_at", "conversation"]
    list_filter = [_StatusFilter]
    list_select_related = ["line__author", "reporter"]

    @admin.action(description="Dismiss the reports", permissions=["change"])
    def dismiss(self, request: HttpRequest, queryset: QuerySet[Report]) -> None:
        reports = list(queryset)
        moderation.dismiss({report.line for report in reports})
        self._record(request, reports, "Dismissed")


@admin.register(ChatLine)
class ChatLineAdmin(_ModerationAdmin):
    list_display = ["text", "said_by", "said_at", "by_spectator", "removed", "conversation"]
    list_filter = ["removed"]
    list_select_related = ["author"]
    search_fields = ["text", "author__username"]
