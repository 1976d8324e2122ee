"""Several threads at once, and steps that are cut off."""

from functools import partial

import pytest

from games import play
from games.models import Game
from games.tournaments import matches, organising, progress
from tests.games.sitting import users_of
from tests.games.together import at_once
from tests.games.tournaments.evening import Evening, attend

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("shipped")]


def test_results_count_once_and_a_round_is_paired_once():
    evening = Evening(6, pace="organiser")
    for number in (0, 1):
        assert at_once(*[partial(organising.start, evening.pk, number)] * 3) == [None] * 3
        games = evening.games
        assert (evening.stored.round, len(games), Game.objects.count()) == (number + 1, 3, 3 * number + 3)
        conceding = [partial(play.concede, game.pk, user.pk) for game in games for user in users_of(game)]
        answers = at_once(*conceding, partial(progress.attend, evening.pk))
        assert not [answer for answer in answers if isinstance(answer, Exception)]
        assert sum(evening.points().values()) == 3 * number + 3


def test_cancelling_while_games_end_leaves_none_running():
    evening = Evening(6, best_of=3).start()
    conceding = [partial(play.concede, game.pk, users_of(game)[0].pk) for game in evening.games]
    answers = at_once(
        *conceding, partial(organising.cancel, evening.pk), partial(progress.attend, evening.pk)
    )
    attend()
    assert not [answer for answer in answers if isinstance(answer, Exception)]
    assert not Game.objects.unfinished().exists()


def test_a_round_whose_start_was_cut_off_is_finished_when_the_lease_ends(time, monkeypatch):
    evening, play_on = Evening(6), matches.play_on

    def die_at_the_second(tournament, match):
        play_on(tournament, match)
        assert match.table == 1

    with monkeypatch.context() as patch, pytest.raises(AssertionError):  # noqa: PT012
        patch.setattr(matches, "play_on", die_at_the_second)
        organising.start(evening.pk)
    attend()
    assert Game.objects.count() == 1
    time.passes(seconds=10)
    attend()
    assert (Game.objects.count(), evening.stored.matches.count()) == (3, 3)
