"""Tables as full as they get, with the cards whose names are longest."""

from cards.models import Card
from games.engine.amber.state import Evolution, Place
from games.engine.oracion.state import Creature
from games.engine.storage import dump
from games.models import Game
from games.play.pinned import pinned


def crowd(game_id):
    """Seat 0 is then to move."""
    game = Game.objects.get(pk=game_id)
    published = Card.objects.playable().filter(game=game.kind).values_list("slug", "published")
    game.cards = {slug: str(version) for slug, version in published}
    cards = pinned(game.cards.values())
    table = cards.table(game.kind, game.position)
    ranked = sorted(cards.cards.values(), key=lambda card: (-_longest_name(card), card.id))
    {"oracion": _crowd_oracion, "amber": _crowd_amber}[game.kind](table, ranked)
    game.position, game.to_move, game.version = dump(table), [0], game.version + 1
    game.save()
    return game


def _longest_name(card):
    return max(len(card.spec.name.in_language(language)) for language in ("en", "cs", "fr"))


def _of(kind, cards):
    return [card for card in cards if card.kind == kind]


def _crowd_oracion(table, cards):
    table.step, table.turn, table.passes = "main", 0, 0
    for player in table.players:
        first, under = _of("creature", cards)[player.seat :: 2][:2]
        player.creature = Creature(first, face_down=False, under=under, tools=_of("tool", cards)[:5])
        player.hand = _of("action", cards)[:7] + _of("creature", cards)[:3] + _of("building", cards)[:2]
        player.buildings, player.discard, player.deaths = _of("building", cards)[:4], cards[:18], 3


def _crowd_amber(table, cards):
    table.step, table.turn = "cabal", 0
    aimed = [
        card
        for card in _of("event", cards)
        if any(row.target == "enemy-ally" for row in card.rows.get("play", ()))
    ]
    for player in table.players:
        evolutions = tuple(Evolution(card, player.seat) for card in _of("evolution", cards)[:3])
        allies = _of("ally", cards)[player.seat :: 2][:5]
        player.field = [
            Place(
                card, player.seat, threat=index == 4, poisoned=index == 1, evolutions=evolutions[index % 3 :]
            )
            for index, card in enumerate(allies)
        ]
        player.drawn, player.cabal, player.artefacts = None, aimed[:2], _of("artefact", cards)[:4]
        player.ohr, player.graveyard = cards[:10], cards[:18]
