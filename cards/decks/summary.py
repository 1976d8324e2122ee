"""All that the pages say about a deck, worked out from its loaded cards."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from django.utils.translation import get_language, gettext_lazy

from cards import decks
from cards.decks.wording import finding_text
from cards.models import Card, CardVersion, Deck, Format
from cards.spec import deck_shape, legality
from cards.spec.card import RARITIES
from cards.spec.dice import Attack, parse_attack

_KINDS = {
    "creature": gettext_lazy("Creatures"),
    "action": gettext_lazy("Actions"),
    "building": gettext_lazy("Buildings"),
    "tool": gettext_lazy("Tools"),
    "ally": gettext_lazy("Allies"),
    "artefact": gettext_lazy("Artefacts"),
    "event": gettext_lazy("Events"),
    "evolution": gettext_lazy("Evolutions"),
}
_CHARTS = {"oracion": gettext_lazy("Creatures by average roll"), "amber": gettext_lazy("Cards by cost")}
_OPENINGS = {
    "oracion": gettext_lazy("Chance of a Creature to deploy in round 1"),
    "amber": gettext_lazy("Chance of an Ally among the first five cards"),
}


@dataclass(frozen=True)
class Row:
    version: CardVersion
    count: int
    withdrawn: bool

    @property
    def attack(self) -> Attack:
        return parse_attack(self.version.spec.dice) if self.version.spec.dice else Attack()


@dataclass(frozen=True)
class Verdict:
    format: Format
    problems: list[str]
    own_problems: list[str]  # Those that no format before it has already given.


class DeckSummary:
    def __init__(self, deck: Deck, formats: list[Format], rows: Iterable[Row] | None = None) -> None:
        """Take a deck from `decks.with_cards`, or an unstored one with its rows, and so make no query."""
        self.deck = deck
        self.chart_title, self.opening_title = _CHARTS[deck.game], _OPENINGS[deck.game]
        self._formats = [rules for rules in formats if rules.game == deck.game]
        if rows is None:
            rows = (
                Row(entry.card.published, entry.count, entry.card.status != Card.Status.PUBLISHED)
                for entry in decks.entries(deck)
                if entry.card.published
            )
        self.rows = sorted(rows, key=lambda row: deck_shape.list_order(row.version.spec, get_language()))
        self.counts = {row.version.spec.id: row.count for row in self.rows}
        self.size = sum(self.counts.values())
        self._cards = [(row.version.spec, row.count) for row in self.rows]

    @property
    def groups(self) -> list[tuple[str, int, list[Row]]]:
        """Return a heading, a number of cards and the rows, for each kind."""
        kinds = ((kind, list(rows)) for kind, rows in groupby(self.rows, lambda row: row.version.spec.kind))
        return [(str(_KINDS[kind]), sum(row.count for row in rows), rows) for kind, rows in kinds]

    @cached_property
    def verdicts(self) -> list[Verdict]:
        verdicts: list[Verdict] = []
        for rules in self._formats:
            problems = decks.problems(self.deck, rules)
            given = {problem for verdict in verdicts for problem in verdict.problems}
            verdicts.append(
                Verdict(rules, problems, [problem for problem in problems if problem not in given])
            )
        return verdicts

    @property
    def playable(self) -> bool:
        return any(verdict.format.slug == Format.OPEN and not verdict.problems for verdict in self.verdicts)

    @property
    def fewest_cards(self) -> int:
        return min((rules.fewest_cards for rules in self._formats), default=0)

    @property
    def warnings(self) -> list[str]:
        names = {row.version.spec.id: row.version.name for row in self.rows}
        return [finding_text(finding, names) for finding in legality.advice(self.deck.game, self._cards)]

    @property
    def bars(self) -> list[tuple[str, int, int]]:
        """Return each bar's label, its number of cards, and its height in hundredths of the highest."""
        curve = deck_shape.curve(self.deck.game, self._cards)
        highest = max(count for _, count in curve) or 1
        return [(label, count, 100 * count // highest) for label, count in curve]

    @property
    def opening_percent(self) -> int:
        """Return the chance of a good first draw, rounded down so that 100 means certain."""
        return int(round(100 * deck_shape.opening_chance(self.deck.game, self._cards), 6))

    @property
    def elements(self) -> list[tuple[str, int]]:
        return Counter(
            card.element for card, count in self._cards if card.element for _ in range(count)
        ).most_common()

    @property
    def cover(self) -> CardVersion | None:
        """Return the card that staff chose, or else the rarest of the deck's first kind."""
        chosen = (row.version for row in self.rows if row.version.card_id == self.deck.cover_id)
        first_kind = [row.version for row in self.groups[0][2]] if self.rows else []
        rarest = max(first_kind, key=lambda version: RARITIES.index(version.spec.rarity), default=None)
        return next(chosen, rarest)


def summarise(some: Iterable[Deck]) -> list[DeckSummary]:
    formats = list(Format.objects.prefetch_related("banned", "sets"))
    formats.sort(key=lambda rules: rules.slug != Format.OPEN)
    return [DeckSummary(deck, formats) for deck in decks.with_cards(some)]
