"""Rules text, generated from a card's abilities so that it cannot disagree with what the card does."""

from cards.text.dice import dice_text
from cards.text.games import PHRASEBOOKS
from cards.text.sentences import rules_text
from cards.text.terms import card_terms, glossary

__all__ = ["PHRASEBOOKS", "card_terms", "dice_text", "glossary", "rules_text"]
