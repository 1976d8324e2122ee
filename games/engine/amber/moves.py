"""What a player may do, and doing it."""

from games.engine.amber.standing import keywords_of, places
from games.engine.amber.state import Evolution, Place, Player, Source, Table
from games.engine.amber.targets import CHOICES
from games.engine.amber.triggers import prepare, remove_the_destroyed, resolve
from games.engine.amber.turns import run_on
from games.engine.card import Card, take
from games.engine.chance import Chance
from games.engine.events import Event
from games.engine.protocol import SEAT_NAMES, refusal

_VERBS = ("play", "ohr", "cabal", "discard", "end")


def legal_moves(table: Table, seat: int) -> list[str]:
    if seat != table.turn or table.outcome:
        return []
    player = table.players[seat]
    if player.drawn:
        return _moves_with(table, player, player.drawn)
    moves = []
    for card in dict.fromkeys(player.cabal):
        moves += _moves_with(table, player, card)
    moves.append("end")
    return moves


def apply(table: Table, seat: int, move: str, chance: Chance) -> list[Event]:
    player = table.players[table.turn]
    if move == "end" and seat == table.turn and table.step == "cabal":
        run_on(table, chance, ended=True)
    elif move in legal_moves(table, seat):
        make_move(table, player, move)
        run_on(table, chance)
    else:
        raise refusal(move, _VERBS)
    return table.take_events()


def make_move(table: Table, player: Player, move: str) -> None:
    """Deal with one card, by a legal move, without what follows from it."""
    words = move.split(" ")
    verb, card, player.drawn = words[0], player.drawn or take(player.cabal, words[1]), None
    if verb == "ohr" or verb == "cabal":
        (player.ohr if verb == "ohr" else player.cabal).append(card)
        table.events.append(Event("ohr" if verb == "ohr" else "cabal", player.seat, secret=card.id))
    elif verb == "discard":
        player.graveyard.append(card)
        table.events.append(Event("discard", player.seat, card.id))
    elif card.kind == "ally":
        table.events.append(Event("threat", player.seat, place=len(player.field), secret=card.id))
        player.field.append(Place(card, player.seat))
    else:
        _play(table, player, card, _find(table, words[2]) if len(words) > 2 else None)
    if "life" in table.texts.standing:  # Even a card that only changes a count may change an Ally's life.
        remove_the_destroyed(table)


def _moves_with(table: Table, player: Player, card: Card) -> list[str]:
    """A10 to A14. A card in the Cabal is played as if just drawn, but may simply stay (A15)."""
    if card.cost > len(player.ohr):
        moves = [f"ohr {card.id}"]
    elif card.kind == "ally":
        moves = [f"play {card.id}"] if len(player.field) < places(table, player) else []
    elif plays := _plays(table, player, card):
        return plays
    else:
        moves = [f"ohr {card.id}", f"discard {card.id}"]
    if player.drawn and not player.cabal_is_full:
        moves.insert(1, f"cabal {card.id}")
    return moves or ([f"discard {card.id}"] if player.drawn else [])


def _plays(table: Table, player: Player, card: Card) -> list[str]:
    """The ways to play an Event, Artefact or Evolution. There are none if it finds no target."""
    opponent, source = table.opponent(player), Source(card, player)
    if card.kind == "evolution":
        return _plays_on(table, source, (opponent if card.spec.attach == "enemy" else player).field)
    rows = card.rows.get("play", ())
    for row in rows:
        if row.target == "enemy-artefact":
            side = SEAT_NAMES[opponent.seat]
            return [f"play {card.id} {side}:{artefact.id}" for artefact in dict.fromkeys(opponent.artefacts)]
        if row.target in CHOICES:
            return _plays_on(table, source, CHOICES[row.target](table, source))
    if card.kind == "artefact" or any(prepare(table, source, row) for row in rows):
        return [f"play {card.id}"]
    return []


def _plays_on(table: Table, source: Source, candidates: list[Place]) -> list[str]:
    return [
        f"play {source.card.id} {SEAT_NAMES[place.seat]}{table.index_of(place) + 1}"
        for place in candidates
        if place.seat == source.owner.seat or place.threat or "untargetable" not in keywords_of(table, place)
    ]


def _find(table: Table, target: str) -> Place | Card:
    side = table.players[SEAT_NAMES.index(target[0])]
    if target[1] == ":":
        return next(card for card in side.artefacts if card.id == target[2:])
    return side.field[int(target[1:]) - 1]


def _play(table: Table, player: Player, card: Card, chosen: Place | Card | None) -> None:
    host = chosen if card.kind == "evolution" and isinstance(chosen, Place) else None
    table.events.append(Event("play", player.seat, card.id))
    if host:
        host.evolutions += (Evolution(card, player.seat),)
        table.events.append(
            Event("attach", host.seat, host.public_id, cause=card.id, place=table.index_of(host))
        )
    elif card.kind == "artefact":
        player.artefacts.append(card)
    if card.kind != "event":
        table.add_text(Source(card, player, host))
    resolve(table, Source(card, player, host, chosen), "play")
    if card.kind == "event":
        player.graveyard.append(card)
    remove_the_destroyed(table)
