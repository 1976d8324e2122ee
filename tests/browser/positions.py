"""Renders every position of whole seeded games, in the server's shell."""

from itertools import islice
from random import Random

from django.conf import settings
from django.db import transaction

from games import play
from games.lessons import LESSONS
from games.lessons.script import PUPIL
from games.models import Game
from games.modes import LESSON
from games.play.snapshot import read_snapshot
from games.tables import push_for
from tests.games.crowded import crowd
from tests.games.sitting import make_move, new_user, start_game, starter

LANGUAGES = [code for code, _ in settings.LANGUAGES]


def _tables(game, name, seats, languages=LANGUAGES):
    snapshot = read_snapshot(game.pk)
    return [
        {
            "name": f"{name}, move {snapshot.move_count}, seat {seat}, {language}",
            "language": language,
            "html": push_for(snapshot, seat, language).partition('<ol id="log">')[0],
        }
        for seat in seats
        for language in languages
    ]


def _played_at_random(game, name, people):
    """Yields each position as the people to move see it, and now and then as those who wait or watch do.

    The languages take turns, since a game asks each of its questions many times.
    """
    random = Random(0)
    while game.status == Game.Status.PLAYING:
        movers = [seat for seat in people if seat in game.to_move]
        language = LANGUAGES[game.move_count % len(LANGUAGES)]
        yield from _tables(game, name, movers if game.move_count % 10 else [*people, None], [language])
        make_move(game, random)
    yield from _tables(game, name, [*people, None])


def real_games(kind):
    people = [new_user("Maximiliana_Wolkenstein"), new_user("Bartholomew_Winterbottom")]
    yield from _played_at_random(start_game(kind, people, clock="10+10"), "two people", [0, 1])
    # Against the computer only the buttons beside the prompt differ, so the opening is enough.
    practice = start_game(kind, [people[0], "normal"], seed=1)
    yield from islice(_played_at_random(practice, "the computer", [0]), 15)
    later_decks = starter(kind, 6), starter(kind, 9)  # These have modes, prices and abilities to activate.
    yield from _played_at_random(start_game(kind, people, later_decks), "the second set", [0, 1])
    yield from _tables(crowd(start_game(kind, people, clock="3d").pk), "crowded", [0, 1, None])


def games_of_four(kind):
    people = [
        new_user(f"{name}_Wolkenstein") for name in ("Maximiliana", "Bartholomew", "Wilhelmina", "Augustin")
    ]
    for count in 4, 3:
        decks = [starter(kind, index) for index in range(count)]
        game = start_game(kind, people[:count], decks, clock="10+10")
        yield from _played_at_random(game, f"{count} people", [0, 1])


def guided_game(kind):
    """Yields each position that has advice, and one in which the computer moves."""
    pupil, lesson = new_user(), LESSONS[kind]
    game = start_game(kind, [pupil, "normal"], [sorted(deck) for deck in lesson.decks], mode=LESSON)
    for step in lesson.steps:
        if step.seat == PUPIL or game.move_count == 1:
            yield from _tables(game, "lesson", [0])
        seat = game.seats.get(index=step.seat)
        if seat.computer:
            play.make_computer_move(game.pk, seat.index, step.move, seat.moves_made)
        else:
            play.make_move(game.pk, pupil.pk, step.move, seat.moves_made)
    yield from _tables(game, "lesson", [0])


@transaction.atomic
def render(games, kind):
    """Nothing is committed, or the server's computer player would join in."""
    tables = list(games(kind))
    transaction.set_rollback(True)
    return tables
