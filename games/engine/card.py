from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from cards.spec.amber import token_of
from cards.spec.card import Ability, CardSpec
from cards.spec.dice import Attack, parse_attack
from cards.spec.filters import matches
from cards.spec.games import VOCABULARIES

TOKEN_MARK = "_"  # A token's id is its maker's, this, and the index of the row that creates it.

_TRIGGERS = {trigger for vocabulary in VOCABULARIES.values() for trigger in vocabulary.triggers}


class Card:
    """A card made ready for play. It never changes, so all its copies in all games are one object."""

    __slots__ = (
        "attack",
        "cost",
        "dice",
        "element",
        "id",
        "kind",
        "level",
        "life",
        "rows",
        "searches",
        "spec",
        "strength",
        "tokens",
        "traits",
        "uses",
        "watching",
        "words",
    )

    def __init__(self, spec: CardSpec) -> None:
        self.spec = spec
        self.id = spec.id
        self.kind = spec.kind
        self.element = spec.element
        self.traits = frozenset(spec.traits)
        self.attack = parse_attack(spec.dice) if spec.dice else Attack()
        self.dice = self.attack.dice
        self.uses = max((row.uses or 0 for row in spec.abilities), default=0)
        self.cost = spec.cost or 0
        self.level = spec.level or 0
        self.strength = spec.strength or 0
        self.life = spec.life or 0
        # What a filter may ask for.
        self.words = frozenset(filter(None, (spec.kind, spec.element, *spec.traits, *spec.tags)))
        self.rows: dict[str, list[Ability]] = {}  # By trigger.
        self.watching: dict[tuple[str, str], list[Ability]] = {}  # The rows with `of`, by trigger and side.
        for row in spec.abilities:
            if row.when not in _TRIGGERS:
                raise KeyError(row.when)
            if row.of:
                self.watching.setdefault((row.when, row.of), []).append(row)
            else:
                self.rows.setdefault(row.when, []).append(row)
        self.searches = any(row.target == "deck-card" for row in spec.abilities)
        self.tokens = {
            index: Card(replace(token_of(spec, row), id=f"{spec.id}{TOKEN_MARK}{index}"))
            for index, row in enumerate(spec.abilities)
            if row.token
        }

    def index_of(self, row: Ability) -> int:
        """Two equal rows are still two."""
        return next(index for index, each in enumerate(self.spec.abilities) if each is row)

    def __repr__(self) -> str:
        return f"<Card {self.id}>"


def find(cards: Mapping[str, Card], card_id: str) -> Card:
    """Return one of the cards, or a token that one of them creates."""
    if card := cards.get(card_id):
        return card
    maker, _, row = card_id.partition(TOKEN_MARK)
    return cards[maker].tokens[int(row)]


def take(pile: list[Card], card_id: str) -> Card:
    """Remove the copy that has been in the pile longest."""
    for index, card in enumerate(pile):
        if card.id == card_id:
            return pile.pop(index)
    raise LookupError(card_id)


def take_last(pile: list[Card], kind: str, filter_: str | None = None) -> Card | None:
    """Remove the card of this kind that came to the pile last, among those that pass the filter."""
    for index in reversed(range(len(pile))):
        if pile[index].kind == kind and matches(filter_, pile[index].words):
            return pile.pop(index)
    return None


def name_of(card: Card | None) -> str:
    """As a scenario's position writes a card that may be hidden."""
    return card.id if card else "?"


def names_of(cards: Iterable[Card | None]) -> list[str]:
    return [name_of(card) for card in cards]
