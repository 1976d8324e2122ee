"""Where a traveller stands on a road, what they may choose, and what follows from a choice or a game."""

from collections import Counter
from typing import Literal

from msgspec import Struct

from cards.spec.card import RARITIES
from cards.spec.games import VOCABULARIES
from games.journeys.rules.difficulty import STAGES
from games.journeys.rules.road import Encounter, Road

LIVES = 3

Step = Literal["deck", "game", "pack", "pick", "stop", "remove", "take", "give", "over"]


class IllegalChoiceError(ValueError):
    pass


class Run(Struct):
    step: Step = "deck"
    steps: int = 0  # How many have been taken. A page sends this back, so that a stale one changes nothing.
    deck: list[str] = []
    lives: int = LIVES
    scores: list[float] = []  # Of each game: 1, 0.5 or 0.
    detours: list[int] = []  # The stages at which one was taken.
    kept: list[str] = []  # From the pack that is open.
    wanted: str = ""  # From the trader, while the card to give is chosen.

    @property
    def wins(self) -> int:
        """This is also the index of the stage that lies ahead."""
        return self.scores.count(1)

    @property
    def counts(self) -> dict[str, int]:
        return dict(Counter(self.deck))

    @property
    def defeats(self) -> int:
        return self.scores.count(0)

    @property
    def result(self) -> str:
        return "" if self.step != "over" else "cleared" if self.wins == STAGES else "lost"


def encounter_at(road: Road, run: Run, index: int) -> Encounter:
    stage = road.stages[index]
    return stage.detour if stage.detour and index in run.detours else stage.main


def ahead(road: Road, run: Run) -> Encounter:
    return encounter_at(road, run, run.wins)


def last_beaten(road: Road, run: Run) -> Encounter:
    return encounter_at(road, run, run.wins - 1)


def choices(road: Road, run: Run) -> list[str]:
    """List the choices, each a verb and perhaps a card or deck. `play` asks for a game: see `record`."""
    match run.step:
        case "deck":
            return [f"deck:{deck.slug}" for deck in road.decks]
        case "game":
            return ["play"]
        case "pack":
            return ["open"]
        case "pick":
            left = [card for card in last_beaten(road, run).pack if card not in run.kept]
            return [*(f"keep:{card}" for card in left), "onward"]
        case "stop":
            return [*_stops(road, run), "onward"]
        case "remove":
            return [*(f"remove:{card}" for card in dict.fromkeys(run.deck)), "back"]
        case "take":
            return [*(f"take:{card}" for card in _affordable(road, run)), "back"]
        case "give":
            return [*(f"give:{card}" for card in payments(road, run, run.wanted)), "back"]
        case "over":
            return []


def choose(road: Road, run: Run, choice: str) -> None:
    """Take a step. An illegal choice raises, and changes nothing."""
    if choice == "play" or choice not in choices(road, run):
        raise IllegalChoiceError(choice)
    verb, _, name = choice.partition(":")
    run.steps += 1
    if run.step == "deck":
        [deck] = [deck for deck in road.decks if deck.slug == name]
        run.deck, run.step = deck.card_ids, "game"
    elif run.step == "pack":
        run.kept, run.step = [], "pick"
    elif run.step == "pick":
        _pick(road, run, name)
    else:
        _use_stop(run, verb, name)


def record(run: Run, score: float) -> None:
    """Count a game's result. After a defeat or a draw the same opponent still bars the way."""
    run.steps += 1
    run.scores.append(score)
    if score == 1:
        run.step = "pack"
    elif score == 0:
        run.lives -= 1
        run.step = "game" if run.lives else "over"


def give_up(run: Run) -> None:
    run.steps += 1
    run.step = "over"


def _pick(road: Road, run: Run, card: str) -> None:
    if card:
        run.kept.append(card)
        run.deck = sorted([*run.deck, card])
    won = last_beaten(road, run)
    if not card or len(run.kept) == min(won.picks, len(won.pack)):
        run.step = "over" if run.wins == STAGES else "stop"


def _use_stop(run: Run, verb: str, card: str) -> None:
    run.step = "game"
    if verb == "back":
        run.step = "stop"
    elif verb == "rest":
        run.lives += 1
    elif verb == "detour":
        run.detours.append(run.wins)
    elif verb == "trade":
        run.step = "take"
    elif verb == "take":
        run.wanted, run.step = card, "give"
    elif verb == "give":
        run.deck.remove(card)
        run.deck = sorted([*run.deck, run.wanted])
    elif verb == "lighten":
        run.step = "remove"
    elif verb == "remove":
        run.deck.remove(card)


def _stops(road: Road, run: Run) -> list[str]:
    is_open = {
        "rest": run.lives < LIVES,
        "trade": _affordable(road, run),
        "lighten": len(run.deck) > VOCABULARIES[road.game].deck_sizes[0],
        "detour": road.stages[run.wins].detour,
    }
    return [stop for stop, offered in is_open.items() if offered]


def _affordable(road: Road, run: Run) -> list[str]:
    return [card for card in road.stages[run.wins].wares if payments(road, run, card)]


def payments(road: Road, run: Run, wanted: str) -> list[str]:
    """List the cards of the deck that are one rarity below the wanted one."""
    below = RARITIES.index(road.rarities[wanted]) - 1
    return [card for card in dict.fromkeys(run.deck) if RARITIES.index(road.rarities[card]) == below]
