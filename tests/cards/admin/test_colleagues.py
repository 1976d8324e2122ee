"""Two editors who work on one card at the same moment."""

from contextlib import suppress
from functools import partial
from threading import Barrier, BrokenBarrierError

import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client

from cards import catalogue
from cards.admin import publishing
from cards.models import Card
from tests.cards.admin.helpers import act, form_data, notices, url
from tests.cards.samples import FOX, GUARD, drafted, stored
from tests.games.together import at_once


def hold_up(monkeypatch, owner, name):
    """Make a call wait for a second thread's, for long enough that only a lock keeps the two apart."""
    barrier, function = Barrier(2), getattr(owner, name)

    def held_up(*args):
        with suppress(BrokenBarrierError):
            barrier.wait(1)
        return function(*args)

    monkeypatch.setattr(owner, name, held_up)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("is_new", "reason"), [(False, "while you were editing"), (True, "has the id")])
def test_h19_of_two_saves_at_once_the_second_is_told_of_the_first(editor, monkeypatch, is_new, reason):
    address = url("card_add") if is_new else url("card_change", drafted(FOX).pk)
    colleague = Client()
    colleague.cookies = editor.cookies
    hold_up(monkeypatch, catalogue, "store")
    answers = at_once(
        partial(editor.post, address, form_data(FOX, game=FOX.game, based_on=1, dice="1d6")),
        partial(colleague.post, address, form_data(FOX, game=FOX.game, based_on=1, dice="2d6")),
    )
    refused, saved = sorted(answers, key=lambda answer: answer.status_code)
    assert (refused.status_code, saved.status_code) == (200, 302)
    assert reason in refused.text
    assert stored(FOX).latest.number == (1 if is_new else 2)


@pytest.mark.django_db(transaction=True)
def test_two_versions_that_are_stored_at_once_follow_each_other(monkeypatch):
    drafted(FOX)
    hold_up(monkeypatch, catalogue.Revision, "save")
    cards = at_once(*(partial(drafted, FOX, dice=dice) for dice in ("1d6", "2d6")))
    assert sorted(card.latest.number for card in cards) == [2, 3]


def test_publishing_many_names_a_card_that_was_saved_meanwhile_and_does_not_count_it(editor, monkeypatch):
    def save_meanwhile(published):
        drafted(FOX, dice="1d6")
        return []

    cards = drafted(FOX), drafted(GUARD)
    monkeypatch.setattr(publishing, "consequences", save_meanwhile)
    told = notices(act(editor, "publish_selected", *cards))
    assert told == "Published 1 card. Not published, since a newer draft was just saved: Test Fox."
    assert (Card.objects.playable().get(), LogEntry.objects.get().get_edited_object()) == (cards[1],) * 2
