"""What designers most want to say can be entered in the form, and survives every kind of file."""

from pathlib import Path

import msgspec
import pytest
from msgspec.structs import asdict, replace

import tests
from cards.exchange.files import FILE_KINDS
from cards.models import Card, CardVersion
from games.engine.scenario import Scenario
from tests.cards.admin.helpers import as_shown, errors, form_data, soup, url
from tests.cards.exchange.helpers import exported, imported
from tests.cards.samples import FOX, GUARD, published, stored


@pytest.fixture(params=[FOX, GUARD], ids=lambda sample: sample.game)
def entries(request):
    path = Path(tests.__file__).parent / "scenarios" / f"{request.param.game}-words" / "mechanics.json"
    scenarios = msgspec.json.decode(path.read_bytes(), type=list[Scenario])
    return {card.id: replace(request.param, **asdict(card)) for each in scenarios for card in each.cards}


@pytest.mark.slow
def test_each_can_be_entered_and_saved_again_as_the_form_shows_it(editor, entries):
    for entry in entries.values():
        response = editor.post(url("card_add"), form_data(entry))
        assert response.status_code == 302, errors(soup(response))
        address = url("card_change", stored(entry).pk)
        assert editor.post(address, as_shown(soup(editor.get(address)))).status_code == 302
        assert stored(entry).latest.spec == entry


@pytest.mark.parametrize("extension", FILE_KINDS)
def test_each_survives_a_round_trip(db, entries, extension):
    for entry in entries.values():
        published(entry)
    data = exported(extension)
    for model in (CardVersion, Card):
        model.objects.all().delete()
    imported(extension, data)
    assert {card.slug: card.published.spec for card in Card.objects.all()} == entries
