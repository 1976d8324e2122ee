from django.contrib import admin

from games.people.models import Preferences
from oracion_site.web.admin import NoAddingMixin


@admin.register(Preferences)
class PreferencesAdmin(NoAddingMixin, admin.ModelAdmin[Preferences]):
    """Here staff can stop the mail to an address that complains or bounces."""

    list_display = ["user", "wants_mail", "confirmed_email", "takes_strangers", "shows_online"]
    list_filter = ["wants_mail"]
    search_fields = ["user__username", "confirmed_email"]
    fields = ["user", "wants_mail", "confirmed_email", "no_mail_until"]
    readonly_fields = ["user", "confirmed_email", "no_mail_until"]
