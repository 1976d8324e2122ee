import json
import os
import time
from argparse import ArgumentTypeError
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import Any, TypeVar

from django.core.management import BaseCommand, CommandError, CommandParser

from games.bots.levels import LEVELS
from games.bots.simulation import Match, play_match, survey_cards
from games.bots.tally import Estimate, Tally
from games.engine import RULES
from games.lab.field import Field, shipped_field, site_field
from games.lab.workers import Batch, run_batches

T = TypeVar("T")


class Command(BaseCommand):
    help = "Play games between computer players, with the seats swapped in every other game."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--game", required=True, choices=list(RULES))
        parser.add_argument(
            "--bots", nargs=2, choices=LEVELS, default=["normal", "normal"], metavar=("A", "B")
        )
        parser.add_argument("--games", type=_positive, default=1000)
        parser.add_argument("--seed", default="0")
        parser.add_argument("--workers", type=_positive, default=os.cpu_count() or 1)
        parser.add_argument("--site", action="store_true", help="use this site's cards, not the shipped ones")
        parser.add_argument("--json", action="store_true")
        what = parser.add_mutually_exclusive_group()
        what.add_argument(
            "--decks", nargs=2, metavar=("X", "Y"), help="starter decks; mirror matches without"
        )
        what.add_argument("--matrix", action="store_true", help="play GAMES for every pair of starter decks")
        what.add_argument(
            "--cards", action="store_true", help="measure what each card adds to each starter deck"
        )

    def handle(self, **options: Any) -> None:
        self.options, self.cpu_seconds = options, 0.0
        self.field: Field = (site_field if options["site"] else shipped_field)(options["game"])
        if not self.field.decks:
            raise CommandError("There are no starter decks.")
        if options["cards"]:
            self._survey()
        elif options["matrix"]:
            self._matrix()
        else:
            pairs = [options["decks"]] if options["decks"] else [(slug, slug) for slug in self.field.decks]
            tally = sum((batch.result for batch in self._run(play_match, [self._match(pairs)])), Tally())
            self._report(tally, {}, [f"{' against '.join(options['bots'])} scores {_percent(tally.score)}"])

    def _matrix(self) -> None:
        pairs = list(combinations(self.field.decks, 2))
        results: dict[str, dict[str, Tally]] = {slug: defaultdict(Tally) for slug in self.field.decks}
        total = Tally()
        for batch in self._run(play_match, [self._match([pair]) for pair in pairs]):
            one, other = pairs[batch.match]
            results[one][other] += batch.result
            results[other][one] += batch.result.swapped()
            total += batch.result
        scores = {
            slug: {other: tally.score.value for other, tally in row.items()} for slug, row in results.items()
        }
        width = max(map(len, results)) + 2
        lines = ["".join(f"{slug:>{width}}" for slug in ("", *results)) + "  against the field"]
        for slug, row in scores.items():
            cells = [f"{row[other]:.1%}" if other in row else "-" for other in results]
            overall = sum(results[slug].values(), Tally()).score
            lines.append("".join(f"{cell:>{width}}" for cell in (slug, *cells)) + f"  {_percent(overall)}")
        self._report(total, {"scores": scores}, lines)

    def _survey(self) -> None:
        slugs = list(self.field.decks)
        tallies: dict[str, dict[str, Tally]] = defaultdict(lambda: defaultdict(Tally))
        usual: dict[str, Tally] = defaultdict(Tally)
        for batch in self._run(survey_cards, [self._match([(slug, slug) for slug in slugs])]):
            for (host, card), tally in batch.result.items():
                tallies[card][slugs[host]] += tally
                usual[slugs[host]] += tally
        effects = {
            card: {slug: tally.score.minus(usual[slug].score) for slug, tally in sorted(row.items())}
            for card, row in sorted(tallies.items())
        }
        if self.options["json"]:
            self.stdout.write(json.dumps({"games": self.options["games"], "effects": effects}))
            return
        self.stdout.write(
            "Change of score with two copies, against two of an average card: overall, best and worst deck"
        )
        overall = {
            card: sum(row.values(), Tally()).score.minus(Estimate(0.5, 0)) for card, row in tallies.items()
        }
        for card in sorted(effects, key=lambda card: overall[card], reverse=True):
            ranked = sorted(effects[card].items(), key=lambda item: item[1], reverse=True)
            ends = "".join(
                f"{_percent(effect, '+'):>16} {slug:<14}" for slug, effect in (ranked[0], ranked[-1])
            )
            self.stdout.write(f"{card:<26}{_percent(overall[card], '+'):>14}{ends}".rstrip())

    def _match(self, pairs: Sequence[Sequence[str]]) -> Match:
        decks = self.field.decks
        if unknown := [slug for pair in pairs for slug in pair if slug not in decks]:
            raise CommandError(f"There is no starter deck “{unknown[0]}”. There are: {', '.join(decks)}.")
        pairings = [[decks[slug] for slug in pair] for pair in pairs]
        seed = f"{self.options['seed']}:{':'.join(pairs[0])}"
        return Match(
            self.options["game"], self.options["bots"], pairings, list(self.field.cards.values()), seed
        )

    def _run(self, play: Callable[[Match, range], T], matches: Sequence[Match]) -> Iterator[Batch[T]]:
        played, games, shown_at = 0, self.options["games"], time.monotonic()
        # A terminal redraws one line. A log gets a new line, so less often.
        ending, every = ("\r", 0.2) if self.stderr.isatty() else ("\n", 10)
        workers = self.options["workers"]
        size = (
            2 if "hard" in self.options["bots"] else max(min(500, games * len(matches) // (workers * 4)), 1)
        )
        for batch in run_batches(play, matches, range(games), size, workers if workers > 1 else 0):
            played += batch.games
            self.cpu_seconds += batch.cpu_seconds
            if time.monotonic() - shown_at > every or played == games * len(matches):
                shown_at = time.monotonic()
                self.stderr.write(f"{played:,} of {games * len(matches):,} games", str, ending)
            yield batch

    def _report(self, tally: Tally, extra: dict[str, Any], lines: list[str]) -> None:
        if self.options["json"]:
            counts = {"games": tally.games, "decisions": tally.decisions, "cpu_seconds": self.cpu_seconds}
            self.stdout.write(
                json.dumps(counts | {"wins": [tally.wins, tally.losses], "draws": tally.draws} | extra)
            )
            return
        speed = tally.decisions / max(self.cpu_seconds, 1e-9)
        lines.append(
            f"{tally.games:,} games: {tally.wins:,} won, {tally.losses:,} lost, {tally.draws:,} drawn"
        )
        if len(set(self.options["bots"])) == 1:  # Two levels share their deals, so the margin would not hold.
            lines.append(f"The toss winner scores {_percent(tally.toss_winner_score)}")
        lines.append(f"{tally.length.value:.1f} decisions a game, {speed:,.0f} a CPU second")
        self.stdout.write("\n".join(lines))


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"“{text}” is not a whole number above 0")
    return int(text)


def _percent(estimate: Estimate, sign: str = "") -> str:
    return f"{estimate.value:{sign}.1%} ± {estimate.margin * 100:.1f}"
