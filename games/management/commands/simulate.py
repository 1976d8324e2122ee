import json
import os
import time
from argparse import ArgumentTypeError
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, permutations
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from django.core.management import BaseCommand, CommandError, CommandParser

from cards.decks.wording import finding_text
from cards.management.deck_files import read_deck_file
from cards.spec import legality
from cards.spec.games import VOCABULARIES
from games.bots.coaching.simulation import count_mistakes
from games.bots.levels import LEVELS
from games.bots.placings import Placings, play_for_places
from games.bots.simulation import Deck, Match, play_match, survey_blanks, survey_cards
from games.bots.tally import Tally
from games.engine import RULES
from games.journeys.cast import shipped_cast
from games.journeys.characters import site_cast
from games.journeys.rules.difficulty import DIFFICULTIES
from games.journeys.rules.road import NoRoadError
from games.journeys.rules.run import Run
from games.journeys.rules.simulation import PICKS, Tour, play_journeys, summary
from games.lab import surveys
from games.lab.field import Field, shipped_field, site_field
from games.lab.surveys import percent
from games.lab.workers import Batch, run_batches

T = TypeVar("T")
M = TypeVar("M")

_PILES_A_DECK = 50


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
        self.options, self.cpu_seconds = options, 0.0
        self.players = self._count_players()
        self.field: Field = (site_field if options["site"] else shipped_field)(options["game"])
        if options["journeys"] is not None:
            self._journeys()
            return
        if not self.field.decks:
            raise CommandError("There are no starter decks.")
        if self.players > 2:
            self._places()
        elif options["cards"] or options["blanks"]:
            self._survey()
        elif options["coach"]:
            self._coach()
        elif options["matrix"]:
            self._matrix()
        else:
            tally = sum((batch.result for batch in self._run(play_match, [self._single_match()])), Tally())
            self._report(tally, {}, [f"{' against '.join(options['bots'])} scores {percent(tally.score)}"])

    def _count_players(self) -> int:
        options = self.options
        bots, decks, seats = options["bots"], options["decks"], RULES[options["game"]].SEATS
        players = len(bots or decks or range(2))
        if decks and len(decks) != players:
            raise CommandError(f"Give as many decks as bots: there are {len(decks)} and {players}.")
        if players not in seats:
            raise CommandError(f"This game is for {' or '.join(map(str, seats))} players, not {players}.")
        for option in ("rares", "blanks", "matrix", "cards"):
            if options[option] and players > 2:
                raise CommandError(f"--{option} is for two players.")
        options["bots"] = bots or ["normal"] * players
        return players

    def _places(self) -> None:
        total = sum(
            (batch.result for batch in self._run(play_for_places, [self._single_match()])), Placings()
        )
        sides = range(self.players)
        wins, from_toss = ([counts[side] for side in sides] for counts in (total.wins, total.wins_from_toss))
        places = [[total.places[side, place + 1] for place in sides] for side in sides]
        if self.options["json"]:
            counts = {"games": total.games, "decisions": total.decisions, "cpu_seconds": self.cpu_seconds}
            results = {"wins": wins, "draws": total.draws, "places": places, "wins_from_toss": from_toss}
            self.stdout.write(json.dumps(counts | results))
            return
        names = zip(self.options["bots"], self.options["decks"] or [""] * self.players, strict=True)
        for name, won, counts_of_places in zip(names, wins, places, strict=True):
            self.stdout.write(
                f"{' with '.join(filter(None, name))} has {percent(total.share_of_wins(won))} of the wins; "
                f"places {' / '.join(f'{count:,}' for count in counts_of_places)}"
            )
        shares = ", ".join(percent(total.share_of_wins(won)) for won in from_toss)
        speed = total.decisions / max(self.cpu_seconds, 1e-9)
        self.stdout.write(f"{total.games:,} games: {total.draws:,} drawn")
        self.stdout.write(f"Shares of the wins, going round from the toss winner: {shares}")
        self.stdout.write(f"{total.decisions / total.games:.1f} decisions a game, {speed:,.0f} a CPU second")

    def _single_match(self) -> Match:
        random, starters = Random(self.options["seed"]), list(self.field.decks.values())
        if self.options["rares"]:
            piles = [(self.field.pile_of_rares(len(deck), random), deck) for deck in starters * _PILES_A_DECK]
            return self._match_of(piles, "rares")
        if self.options["mixed"]:
            if not (pairs := list(permutations(starters, self.players))):
                raise CommandError("There are too few starter decks to give each player another.")
            return self._match_of(random.sample(pairs, len(pairs)), "mixed")
        named = self.options["decks"]
        return self._match([named] if named else [[slug] * self.players for slug in self.field.decks])

    def _coach(self) -> None:
        batches = self._run(count_mistakes, [self._single_match()])
        found, games = sum((batch.result for batch in batches), Counter[int]()), self.options["games"]
        figures = {"games": games, "mistakes": [found[0], found[1]], "cpu_seconds": self.cpu_seconds}
        lines = [
            f"{bot}: {found[side] / games:.2f} mistakes a game"
            for side, bot in enumerate(self.options["bots"])
        ]
        self.stdout.write(json.dumps(figures) if self.options["json"] else "\n".join(lines))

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
            lines.append("".join(f"{cell:>{width}}" for cell in (slug, *cells)) + f"  {percent(overall)}")
        self._report(total, {"scores": scores}, lines)

    def _journeys(self) -> None:
        game, level, picks, seed = (self.options[name] for name in ("game", "bots", "picks", "seed"))
        cast = (site_cast if self.options["site"] else shipped_cast)(game)
        difficulties = sorted(set(self.options["journeys"] or DIFFICULTIES))
        tours = [Tour(game, each, level[0], picks, cast, self.field.cards, seed) for each in difficulties]
        runs: list[list[Run]] = [[] for _ in tours]
        try:
            for batch in self._run(play_journeys, tours, "journeys"):
                runs[batch.match] += batch.result
        except NoRoadError:
            raise CommandError("There are no opponents or no starting decks for journeys.") from None
        results = dict(zip(difficulties, map(summary, runs), strict=True))
        if self.options["json"]:
            self.stdout.write(json.dumps({"difficulties": results, "cpu_seconds": self.cpu_seconds}))
            return
        for difficulty, result in results.items():
            share = Tally(wins=result["cleared"], losses=result["journeys"] - result["cleared"]).score
            self.stdout.write(
                f"Difficulty {difficulty}: {level[0]} with {picks} picks clears {percent(share)} "
                f"of {result['journeys']:,} journeys, in {result['games']:,} games"
            )

    def _survey(self) -> None:
        slugs, blanks = list(self.field.decks), self.options["blanks"]
        batches = self._run(
            survey_blanks if blanks else survey_cards, [self._match([(each, each) for each in slugs])]
        )
        tallies = surveys.gather((batch.result for batch in batches), slugs)
        effects = (surveys.effects_of_keeping if blanks else surveys.effects_of_adding)(tallies)
        if self.options["json"]:
            self.stdout.write(json.dumps({"games": self.options["games"], "effects": effects}))
        else:
            self.stdout.write(
                "\n".join(surveys.best_decks(effects) if blanks else surveys.best_and_worst_decks(tallies))
            )

    def _match(self, pairs: Sequence[Sequence[str]]) -> Match:
        return self._match_of([[self._deck(name) for name in pair] for pair in pairs], ":".join(pairs[0]))

    def _match_of(self, pairings: Sequence[Sequence[Deck]], name: str) -> Match:
        game, cards = self.options["game"], list(self.field.cards.values())
        return Match(game, self.options["bots"], pairings, cards, f"{self.options['seed']}:{name}")

    def _deck(self, name: str) -> Deck:
        """Return a starter deck, or else the deck in a file, which must meet the rulebook."""
        game, starters = self.options["game"], self.field.decks
        if name in starters:
            return starters[name]
        if not Path(name).exists():
            raise CommandError(
                f"There is no file or starter deck “{name}”. There are: {', '.join(starters)}."
            )
        counts = read_deck_file(name, game, self.field.catalogue, self.stderr)
        sizes = VOCABULARIES[game].deck_sizes
        held = [(self.field.cards[card_id].spec, count) for card_id, count in counts.items()]
        if faults := legality.faults(game, held, legality.Limits(sizes[0], sizes[-1])):
            raise CommandError(
                " ".join([f"{name} cannot be played.", *(finding_text(each, {}) for each in faults)])
            )
        return self.field.deck_of(counts)

    def _run(
        self, play: Callable[[M, range], T], matches: Sequence[M], unit: str = "games"
    ) -> Iterator[Batch[T]]:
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
                self.stderr.write(f"{played:,} of {games * len(matches):,} {unit}", str, ending)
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
            lines.append(f"The toss winner scores {percent(tally.toss_winner_score)}")
        lines.append(f"{tally.length.value:.1f} decisions a game, {speed:,.0f} a CPU second")
        self.stdout.write("\n".join(lines))


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"“{text}” is not a whole number above 0")
    return int(text)
