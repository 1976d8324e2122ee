"""The only writer of journeys. Each step is one transaction, with the journey locked.

Locks are taken in the order game, user, journey, since the end of a game comes here with its game locked.
"""

import secrets
from datetime import date
from typing import Any

import msgspec
from django.db.models import Max
from django.utils.translation import gettext

from cards.decks import editing
from cards.models import Card, Deck
from games import play
from games.journeys.characters import character_entrant, site_cast, site_pool
from games.journeys.models import DailyRoad, Find, Journey, Leg
from games.journeys.rules import run as rules
from games.journeys.rules.difficulty import DAILY_DIFFICULTY, DIFFICULTIES
from games.journeys.rules.road import NoRoadError, lay_road
from games.models import Game
from oracion_site.web.errors import NotFoundError
from oracion_site.web.transactions import write_transaction
from oracion_site.web.visitors import lock_user

MOST_UNDER_WAY = 20
JOURNEY, DAILY_JOURNEY = "journey", "daily-journey"  # The modes of their games.

_DECK_NAME = {"en": "Journey", "cs": "Výprava", "fr": "Voyage"}


def hardest_open(user_id: int | None, game: str) -> int:
    """Return the difficulty after the hardest that the user has cleared. Daily journeys open none."""
    cleared = Journey.objects.of(user_id).filter(game=game, day=None, result=Journey.CLEARED)
    return int(min(cleared.aggregate(hardest=Max("difficulty", default=0))["hardest"] + 1, DIFFICULTIES[-1]))


def set_out(user_id: int, game: str, difficulty: int | None = None) -> Journey:
    """Begin a journey, by default at the hardest open difficulty. One without a first step is used again."""
    hardest = hardest_open(user_id, game)
    if (difficulty := difficulty or hardest) > hardest:
        raise play.PlayError(gettext("That difficulty opens when you have cleared the one before it."))
    road = _draw_road(game, difficulty)
    with write_transaction():
        lock_user(user_id)
        untouched = Journey.objects.of(user_id).filter(game=game, day=None, run_document={})
        return untouched.filter(difficulty=difficulty).first() or _create(user_id, game, difficulty, **road)


def set_out_daily(user_id: int, game: str, day: date) -> Journey:
    """Begin the day's journey, or return the attempt that is under way."""
    daily = DailyRoad.objects.filter(game=game, day=day).first()
    drawn = None if daily else _draw_road(game, DAILY_DIFFICULTY)
    with write_transaction():
        lock_user(user_id)
        daily = daily or DailyRoad.objects.get_or_create(drawn, game=game, day=day)[0]
        attempts = Journey.objects.of(user_id).filter(game=game, day=day)
        road = {"format": daily.format, "road_document": daily.road_document, "pins": daily.pins}
        return attempts.under_way().first() or _create(
            user_id, game, DAILY_DIFFICULTY, day=day, is_scored=not attempts.exists(), **road
        )


@write_transaction()
def take_step(
    journey_id: str, user_id: int | None, steps: int, choice: str, *, adds_randomness: bool = False
) -> Journey | Game:
    """Make a choice that was offered after `steps` steps, and return where it leads."""
    journey = _lock(journey_id, user_id)
    road, run = journey.road, journey.run
    if steps != run.steps:
        raise play.OutOfDateError(gettext("That page was out of date. This is where your journey stands."))
    if choice not in rules.choices(road, run):
        raise play.PlayError(gettext("You cannot choose that here."))
    if choice == "play":
        return journey.unfinished_game() or _start_game(journey, adds_randomness)
    rules.choose(road, run, choice)
    journey.save_run()
    if choice == "open":
        cards = Card.objects.filter(slug__in=rules.last_beaten(road, run).pack)
        Find.objects.bulk_create(Find(journey=journey, stage=run.wins, card=card) for card in cards)
    return journey


def record_game(game_id: str, score: float) -> None:
    """Count a result, within the transaction that ends the game."""
    journey = Journey.objects.select_for_update(of=["self"]).under_way().filter(legs=game_id).first()
    if journey:
        rules.record(journey.run, score)
        journey.save_run()


def give_up(journey_id: str, user_id: int | None) -> None:
    with write_transaction():
        journey = _lock(journey_id, user_id)
        if not journey.result:
            rules.give_up(journey.run)
            journey.save_run()
    if game := journey.unfinished_game():
        play.concede(game.pk, user_id)


@write_transaction()
def save_deck(journey_id: str, user_id: int | None) -> Deck:
    """Put a finished journey's deck on the shelf, unless it is there. A full shelf raises ValidationError."""
    journey = _lock(journey_id, user_id)
    if not (journey.result and journey.run.deck):
        raise play.PlayError(gettext("A journey’s deck can be saved when the journey is over."))
    if not (deck := journey.deck_on_shelf):
        deck = editing.create(journey.user_id, journey.game, gettext("Journey"), journey.run.counts)
        journey.saved_deck = deck.pk
        journey.save(update_fields=["saved_deck"])
    return deck


def no_such_journey() -> NotFoundError:
    return NotFoundError(gettext("This journey has been deleted, or it is another player’s."))


def _draw_road(game: str, difficulty: int) -> dict[str, Any]:
    pool = site_pool(game)
    try:
        road = lay_road(game, difficulty, site_cast(game), pool, secrets.token_hex())
    except NoRoadError:
        raise play.PlayError(
            gettext("This site has no opponents or no starting decks for this game.")
        ) from None
    versions = Card.objects.filter(slug__in=pool).values_list("slug", "published")
    return {"road_document": msgspec.to_builtins(road), "pins": {slug: str(key) for slug, key in versions}}


def _create(user_id: int, game: str, difficulty: int, **fields: Any) -> Journey:
    if Journey.objects.of(user_id).under_way().count() >= MOST_UNDER_WAY:
        message = gettext(
            "You have reached the limit of %(limit)d journeys under way. Finish or give up one."
        )
        raise play.PlayError(message % {"limit": MOST_UNDER_WAY})
    return Journey.objects.create(user_id=user_id, game=game, difficulty=difficulty, **fields)


def _start_game(journey: Journey, adds_randomness: bool) -> Game:
    met = rules.ahead(journey.road, journey.run)
    entrants = [
        play.Entrant(journey.run.deck, _DECK_NAME, journey.user_id, adds_randomness=adds_randomness),
        character_entrant(met.opponent, met.level, in_play=list(met.in_play), behind=met.behind),
    ]
    pins = {card: journey.pins[card] for each in entrants for card in (*each.deck, *each.in_play)}
    mode = DAILY_JOURNEY if journey.day else JOURNEY
    game = play.create_game(journey.game, entrants, mode=mode, listed=False, cards=pins)
    Leg.objects.create(journey=journey, game=game)
    return game


def _lock(journey_id: str, user_id: int | None) -> Journey:
    lock_user(user_id)
    if not (journey := Journey.objects.of(user_id).select_for_update().filter(pk=journey_id).first()):
        raise no_such_journey()
    return journey
