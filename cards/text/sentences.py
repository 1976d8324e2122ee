"""A card's whole rules text."""

from cards.spec.card import Ability, CardSpec
from cards.spec.games import VOCABULARIES
from cards.spec.validation import MOST_ABILITIES, card_problems
from cards.text.games import PHRASEBOOKS
from cards.text.grammar import sentence
from cards.text.passages import passages


def rules_text(card: CardSpec, game: str) -> list[str]:
    """Return the card's sentences in the active language, without the abilities that make no sense."""
    book = PHRASEBOOKS[game]
    texts = book.opening(card) + passages(book, card, _sensible_abilities(card, game))
    return [sentence(text) for text in texts]


def _sensible_abilities(card: CardSpec, game: str) -> list[Ability]:
    if card.kind not in VOCABULARIES[game].kinds:
        return []
    # An amount beyond the catalogue's limits can still be said, and an old version may have one.
    faulty = {
        problem.row
        for problem in card_problems(VOCABULARIES[game], card)
        if problem.row is not None and not (problem.field == "amount" and card.abilities[problem.row].amount)
    }
    return [ability for index, ability in enumerate(card.abilities[:MOST_ABILITIES]) if index not in faulty]
