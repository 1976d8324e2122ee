"""All that a journey can meet. It is drawn before the first step, so that nothing can be drawn again."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import cycle, islice
from random import Random
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from cards.packs import COMMON, RARE, UNCOMMON, Odds, Pack, open_pack
from cards.spec import legality
from cards.spec.card import RARITIES, CatalogueCard
from cards.spec.games import VOCABULARIES
from games.journeys.cast import BOSS, LASTING_KINDS, Cast, Opponent, StartingDeck
from games.journeys.rules.difficulty import STAGES, Strength, strength

STARTING_DECKS = 3

PLAIN_PACK = (COMMON, COMMON, Odds(50, 50), UNCOMMON, Odds(0, 60, 40))
RICH_PACK = (Odds(50, 50), UNCOMMON, Odds(0, 50, 50), RARE, RARE)  # Won on a detour, and from the boss.
PLAIN_PICKS, RICH_PICKS = 2, 3
_WARES = (UNCOMMON,) * 3 + (RARE,) * 2

Listed = TypeVar("Listed", bound=StartingDeck)


class NoRoadError(ValueError):
    """The game has no opponent or no starting deck with published cards."""


class Encounter(Struct, frozen=True):
    """An opponent as it is met, and the pack for beating it."""

    opponent: Opponent
    level: str
    behind: int
    in_play: tuple[str, ...]
    pack: tuple[str, ...]
    is_rich: bool

    @property
    def picks(self) -> int:
        return RICH_PICKS if self.is_rich else PLAIN_PICKS

    @property
    def odds(self) -> Pack:
        return RICH_PACK if self.is_rich else PLAIN_PACK


class Stage(Struct, frozen=True):
    main: Encounter
    detour: Encounter | None
    wares: tuple[str, ...]  # What the trader offers at the stop before it.


class Road(Struct, frozen=True):
    game: str
    decks: list[StartingDeck]
    stages: list[Stage]
    rarities: dict[str, str]  # Of every card that was published when it was drawn, by id.


def lay_road(game: str, difficulty: int, cast: Cast, pool: Mapping[str, CatalogueCard], seed: str) -> Road:
    """Draw a road from the published cards in `pool`. The same arguments give the same road."""
    random = Random(seed)
    decks, opponents = playable(game, cast.decks, pool), playable(game, cast.opponents, pool)
    if not (decks and opponents):
        raise NoRoadError
    decks = random.sample(decks, min(STARTING_DECKS, len(decks)))
    waiting = iter(_line_up(opponents, random))

    def encounter(stage: int, *, detour: bool = False) -> Encounter:
        rich = detour or stage == STAGES - 1
        how = strength(game, difficulty, stage, detour=detour)
        pack = draw(RICH_PACK if rich else PLAIN_PACK)
        opponent = next(waiting)
        return Encounter(opponent, how.level, how.behind, _in_play(opponent, how, pool), pack, rich)

    def draw(pack: Pack) -> tuple[str, ...]:
        cards = open_pack(pack, pool.values(), f"{random.getrandbits(128)}")
        return tuple(card.id for card in sorted(cards, key=lambda card: RARITIES.index(card.rarity)))

    stages = [
        Stage(encounter(stage), encounter(stage, detour=True) if _forks(stage) else None, draw(_WARES))
        for stage in range(STAGES)
    ]
    return Road(game, decks, stages, {card.id: card.rarity for card in pool.values()})


def playable(game: str, listed: Sequence[Listed], pool: Mapping[str, CatalogueCard]) -> list[Listed]:
    """Fill each deck's gaps, where cards are not published, with more copies of its other cards.

    A deck that even then breaks the rulebook is left out.
    """
    sizes, filled = VOCABULARIES[game].deck_sizes, []
    for each in sorted(listed, key=lambda each: each.slug):
        kept = Counter({card: count for card, count in sorted(each.cards.items()) if card in pool})
        kept.update(list(islice(cycle(list(kept)), sum(each.cards.values()) - kept.total())))
        cards = [(pool[card], count) for card, count in kept.items()]
        if not legality.faults(game, cards, legality.Limits(sizes[0], sizes[-1])):
            filled.append(replace(each, cards=dict(kept)))
    return filled


def _forks(stage: int) -> bool:
    return 0 < stage < STAGES - 1


def _line_up(opponents: list[Opponent], random: Random) -> list[Opponent]:
    """Return everybody in rising rank, so a detour's opponent is the higher of two. A few may meet twice."""
    shuffled = random.sample(opponents, len(opponents))
    boss = max(shuffled, key=lambda each: each.rank)
    others = [each for each in shuffled if each.rank < BOSS] or shuffled
    places = STAGES - 1 + sum(map(_forks, range(STAGES)))
    return [*sorted(islice(cycle(others), places), key=lambda each: each.rank), boss]


def _in_play(opponent: Opponent, how: Strength, pool: Mapping[str, CatalogueCard]) -> tuple[str, ...]:
    lasting = [card for card in opponent.in_play if card in pool and pool[card].kind in LASTING_KINDS]
    return tuple(lasting[: how.in_play])
