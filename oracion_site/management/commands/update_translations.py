from typing import Any

from babel.messages.pofile import write_po
from django.core.management.base import BaseCommand, CommandParser

from oracion_site.locale import catalogues
from oracion_site.locale.extraction import source_messages


class Command(BaseCommand):
    help = "Bring the .po catalogues in step with the source, and count what is left to translate."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("parts", nargs="*", metavar="PART", help="ignored: every part is updated")

    def handle(self, *args: str, **options: Any) -> None:
        template = source_messages()
        for language, path in catalogues.CATALOGUES.items():
            catalogue = catalogues.read(language)
            catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
            with path.open("wb") as file:
                write_po(file, catalogue, width=110, no_location=True, ignore_obsolete=True)
            left = [one for one in catalogue if one.fuzzy or not one.string or "" in list(one.string)]
            self.stdout.write(f"{language}: {len(left)} to translate")
