import os
from argparse import ArgumentTypeError
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.bots.levels import LEVELS
from games.engine import RULES
from games.journeys.rules.difficulty import DIFFICULTIES
from games.journeys.rules.simulation import PICKS
from games.management import reports
from games.management.simulator import Simulator


class Command(BaseCommand):
    help = "Play games between computer players, who take every seat in turn."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--game", required=True, choices=list(RULES))
        parser.add_argument(
            "--bots", nargs="+", choices=LEVELS, metavar="LEVEL", help="one for each player; normal without"
        )
        parser.add_argument("--games", type=_positive, default=1000)
        parser.add_argument("--seed", default="0")
        parser.add_argument("--workers", type=_positive, default=os.cpu_count() or 1)
        parser.add_argument("--site", action="store_true", help="use this site's cards, not the shipped ones")
        parser.add_argument("--json", action="store_true")
        parser.add_argument("--coach", action="store_true", help="count the mistakes that the coach finds")
        what = parser.add_mutually_exclusive_group()
        what.add_argument(
            "--decks",
            nargs="+",
            metavar="DECK",
            help="for each player a starter deck, or a file with a deck list; mirror matches without",
        )
        what.add_argument("--mixed", action="store_true", help="give the players different starter decks")
        what.add_argument(
            "--rares", action="store_true", help="play random piles of rares against the starters"
        )
        what.add_argument("--blanks", action="store_true", help="compare each starter's cards with blanks")
        what.add_argument("--matrix", action="store_true", help="play GAMES for every pair of starter decks")
        what.add_argument(
            "--cards", action="store_true", help="measure what each card adds to each starter deck"
        )
        what.add_argument(
            "--journeys",
            nargs="*",
            type=int,
            choices=DIFFICULTIES,
            metavar="DIFFICULTY",
            help="let the first bot play GAMES whole journeys at each of these difficulties, or at all",
        )
        parser.add_argument("--picks", choices=PICKS, default=PICKS[0], help="its choices between games")

    def handle(self, **options: Any) -> None:
        simulator = Simulator(options, self.stdout, self.stderr)
        if options["journeys"] is not None:
            reports.journeys(simulator)
        elif not simulator.field.decks:
            raise CommandError("There are no starter decks.")
        elif simulator.players > 2:
            reports.places(simulator)
        elif options["cards"] or options["blanks"]:
            reports.survey(simulator)
        elif options["coach"]:
            reports.coach(simulator)
        elif options["matrix"]:
            reports.matrix(simulator)
        else:
            reports.match(simulator)


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"“{text}” is not a whole number above 0")
    return int(text)
