"""What O22 and A23 hide, worked out from the rulebooks and not by the views that are under test."""

import copy
import json
import re
from itertools import count

from msgspec.structs import replace

from cards import catalogue
from cards.models import Card
from cards.sets import shipped_cards
from cards.spec.card import Words
from games.models import Game, Move, Seat
from games.play.history import moves_of
from oracion_site.web.ids import unguessable_id
from tests.games.sitting import starter

_ALWAYS_HIDDEN = ("deck", "deck_list")
_OWNERS_ONLY = ("hand", "drawn", "ohr", "cabal")
_MARK = re.compile(r"zqmark\d+x", re.IGNORECASE)  # Too long to turn up in a random token.

_marks = count()


def disguised(position, viewer, pick):
    """The stored position, with `pick(card)` in place of each card that the viewer's seat may not see."""
    table = json.loads(position)
    for player in table["players"]:
        own = player["seat"] == viewer
        for zone in _ALWAYS_HIDDEN + (() if own else _OWNERS_ONLY):
            if cards := player.get(zone):
                player[zone] = list(map(pick, cards)) if isinstance(cards, list) else pick(cards)
        for held in () if own else filter(None, [player.get("creature"), *player.get("field", ())]):
            if held.get("face_down") or (held.get("threat") and not held["exposed"]):
                held["card"] = pick(held["card"])
                if "stand_in" in held:
                    held["stand_in"] = not held["stand_in"]
    return json.dumps(table)


def twin(game, viewer, random, candidates=None):
    """A second game between the same people, which differs in all that is hidden from that seat."""
    published = Card.objects.playable().filter(game=game.kind).values_list("slug", "published")
    versions = {slug: str(version) for slug, version in published} | game.cards

    def pick(card):
        return random.choice([other for other in candidates or sorted(versions) if other != card])

    def events(stored):
        told = json.loads(stored)
        for event in told:
            if "secret" in event and event["seat"] != viewer:
                event["secret"] = pick(event["secret"])
        return json.dumps(told)

    other = _copy(
        game,
        id=unguessable_id(),
        invitation=unguessable_id(),
        cards=versions,
        position=disguised(game.position, viewer, pick),
        recent=list(map(events, game.recent)),
    )
    other.save(force_insert=True)
    Game.objects.filter(pk=other.pk).update(created_at=game.created_at)
    seats = [_copy(seat, id=None, game=other) for seat in game.seats.all()]
    for seat in seats:
        if seat.index != viewer:
            seat.deck, seat.deck_names = sorted(map(pick, seat.deck)), {"en": "Another deck"}
    Seat.objects.bulk_create(seats)
    Move.objects.bulk_create(
        _copy(
            move,
            id=None,
            game=other,
            move=move.move if move.seat == viewer else "?",
            events=events(move.events),
            position=disguised(move.position, viewer, pick),
            draws="[]",
        )
        for move in game.moves.all()
    )
    return other


def _copy(row, **changes):
    row = copy.copy(row)
    for name, value in changes.items():
        setattr(row, name, value)
    return row


def comparable(text, game_id):
    """Without what differs between any two responses."""
    text = re.sub(r'(name="csrfmiddlewaretoken" value|data-now)="[^"]*"', "", text)
    return text.replace(game_id, "")


def marked_deck(kind, index):
    """A starter deck in which each copy is a card of its own, with an id and a name like no other word."""
    originals = shipped_cards(kind)
    entries = [
        replace(originals[card], id=f"zqmark{number}x", name=Words(f"ZQMARK{number}X"))
        for card, number in zip(starter(kind, index), _marks, strict=False)
    ]
    catalogue.store_all(entries)
    catalogue.publish_all(entry.id for entry in entries)
    return sorted(entry.id for entry in entries)


def marks_in(text):
    return {mark.lower() for mark in _MARK.findall(text)}


def ever_seen(game, viewer):
    """The marked cards that have lain open to that seat, up to each move."""
    seen, by_move = set(), []
    for move in moves_of(game.pk):
        seen = seen | marks_in(disguised(move.position, viewer, lambda card: "?"))
        by_move.append(seen)
    return by_move
