from django.apps import AppConfig

from oracion_site.locale import catalogues


class SiteConfig(AppConfig):
    name = "oracion_site"

    def ready(self) -> None:
        for language in catalogues.CATALOGUES:
            catalogues.compile_if_stale(language)
