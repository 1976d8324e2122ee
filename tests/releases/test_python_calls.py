"""Calls of release 1.0.0 that the site itself no longer makes, or makes in another way."""

from django.template import RequestContext, Template, engines

from cards.sets import shipped_cards
from cards.spec.card import CardSpec
from cards.spec.deck_list import CardNames
from games.engine.amber.state import Place, Player
from games.engine.card import Card, take_last
from games.models import Mute
from games.play.snapshot import read_snapshot
from tests.games.sitting import start_game, users_of


def test_take_last():
    first, tool, last = (Card(CardSpec(id="card", kind=kind)) for kind in ("action", "tool", "action"))
    pile = [first, last, tool]
    assert (take_last(pile, "action"), take_last(pile, "building"), pile) == (last, None, [first, tool])


def test_ally_at():
    card = Card(CardSpec(id="card", kind="ally"))
    player = Player(0, (), [], field=[ally := Place(card, 0, threat=False), Place(card, 0)])
    assert [player.ally_at(index) for index in (-1, 0, 1, 2)] == [None, ally, None, None]


def test_card_names():
    names = CardNames(shipped_cards("oracion").values())
    assert names.closest("Soap Buble", 80) == ("soap-bubble", "Soap Bubble", 99)
    assert names.closest("Soap Buble", 100) is None
    assert names.overlapping("A shiny Soap Bubble").card == "soap-bubble"


def test_the_chats_template_tags(shipped, rf):
    game, request = start_game(), rf.get("/")
    request.user = users_of(game)[0]
    Mute.objects.create(game=game, user=request.user)
    template = Template(
        "{% load chat %}{% chat_of game=game as chat %}"
        "{{ game|has_chat }} {{ chat.as_player }} {{ chat.ears.muted }} {% spectators_of game %}"
    )
    assert template.render(RequestContext(request, {"game": read_snapshot(game.pk)})) == "True True True 0"


def test_the_template_tags_of_cards_and_rules():
    cards, rules = (engines["django"].engine.template_libraries[name] for name in ("cards", "rules"))
    assert {"card_face", "card_back", "card_glossary", "die", "symbol"} <= set(cards.tags)
    assert "label" in cards.filters
    assert {"rule", "ruling"} <= set(rules.tags)
