from collections.abc import Iterator
from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.chat.actions import refresh_lines_of
from games.chat.moderation import set_banned
from games.play.handover import show_new_name
from oracion_site.accounts.models import User


class _KindFilter(admin.SimpleListFilter):
    title = parameter_name = "kind"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("guests", "Guests")]

    def choices(self, changelist: Any) -> Iterator[Any]:
        default, *others = super().choices(changelist)
        yield from ({**default, "display": "Accounts"}, *others)

    def queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> QuerySet[User]:
        return queryset.filter(is_guest=self.value() == "guests")


@admin.register(User)
class UserAdmin(DjangoUserAdmin[User]):
    list_display = ["__str__", "email", "is_active", "is_staff", "date_joined"]
    list_filter = [_KindFilter, "is_active", "is_staff"]
    search_fields = ["username", "nickname", "email", "=id"]
    actions = ["ban", "unban"]
    fieldsets = [
        (None, {"fields": ["username", "nickname", "password", "email", "avatar", "is_active"]}),
        ("Permissions", {"fields": ["is_staff", "is_superuser", "groups", "user_permissions"]}),
        ("Dates", {"fields": ["date_joined", "last_login"]}),
    ]

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        fields = ["date_joined", "last_login"]
        if obj and obj.is_guest:
            fields += ["username", "email"]
        if (obj and obj.is_guest) or not request.user.is_superuser:
            fields += ["is_staff", "is_superuser", "groups", "user_permissions"]
        return fields

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return super().has_change_permission(request, obj) and _may_manage(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return super().has_delete_permission(request, obj) and _may_manage(request, obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Let whoever may delete a user delete that user's decks and chat, with no right to anyone else's."""
        listed, counts, lacking, protected = super().get_deleted_objects(objs, request)
        return listed, counts, lacking & {User._meta.verbose_name}, protected

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            user.delete()  # Unlike the query set's `delete`, this locks the user.

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if {"username", "nickname", "avatar"} & set(form.changed_data):
            show_new_name(obj.pk)
        if {"username", "nickname", "is_active"}.intersection(form.changed_data):
            refresh_lines_of(obj.pk)

    @admin.action(description="Ban the selected users", permissions=["change"])
    def ban(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        if queryset.filter(is_staff=True).exists():
            self.message_user(
                request, "Staff are not banned from here. Remove their status first.", "warning"
            )
        self._set_active(request, queryset.filter(is_staff=False), "Banned", active=False)

    @admin.action(description="Unban the selected users", permissions=["change"])
    def unban(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        self._set_active(request, queryset, "Unbanned", active=True)

    def _set_active(self, request: HttpRequest, users: QuerySet[User], done: str, *, active: bool) -> None:
        changed = [user for user in users.exclude(is_active=active) if _may_manage(request, user)]
        for user in changed:
            set_banned(user, banned=not active)
            self.log_change(request, user, f"{done}.")
        self.message_user(request, f"{done}: {', '.join(map(str, changed)) or 'nobody'}.")


def _may_manage(request: HttpRequest, user: User | None) -> bool:
    """Let only superusers manage staff, or a moderator could set a superuser's password and become one."""
    return request.user.is_superuser or not (user and (user.is_staff or user.is_superuser))
