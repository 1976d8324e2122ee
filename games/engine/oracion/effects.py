"""Rows that resolve once, and Creatures leaving the Arena, which sets off more of them."""

from collections.abc import Callable, Sequence

from games.engine.card import Card, take_last
from games.engine.events import Event, OracionEventKind
from games.engine.oracion.conditions import type_of
from games.engine.oracion.standing import LASTING_EFFECTS, effect_of, effects_on, in_play
from games.engine.oracion.state import Effect, Player, Table

_IS_ENEMY = {
    **dict.fromkeys(("enemy-creature", "enemy-player", "enemy-tool"), True),
    **dict.fromkeys(("own-creature", "next-creature", "own-player"), False),
    **dict.fromkeys(("last-creature", "last-action", "last-tool"), False),
}


def trigger(table: Table, player: Player, when: str) -> None:
    """Resolve the rows with this trigger of all the player's cards in play."""
    for card in in_play(player):
        if when in card.rows:
            resolve_rows(table, player, card, when)


def resolve_rows(table: Table, player: Player, card: Card, when: str) -> None:
    """One by one, so that each row sees what those before it did."""
    opponent = table.players[1 - player.seat]
    for row in card.rows[when]:
        if effect := effect_of(card, row, player, opponent):
            _resolve(table, player, effect)


def draw(table: Table, player: Player, count: int, cause: str | None = None) -> None:
    """O6: drawing from an empty deck does nothing."""
    while count > 0 and player.deck:
        card = player.deck.pop(0)
        player.hand.append(card)
        table.events.append(Event("draw", player.seat, cause=cause, secret=card.id))
        count -= 1


def retire(table: Table, player: Player) -> None:
    """O10: retiring is not dying."""
    farewell = _last_words(player, table.opponent(player), "retire")
    table.events.append(Event("retire", player.seat, _leave_arena(player)))
    for effect in farewell:
        _resolve(table, player, effect)


def kill(table: Table, victims: Sequence[Player], cause: str | None = None) -> None:
    """These players' Creatures die together, so each is judged with the other still there."""
    dying = []
    for player in victims:
        if not player.creature:
            continue
        opponent = table.opponent(player)
        causes = {}
        for effect in effects_on(player, opponent):
            causes[effect.row.do] = effect.cause.id
        if saviour := causes.get("prevent-death"):
            table.events.append(Event("survive", player.seat, player.creature.card.id, cause=saviour))
        else:
            dying.append((player, "uncounted-death" not in causes, _last_words(player, opponent, "death")))
    for player, counted, _ in dying:
        player.deaths += counted
        table.events.append(Event("death", player.seat, _leave_arena(player), int(counted), cause))
    for player, _, last_words in dying:
        for effect in last_words:
            _resolve(table, player, effect)


def _leave_arena(player: Player) -> str:
    """O16 and O17: the whole stack goes to the discard pile, with its Tools."""
    creature, player.creature = player.creature, None
    assert creature
    player.discard += creature.tools
    if creature.under:
        player.discard.append(creature.under)
    player.discard.append(creature.card)
    return creature.card.id


def _last_words(player: Player, opponent: Player, when: str) -> list[Effect]:
    """Settled before the Creature leaves, to be resolved after."""
    effects = []
    for card in in_play(player):
        for row in card.rows.get(when, ()):
            if effect := effect_of(card, row, player, opponent):
                effects.append(effect)
    return effects


def _resolve(table: Table, owner: Player, effect: Effect) -> None:
    target = table.opponent(owner) if _IS_ENEMY[effect.row.target] else owner
    _EFFECTS[effect.row.do](table, target, effect)


def _for_a_round(table: Table, player: Player, effect: Effect) -> None:
    """O14."""
    row = effect.row
    later = row.target == "next-creature"
    (player.next_round if later else player.this_round).append(effect)
    kind: OracionEventKind = "next-round" if later else "this-round"
    table.events.append(Event(kind, player.seat, amount=effect.amount, cause=effect.cause.id, word=row.do))


def _draw(table: Table, player: Player, effect: Effect) -> None:
    draw(table, player, effect.amount, effect.cause.id)


def _discard(table: Table, player: Player, effect: Effect) -> None:
    for card in player.hand[: effect.amount]:
        player.discard.append(card)
        table.events.append(Event("discard", player.seat, card.id, cause=effect.cause.id))
    del player.hand[: effect.amount]


def _undo_death(table: Table, player: Player, effect: Effect) -> None:
    if undone := min(effect.amount, player.deaths):
        player.deaths -= undone
        table.events.append(Event("undo-death", player.seat, amount=undone, cause=effect.cause.id))


def _take_back(table: Table, player: Player, effect: Effect) -> None:
    if card := take_last(player.discard, effect.row.target.removeprefix("last-")):
        player.returning.append(card)
        table.events.append(Event("take-back", player.seat, card.id, cause=effect.cause.id))


def _destroy(table: Table, player: Player, effect: Effect) -> None:
    if effect.row.target == "enemy-creature":
        if effect.row.element in (None, type_of(player)):
            kill(table, [player], effect.cause.id)
    elif player.creature and player.creature.tools:
        tool = player.creature.tools.pop()
        player.discard.append(tool)
        table.events.append(Event("destroy-tool", player.seat, tool.id, cause=effect.cause.id))


_EFFECTS: dict[str, Callable[[Table, Player, Effect], None]] = {
    **dict.fromkeys(LASTING_EFFECTS, _for_a_round),
    "draw": _draw,
    "discard": _discard,
    "undo-death": _undo_death,
    "take-back": _take_back,
    "destroy": _destroy,
}
