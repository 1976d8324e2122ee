"""Cards that come into a hand, leave it, or are shown from it."""

from collections import Counter

from cards.spec.filters import matches
from games.engine.card import Card
from games.engine.events import Event
from games.engine.oracion.state import Effect, Player, Table


def draw(table: Table, player: Player, count: int, cause: str | None = None) -> None:
    """O6: drawing from an empty deck does nothing."""
    while count > 0 and player.deck:
        card = player.deck.pop(0)
        player.hand.append(card)
        table.events.append(Event("draw", player.seat, cause=cause, secret=card.id))
        count -= 1


def draw_openly(table: Table, player: Player, effect: Effect) -> list[Card]:
    drawn, player.deck = player.deck[: effect.amount], player.deck[effect.amount :]
    player.hand += drawn
    player.shown += tuple(drawn)
    table.events += [
        Event("draw", player.seat, card.id, cause=effect.cause.id, word="open") for card in drawn
    ]
    return drawn


def show(table: Table, player: Player, effect: Effect) -> list[Card]:
    """The cards are sorted, since their order in the hand would tell when each was drawn."""
    cards = [card for card in player.hand if matches(effect.row.filter, card.words)]
    cards.sort(key=lambda card: card.id)
    player.shown = tuple((Counter(player.shown) | Counter(cards)).elements())
    names: list[str | None] = [card.id for card in cards]
    for name in names or [None]:
        table.events.append(Event("show", player.seat, name, cause=effect.cause.id))
    return cards


def discard(table: Table, player: Player, effect: Effect) -> None:
    for card in player.hand[: effect.amount]:
        player.discard.append(card)
        forget_shown(player, card)
        table.events.append(Event("discard", player.seat, card.id, cause=effect.cause.id))
    del player.hand[: effect.amount]


def forget_shown(player: Player, card: Card) -> None:
    """Call this once everyone has seen the card leave the hand, which for a Creature is at its reveal."""
    if card in player.shown:
        index = player.shown.index(card)
        player.shown = player.shown[:index] + player.shown[index + 1 :]
