"""What a journey's page shows. Templates get this and never the road, which has the packs to come."""

from functools import cached_property
from typing import NamedTuple

from django.db.models import QuerySet
from msgspec.structs import asdict, replace

from cards import catalogue
from cards.models import CardVersion
from cards.spec.card import RARITIES
from cards.spec.games import VOCABULARIES
from games.journeys import daily
from games.journeys.album import found_cards
from games.journeys.cast import StartingDeck
from games.journeys.models import Journey
from games.journeys.rules import run as rules
from games.journeys.rules.difficulty import DIFFICULTIES, STAGES
from games.journeys.rules.road import Encounter
from games.models import Seat


class Met(Encounter, frozen=True):
    """An encounter whose pack has been emptied."""

    number: int  # Of its stage, from 1.
    state: str  # "beaten", "next" or "ahead".
    cards_in_play: list[CardVersion]

    @property
    def is_boss(self) -> bool:
        return self.number == STAGES

    @property
    def names_in_play(self) -> list[str]:
        return [version.name for version in self.cards_in_play]


class Shown(NamedTuple):
    """A card, with the value of its button if it can be chosen."""

    version: CardVersion
    copies: int = 1
    choice: str = ""
    is_new: bool = False  # To the album.


class Scene:
    def __init__(self, journey: Journey) -> None:
        self.journey, self._road, self.run = journey, journey.road, journey.run
        self.versions = catalogue.versions(journey.pins.values())
        # The value of each choice's button.
        self.buttons = {each: f"{self.run.steps}:{each}" for each in rules.choices(self._road, self.run)}

    @cached_property
    def stations(self) -> list[Met]:
        return [self._met(index, rules.encounter_at(self._road, self.run, index)) for index in range(STAGES)]

    @property
    def ahead(self) -> Met:
        return self.stations[min(self.run.wins, STAGES - 1)]

    @property
    def beaten(self) -> Met:
        return self.stations[self.run.wins - 1]

    @property
    def detour(self) -> Met | None:
        encounter = self._road.stages[self.run.wins].detour if "detour" in self.buttons else None
        return self._met(self.run.wins, encounter) if encounter else None

    @property
    def lives(self) -> list[bool]:
        return [life < self.run.lives for life in range(rules.LIVES)]

    @property
    def deck(self) -> list[Shown]:
        return self._shown(self.run.counts, self.run.step)

    @property
    def offered(self) -> list[Shown]:
        """The cards of the deck that can be removed or given."""
        return [card for card in self.deck if card.choice]

    @property
    def starting_decks(self) -> list[tuple[StartingDeck, list[Shown], str]]:
        return [
            (deck, self._shown(deck.cards), self.buttons[f"deck:{deck.slug}"]) for deck in self._road.decks
        ]

    @property
    def pack(self) -> list[Shown]:
        """The pack that is open, and otherwise nothing."""
        if self.run.step != "pick":
            return []
        found = found_cards(self.journey.user_id)
        return [
            Shown(self.versions[card], 1, self.buttons.get(f"keep:{card}", ""), found.get(card) == 1)
            for card in rules.last_beaten(self._road, self.run).pack
        ]

    @property
    def picks_left(self) -> int:
        return self.beaten.picks - len(self.run.kept)

    @property
    def wares(self) -> list[Shown]:
        return [
            Shown(self.versions[card], 1, self.buttons.get(f"take:{card}", ""))
            for card in self._road.stages[self.run.wins].wares
        ]

    @property
    def wanted(self) -> CardVersion:
        return self.versions[self.run.wanted]

    @cached_property
    def played(self) -> QuerySet[Seat]:
        """The opponents' seats in the games that have a result."""
        seats = Seat.objects.filter(game__leg__journey=self.journey, index=1, finished_at__isnull=False)
        return seats.defer("deck").order_by("finished_at")

    @property
    def next_difficulty(self) -> int | None:
        following = self.journey.difficulty + 1
        return following if self.journey.result == Journey.CLEARED and following in DIFFICULTIES else None

    @cached_property
    def place(self) -> int | None:
        return daily.place_of(self.journey)

    def _met(self, index: int, met: Encounter) -> Met:
        state = "beaten" if index < self.run.wins else "next" if index == self.run.wins else "ahead"
        in_play = [self.versions[card] for card in met.in_play]
        return Met(**asdict(replace(met, pack=())), number=index + 1, state=state, cards_in_play=in_play)

    def _shown(self, counts: dict[str, int], verb: str = "") -> list[Shown]:
        """Sort by kind, and then with the rarest first."""
        kinds = list(VOCABULARIES[self.journey.game].kinds)
        cards = sorted(
            (self.versions[card].spec for card in counts),
            key=lambda card: (kinds.index(card.kind), -RARITIES.index(card.rarity), card.id),
        )
        return [
            Shown(self.versions[card.id], counts[card.id], self.buttons.get(f"{verb}:{card.id}", ""))
            for card in cards
        ]
