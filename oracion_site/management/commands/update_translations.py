from typing import Any

from babel.messages.pofile import write_po
from django.core.management.base import BaseCommand, CommandError, CommandParser

from oracion_site.locale import catalogues
from oracion_site.locale.extraction import PARTS, parts_of, source_messages


class Command(BaseCommand):
    help = "Bring the .po catalogues in step with the source, and count what is left to translate."

    def add_arguments(self, parser: CommandParser) -> None:
        text = f"add and count only the messages of any of {', '.join(PARTS)} (default: all)"
        parser.add_argument("parts", nargs="*", metavar="PART", help=text)

    def handle(self, *args: str, parts: list[str], **options: Any) -> None:
        if unknown := [part for part in parts if part not in PARTS]:
            raise CommandError(f"There is no part “{unknown[0]}”. The parts are {', '.join(PARTS)}.")
        source, chosen = source_messages(), set(parts or PARTS)
        for language, path in catalogues.CATALOGUES.items():
            catalogue = catalogues.read(language)
            new = [one for one in source if not catalogue.get(one.id, one.context)]
            catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
            for one in new:
                if not parts_of(one) & chosen:
                    catalogue.delete(one.id, one.context)
            with path.open("wb") as file:
                write_po(file, catalogue, width=110, no_location=True, ignore_obsolete=True)
            left = [one for one in catalogue if one.fuzzy or not one.string or "" in list(one.string)]
            self.stdout.write(f"{language}: {sum(bool(parts_of(one) & chosen) for one in left)} to translate")
