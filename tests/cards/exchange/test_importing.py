import json

import pytest
from django.db import connection

from cards.exchange.importing import apply_import
from cards.exchange.rows import CardFileError
from cards.models import Card, CardSet, CardVersion
from tests.cards.exchange.helpers import imported, planned
from tests.cards.samples import FOX, GUARD, drafted, published, stored

pytestmark = pytest.mark.django_db


def places(extension, data):
    with pytest.raises(CardFileError) as refusal:
        imported(extension, data)
    return [(fault.place, fault.column) for fault in refusal.value.faults]


def test_a_bare_card_becomes_a_draft_in_its_games_shipped_set():
    card = {
        "id": "oak",
        "kind": "creature",
        "element": "leaf",
        "dice": "d6 + D10",
        "name": "Oak",
        "traits": [],
    }
    imported("json", json.dumps(card))
    oak = Card.objects.get()
    assert (oak.status, oak.game, oak.card_set.game) == ("draft", "oracion", "oracion")
    assert oak.newest.dice == "1d10+1d6"


def test_a_missing_column_keeps_its_value_and_an_empty_cell_clears_it():
    published(FOX)
    imported("csv", "id,status,dice,name_fr\ntest-fox,published,1d20,\n")
    card = stored(FOX).published.spec
    assert (card.dice, card.name.fr, card.name.cs, card.abilities) == ("1d20", "", FOX.name.cs, FOX.abilities)


def test_without_a_status_players_keep_what_they_have():
    published(FOX)
    imported("csv", "id,dice\ntest-fox,1d20\n")
    assert (stored(FOX).published.spec, stored(FOX).latest.spec.dice) == (FOX, "1d20")


def test_a_change_of_status_alone_keeps_the_draft():
    published(FOX)
    drafted(FOX, dice="1d6")
    for status in ("retired", "published"):
        imported("csv", f"id,status\ntest-fox,{status}\n")
        card = stored(FOX)
        assert (card.status, card.published.spec, card.latest.spec.dice) == (status, FOX, "1d6")


def test_a_draft_in_the_file_stays_on_top_of_a_changed_card():
    published(FOX)
    drafted(FOX, dice="1d6")
    imported("csv", "id,status,dice\ntest-fox,draft,1d6\ntest-fox,published,1d20\n")
    assert (stored(FOX).published.spec.dice, stored(FOX).latest.spec.dice) == ("1d20", "1d6")


def test_the_preview_says_when_a_draft_would_be_replaced():
    published(FOX)
    drafted(FOX, dice="1d6")
    (change,) = planned("csv", "id,status,dice\ntest-fox,published,1d20\n").changes
    assert "in place of its draft" in change.summary


def test_every_fault_is_named_by_row_and_column_and_nothing_is_imported():
    published(FOX)
    published(GUARD)
    rows = [
        "id,status,game,kind,name,element,dice,life,ability_3_when,picture,upload,set",
        "sound,,,creature,Sound,leaf,1d6",
        "d7,,,creature,Bad,leaf,1d7",
        "",
        "test-guard,,amber,ally,Guard,cup,,2.5",
        "gap,,,creature,Gap,leaf,1d6,,arrive",
        "sound,,,creature,Again,leaf,1d6",
        "test-fox,,amber,ally,Fox,cup",
        "live,live,,creature,Live,leaf,1d6",
        ",,,creature,No id,leaf,1d6",
        "art,,,creature,Art,leaf,1d6,,,wolff,../../secret",
        "lost,,,creature,Lost,leaf,1d6,,,,,test-depths",
        "unset,,,creature,Unset,leaf,1d6,,,,,nowhere",
    ]
    assert places("csv", "\n".join(rows)) == [
        ("Row 3", "dice"),
        ("Row 5", "life"),
        ("Row 6", "ability_3_when"),
        ("Row 7", "id"),
        ("Row 8", "game"),
        ("Row 9", "status"),
        ("Row 10", "id"),
        ("Row 11", "picture"),
        ("Row 11", "upload"),
        ("Row 12", "set"),
        ("Row 13", "set"),
    ]
    assert (CardVersion.objects.count(), CardSet.objects.count()) == (2, 2)


def test_rows_must_agree_on_a_sets_name():
    published(FOX)
    published(FOX, id="vixen")
    assert places("csv", "id,set_name_en\ntest-fox,Woods\nvixen,Glade\n") == [("Row 3", "set_name_en")]


def test_a_failure_half_way_leaves_nothing_behind(monkeypatch):
    def fail(*args):
        raise OSError("disk full")

    monkeypatch.setattr("cards.models.CardVersion.objects.bulk_create", fail)
    with pytest.raises(OSError, match="disk full"):
        imported("csv", "id,status,kind,name,element,dice\noak,published,creature,Oak,leaf,1d6\n")
    assert not Card.objects.exists()
    assert not CardSet.objects.exists()


def test_h25_an_import_prepares_its_cards_before_it_takes_the_write_lock(monkeypatch):
    outside, depths = len(connection.atomic_blocks), []
    monkeypatch.setattr(
        "cards.catalogue.fold", lambda text: depths.append(len(connection.atomic_blocks)) or text
    )
    imported("csv", "id,status,kind,name,element,dice\noak,published,creature,Oak,leaf,1d6\n")
    assert depths == [outside]


def test_a_plan_is_not_applied_to_a_catalogue_that_has_changed():
    published(FOX)
    plan = planned("csv", "id,status,dice\ntest-fox,published,1d20\n")
    drafted(FOX, dice="1d6")
    with pytest.raises(CardFileError, match="was changed"):
        apply_import(plan)
    assert stored(FOX).newest.dice == "1d6"


def test_retiring_a_draft_does_not_show_it_to_players():
    drafted(FOX)
    imported("csv", "id,status\ntest-fox,retired\n")
    assert (stored(FOX).status, stored(FOX).published) == ("retired", None)


def test_the_preview_names_the_columns_that_it_ignores():
    published(FOX)
    assert planned("csv", "id,dice,Remarks,Old dice\ntest-fox,1d6,weaker,1d20\n").notes == [
        "The column “Old dice” is no part of a card, and is ignored.",
        "The column “Remarks” is no part of a card, and is ignored.",
    ]


def test_checking_stops_after_a_hundred_faults():
    assert len(places("csv", "id,name\n" + ",Nameless\n" * 500)) == 101
