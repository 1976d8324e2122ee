from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from oracion_site import translations
from oracion_site.extraction import PARTS


class Command(BaseCommand):
    help = "Bring the .po catalogues in step with the source, and count what is left to translate."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)"
        )

    def handle(self, *args: str, parts: list[str], **options: Any) -> None:
        if unknown := [part for part in parts if part not in PARTS]:
            raise CommandError(f"There is no part “{unknown[0]}”. The parts are {', '.join(PARTS)}.")
        for language in translations.languages():
            translations.update(language, parts or list(PARTS))
            for part in parts or PARTS:
                self.stdout.write(
                    f"{language}/{part}.po: {len(translations.missing(language, part))} to translate"
                )
