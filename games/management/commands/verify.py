from collections import Counter
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.game_files.checking import DifferenceError, check
from games.game_files.document import GameFile, GameFileError, Roll, Shuffle, Toss, read

_DIFFERS, _UNREADABLE = 1, 2  # Exit statuses.


class Command(BaseCommand):
    help = "Recompute every shuffle, toss and roll of a downloaded game from its seed."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", type=Path, metavar="FILE")

    def handle(self, *, path: Path, **options: Any) -> None:
        try:
            with path.open("rb") as file:
                game = read(file)
            check(game)
        except OSError as error:
            raise CommandError(f"{path} cannot be read: {error.strerror}.", returncode=_UNREADABLE) from None
        except GameFileError as error:
            raise CommandError(str(error), returncode=_UNREADABLE) from None
        except DifferenceError as error:
            raise CommandError(f"Not confirmed. {error}", returncode=_DIFFERS) from None
        self._confirm(game)

    def _confirm(self, game: GameFile) -> None:
        draws = Counter(type(draw) for move in game.moves for draw in move.draws)
        lines = [
            f"Confirmed: every draw of game {game.id} follows from its seed.",
            f"Shuffles: {draws[Shuffle]}. Tosses: {draws[Toss]}. Rolls: {draws[Roll]}.",
            "Compare with what the table showed you:",
            f"  Hash of the seed: {game.seed_hash}",
        ]
        for shuffle in (draw for draw in game.moves[0].draws if isinstance(draw, Shuffle)):
            lines.append(f"  Seat {shuffle.seat} added: {game.seats[shuffle.seat].randomness or 'nothing'}")
            if hand := shuffle.result[: game.opening_hand]:
                lines.append(f"  Seat {shuffle.seat} was dealt: {', '.join(hand)}")
        self.stdout.write("\n".join(lines))
