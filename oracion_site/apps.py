from django.apps import AppConfig

from oracion_site import translations


class SiteConfig(AppConfig):
    name = "oracion_site"

    def ready(self) -> None:
        for language in translations.languages():
            translations.compile_if_stale(language)
