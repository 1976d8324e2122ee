from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from django.core.management import BaseCommand, CommandError, CommandParser

from cards.spec.text_files import TextFileError, decode_text
from games.engine.scenario import Scenario, ScenarioError, play_scenario


class Command(BaseCommand):
    help = "Play scenario files, or folders of them, and report each one that fails."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("paths", nargs="+", type=Path, metavar="PATH")

    def handle(self, *, paths: list[Path], **options: Any) -> None:
        passed = failed = 0
        for path in paths:
            for file in sorted(path.rglob("*.json")) if path.is_dir() else [path]:
                for failure in _play_file(file):
                    if failure:
                        failed += 1
                        self.stdout.write(f"{file}: {failure}")
                    else:
                        passed += 1
        self.stdout.write(f"{passed} passed, {failed} failed")
        if failed or not passed:
            raise CommandError("Not every scenario passed." if failed else "No scenario was found.")


def _play_file(file: Path) -> Iterator[str | None]:
    """Yield, for each scenario, why it failed or None."""
    try:
        document = msgspec.json.decode(decode_text(file.read_bytes()))
    except (OSError, TextFileError, msgspec.DecodeError, RecursionError) as error:
        yield f"cannot be read: {error}"
        return
    for number, raw in enumerate(document if isinstance(document, list) else [document], 1):
        try:
            play_scenario(msgspec.convert(raw, Scenario))
        except (msgspec.ValidationError, ScenarioError) as error:
            name = raw.get("name") if isinstance(raw, dict) else None
            yield f"{name or f'scenario {number}'}: {error}"
        else:
            yield None
