from django.contrib.admin import apps


class AdminConfig(apps.AdminConfig):
    """Installs Django's admin with our own site."""

    default_site = "oracion_site.admin_site.site.AdminSite"
