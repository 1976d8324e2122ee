from django.contrib.admin import apps


class AdminConfig(apps.AdminConfig):
    """Installs Django's admin with our own site."""

    default_site = "cards.admin_site.AdminSite"
