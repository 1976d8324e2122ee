"""Rows that resolve once, and Creatures leaving the Arena, which sets off more of them."""

from collections.abc import Callable, Container, Sequence

from cards.spec.card import Ability
from cards.spec.filters import matches
from cards.spec.oracion import SHOWING
from games.engine.card import Card, take_last
from games.engine.events import Event, OracionEventKind
from games.engine.oracion import hands
from games.engine.oracion.conditions import reaches
from games.engine.oracion.standing import IS_ENEMY, LASTING_EFFECTS, effect_of, effects_on, listening
from games.engine.oracion.state import Effect, Player, Table
from games.engine.oracion.uses import forget_uses, is_limited, may_have_ward, spend_uses, ward_among, zone_of


def trigger(table: Table, player: Player, when: str) -> None:
    """Resolve the rows with this trigger of all the player's cards in play."""
    used: tuple[Effect, ...] = ()
    for card in listening(player):
        if when in card.rows:
            used += _resolve_in_order(table, player, card, card.rows[when])
    if used:
        spend_uses(table, used)


def watch(
    table: Table, player: Player, occasion: tuple[str, str], words: Container[str], but: Card | None = None
) -> None:
    """Resolve the player's rows with this `when` and `of`, for a card that these words describe."""
    used: tuple[Effect, ...] = ()
    for card in listening(player):
        if not card.watching:
            continue
        if card is but:
            but = None  # Another copy does see it.
        else:
            used += _resolve_in_order(table, player, card, _watching(card, occasion, words))
    if used:
        spend_uses(table, used)


def resolve_rows(table: Table, player: Player, card: Card, when: str) -> None:
    _resolve_in_order(table, player, card, card.rows[when])


def announce_play(table: Table, player: Player, card: Card) -> None:
    watch(table, player, ("play", "own"), card.words, but=card)
    watch(table, table.pursuer(player), ("play", "enemy"), card.words)


def keep(table: Table, player: Player) -> None:
    """O9."""
    creature = player.creature
    assert creature
    table.events.append(Event("keep", player.seat, creature.card.id))
    trigger(table, player, "keep")
    watch(table, table.pursuer(player), ("keep", "enemy"), creature.words)


def retire(table: Table, player: Player) -> None:
    """O10: retiring is not dying."""
    farewell = _last_words(table, player, "retire")
    table.events.append(Event("retire", player.seat, _leave_arena(player)))
    if farewell:
        _resolve_settled(table, farewell)


def kill(table: Table, victims: Sequence[Player], cause: str | None = None) -> None:
    """These players' Creatures die together, so each is judged with the others still there."""
    dying, last_words, used = [], [], []
    for player in victims:
        if not player.creature:
            continue
        ward = ward_among(effects_on(*table.circle(player))) if may_have_ward(player) else None
        if ward and is_limited(ward):
            used.append(ward)
        if ward and ward.row.do == "prevent-death":
            table.events.append(Event("survive", player.seat, player.creature.card.id, cause=ward.cause.id))
        else:
            dying.append((player, ward is None))
            last_words += _last_words(table, player, "death")
    for player, counted in dying:
        player.deaths += counted
        table.events.append(Event("death", player.seat, _leave_arena(player), int(counted), cause))
    if used:
        spend_uses(table, used)
    if last_words:
        _resolve_settled(table, last_words)


def clear_away(player: Player) -> None:
    """O27: the cards in play of a player who is out go to their discard pile, which sets off nothing."""
    if creature := player.creature:
        if creature.face_down:
            hands.forget_shown(player, creature.card)
        _leave_arena(player)
    player.discard += player.buildings
    player.hand += player.returning
    player.buildings, player.returning, player.this_round, player.next_round = [], [], [], []
    player.actions = player.uses = ()


def _leave_arena(player: Player) -> str:
    """O16 and O17: the whole stack goes to the discard pile, with its Tools."""
    creature, player.creature = player.creature, None
    assert creature
    for tool in creature.tools:
        player.discard.append(tool)
        if tool.uses:
            forget_uses(player, tool)
    if creature.under:
        player.discard.append(creature.under)
    player.discard.append(creature.card)
    return creature.card.id


def _last_words(table: Table, player: Player, when: str) -> list[Effect]:
    """Settled before the Creature leaves, to be resolved after: its owner's rows, then its watchers'."""
    assert player.creature
    effects = []
    for card in listening(player):
        for row in card.rows.get(when, ()):
            if effect := effect_of(card, row, *table.circle(player)):
                effects.append(effect)
    pursuer = table.pursuer(player)
    for card in listening(pursuer):
        if card.watching:
            for row in _watching(card, (when, "enemy"), player.creature.words):
                if effect := effect_of(card, row, *table.circle(pursuer)):
                    effects.append(effect)
    return effects


def _watching(card: Card, occasion: tuple[str, str], words: Container[str]) -> list[Ability]:
    return [row for row in card.watching.get(occasion, ()) if matches(row.of_filter, words)]


def _resolve_in_order(
    table: Table, player: Player, card: Card, rows: Sequence[Ability]
) -> tuple[Effect, ...]:
    """Each row sees what those before it did. Returns the effects that cost a use."""
    circle = table.circle(player)
    used: tuple[Effect, ...] = ()
    shown: Sequence[Card] = ()
    for row in rows:
        effect = effect_of(card, row, *circle, shown=shown)
        cards = _resolve(table, effect) if effect else None
        if row.do in SHOWING:
            shown = cards or ()
        if effect and row.uses:
            used += (effect,)
    return used


def _resolve_settled(table: Table, effects: Sequence[Effect]) -> None:
    for effect in effects:
        _resolve(table, effect)
    if used := [effect for effect in effects if effect.row.uses]:
        spend_uses(table, used)


def _resolve(table: Table, effect: Effect) -> Sequence[Card] | None:
    """Returns the cards that it showed, if any."""
    owner = table.players[effect.owner]
    target = table.opponent(owner) if IS_ENEMY[effect.row.target] else owner
    return _EFFECTS[effect.row.do](table, target, effect)


def _for_a_round(table: Table, player: Player, effect: Effect) -> None:
    """O14. A retired Creature's successor fights in the round that is beginning."""
    card, row = effect.cause, effect.row
    later = row.target == "next-creature" and row.when != "retire"
    (player.next_round if later else player.this_round).append(effect)
    kind: OracionEventKind = "next-round" if later else "this-round"
    table.events.append(
        Event(kind, player.seat, None, effect.amount, card.id, card.spec.abilities.index(row), row.do)
    )


def _draw(table: Table, player: Player, effect: Effect) -> None:
    hands.draw(table, player, effect.amount, effect.cause.id)


def _refill(table: Table, player: Player, effect: Effect) -> None:
    hands.draw(table, player, effect.amount - len(player.hand), effect.cause.id)


def _undo_death(table: Table, player: Player, effect: Effect) -> None:
    if undone := min(effect.amount, player.deaths):
        player.deaths -= undone
        table.events.append(Event("undo-death", player.seat, amount=undone, cause=effect.cause.id))


def _take_back(table: Table, player: Player, effect: Effect) -> None:
    if card := take_last(player.discard, effect.row.target.removeprefix("last-"), effect.row.filter):
        player.returning.append(card)
        table.events.append(Event("take-back", player.seat, card.id, cause=effect.cause.id))


def _destroy(table: Table, player: Player, effect: Effect) -> None:
    kind = effect.row.target.removeprefix("enemy-")
    if kind == "creature":
        if reaches(effect.row, player):
            kill(table, [player], effect.cause.id)
    elif card := take_last(zone_of(player, kind), kind, effect.row.filter):
        player.discard.append(card)
        forget_uses(player, card)
        happened: OracionEventKind = "destroy-tool" if kind == "tool" else "destroy-building"
        table.events.append(Event(happened, player.seat, card.id, cause=effect.cause.id))


_EFFECTS: dict[str, Callable[[Table, Player, Effect], Sequence[Card] | None]] = {
    **dict.fromkeys(LASTING_EFFECTS, _for_a_round),
    "draw": _draw,
    "draw-openly": hands.draw_openly,
    "refill": _refill,
    "discard": hands.discard,
    "show": hands.show,
    "undo-death": _undo_death,
    "take-back": _take_back,
    "destroy": _destroy,
}
