"""Turns the options of `simulate` into matches, and plays them with a line of progress."""

import json
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import permutations
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from django.core.management import CommandError
from django.core.management.base import OutputWrapper

from cards.decks.wording import finding_text
from cards.management.deck_files import read_deck_file
from cards.spec import legality
from games.bots.simulation import Deck, Match
from games.engine import RULES
from games.lab.field import Field, shipped_field, site_field
from games.lab.workers import Batch, run_batches

T = TypeVar("T")
M = TypeVar("M")

_PILES_A_DECK = 50


class Simulator:
    def __init__(self, options: dict[str, Any], stdout: OutputWrapper, stderr: OutputWrapper) -> None:
        self.options, self.stdout, self.stderr, self.cpu_seconds = options, stdout, stderr, 0.0
        self.players = self._count_players()
        self.field: Field = (site_field if options["site"] else shipped_field)(options["game"])

    def run(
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

    def write(self, figures: dict[str, Any], lines: Iterable[str]) -> None:
        """Write a result: its figures with --json, and otherwise its lines of text."""
        self.stdout.write(json.dumps(figures) if self.options["json"] else "\n".join(lines))

    def single_match(self) -> Match:
        random, starters = Random(self.options["seed"]), list(self.field.decks.values())
        if self.options["rares"]:
            piles = [(self.field.pile_of_rares(len(deck), random), deck) for deck in starters * _PILES_A_DECK]
            return self._match_of(piles, "rares")
        if self.options["mixed"]:
            if not (pairs := list(permutations(starters, self.players))):
                raise CommandError("There are too few starter decks to give each player another.")
            return self._match_of(random.sample(pairs, len(pairs)), "mixed")
        named = self.options["decks"]
        return self.match([named] if named else [[slug] * self.players for slug in self.field.decks])

    def match(self, pairs: Sequence[Sequence[str]]) -> Match:
        return self._match_of([[self._deck(name) for name in pair] for pair in pairs], ":".join(pairs[0]))

    def _count_players(self) -> int:
        options = self.options
        bots, decks, seats = options["bots"], options["decks"], RULES[options["game"]].SEATS
        players = len(bots or decks or range(2))
        if decks and len(decks) != players:
            raise CommandError(f"Give as many decks as bots: there are {len(decks)} and {players}.")
        if players not in seats:
            raise CommandError(f"This game is for {' or '.join(map(str, seats))} players, not {players}.")
        for option in ("rares", "blanks", "matrix", "cards", "coach"):
            if options[option] and players > 2:
                raise CommandError(f"--{option} is for two players.")
        options["bots"] = bots or ["normal"] * players
        return players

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
        held = [(self.field.cards[card_id].spec, count) for card_id, count in counts.items()]
        if faults := legality.faults(game, held, legality.rulebook_limits(game)):
            raise CommandError(
                " ".join([f"{name} cannot be played.", *(finding_text(each, {}) for each in faults)])
            )
        return self.field.deck_of(counts)
