"""Tools and Buildings that are used up."""

from collections.abc import Iterable

from games.engine.card import Card
from games.engine.events import Event
from games.engine.oracion.standing import in_play
from games.engine.oracion.state import Effect, Player, Table, Uses

WARDS = ("prevent-death", "uncounted-death")  # These are used by a death, and not by a duel.


def is_limited(effect: Effect) -> bool:
    """Whether the effect costs a use when it matters. A triggered one paid when it resolved."""
    return effect.row.uses is not None and effect.row.when == "always"


def may_have_ward(player: Player) -> bool:
    """A quick look, which reads no condition. Only a player's own cards give wards."""
    for effect in player.this_round:
        if effect.row.do in WARDS:
            return True
    for card in in_play(player):
        for row in card.rows.get("always", ()):
            if row.do in WARDS:
                return True
    return False


def ward_among(effects: Iterable[Effect]) -> Effect | None:
    """What spares a Creature, or else its owner. One that costs no use is taken first."""
    found = None
    for effect in effects:
        if effect.row.do in WARDS and (found is None or _rank(effect) < _rank(found)):
            found = effect
    return found


def _rank(ward: Effect) -> tuple[int, bool]:
    return WARDS.index(ward.row.do), is_limited(ward)


def spend_uses(table: Table, effects: Iterable[Effect]) -> None:
    """Each effect takes one use from another copy of its card, the oldest first."""
    due = [(effect.owner, effect.cause) for effect in effects]
    for player in table.by_initiative():
        remaining = []
        for uses in player.uses:
            if (player.seat, uses.card) not in due:
                remaining.append(uses)
                continue
            due.remove((player.seat, uses.card))
            if uses.left > 1:
                remaining.append(Uses(uses.card, uses.left - 1))
            else:
                _use_up(table, player, uses.card)
        player.uses = tuple(remaining)


def forget_uses(player: Player, card: Card) -> None:
    """Call this when the newest copy of a card leaves play in some other way."""
    for index in reversed(range(len(player.uses))):
        if player.uses[index].card is card:
            player.uses = player.uses[:index] + player.uses[index + 1 :]
            return


def _use_up(table: Table, player: Player, card: Card) -> None:
    zone_of(player, card.kind).remove(card)
    player.discard.append(card)
    table.events.append(Event("used-up", player.seat, card.id, word=card.kind))


def zone_of(player: Player, kind: str) -> list[Card]:
    """The player's Buildings, or the Tools of their Creature."""
    if kind == "building":
        return player.buildings
    return player.creature.tools if player.creature else []
