"""Rows that resolve once, and Creatures leaving the Arena, which sets off more of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from games.engine.card import Card, take_last
from games.engine.events import Event
from games.engine.oracion.conditions import amount_of, holds, type_of
from games.engine.oracion.standing import cards_with, effects_on
from games.engine.oracion.state import Effect, Player, Table


def trigger(table: Table, player: Player, when: str, cards: Sequence[Card] | None = None) -> None:
    """Resolve the rows with this trigger: of the given cards, or else of all the player's in play."""
    if cards is None:
        cards = cards_with(when, player, table.opponent(player))
    if cards:
        _resolve(table, player, _due(table, player, when, cards))


def draw(table: Table, player: Player, count: int, cause: str | None = None) -> None:
    """O6: drawing from an empty deck does nothing."""
    for card in player.deck[:count]:
        player.hand.append(card)
        table.events.append(Event("draw", player.seat, cause=cause, secret=card.id))
    del player.deck[:count]


def retire(table: Table, player: Player) -> None:
    """O10: retiring is not dying."""
    farewell = _last_words(table, player, "retire")
    table.events.append(Event("retire", player.seat, _leave_arena(player)))
    _resolve(table, player, farewell)


def kill(table: Table, victims: Sequence[Player], cause: str | None = None) -> None:
    """These players' Creatures die together, so each is judged with the other still there."""
    fates = [
        (player, {effect.row.do: effect.cause.id for effect in effects_on(player, table.opponent(player))})
        for player in victims
        if player.creature
    ]
    last_words = [
        (player, _last_words(table, player, "death"))
        for player, wards in fates
        if "prevent-death" not in wards
    ]
    for player, wards in fates:
        assert player.creature
        if "prevent-death" in wards:
            table.events.append(
                Event("survive", player.seat, player.creature.card.id, cause=wards["prevent-death"])
            )
            continue
        counted = "uncounted-death" not in wards
        player.deaths += counted
        table.events.append(Event("death", player.seat, _leave_arena(player), int(counted), cause))
    for player, effects in last_words:
        _resolve(table, player, effects)


def _leave_arena(player: Player) -> str:
    """O16 and O17: the whole stack goes to the discard pile, with its Tools."""
    creature, player.creature = player.creature, None
    assert creature
    player.discard += creature.tools
    if creature.under:
        player.discard.append(creature.under)
    player.discard.append(creature.card)
    return creature.card.id


def _due(table: Table, player: Player, when: str, cards: Sequence[Card]) -> Iterator[Effect]:
    """Lazily, so that each row sees what those before it did."""
    opponent = table.opponent(player)
    for card in cards:
        for row in card.rows.get(when, ()):
            if holds(row, player, opponent):
                yield Effect(card, row, amount_of(row, player, opponent))


def _last_words(table: Table, player: Player, when: str) -> list[Effect]:
    return list(_due(table, player, when, cards_with(when, player, table.opponent(player))))


def _resolve(table: Table, owner: Player, effects: Iterable[Effect]) -> None:
    for effect in effects:
        target = table.opponent(owner) if effect.row.target.startswith("enemy-") else owner
        _ONE_OFF.get(effect.row.do, _for_a_round)(table, target, effect)


def _for_a_round(table: Table, player: Player, effect: Effect) -> None:
    """O14."""
    row = effect.row
    later = row.target == "next-creature"
    (player.next_round if later else player.this_round).append(effect)
    kind = "next-round" if later else "this-round"
    table.events.append(Event(kind, player.seat, amount=effect.amount, cause=effect.cause.id, word=row.do))


def _draw(table: Table, player: Player, effect: Effect) -> None:
    draw(table, player, max(effect.amount, 0), effect.cause.id)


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


_ONE_OFF: dict[str, Callable[[Table, Player, Effect], None]] = {
    "draw": _draw,
    "discard": _discard,
    "undo-death": _undo_death,
    "take-back": _take_back,
    "destroy": _destroy,
}
