"""The glossary: keywords, and the few other words on cards that need explaining."""

from typing import NamedTuple

from cards.spec.card import CardSpec
from cards.spec.oracion import TRAITS
from cards.text.grammar import Phrase
from cards.text.words import label


class Term(NamedTuple):
    name: str
    meaning: str


# By the word of the vocabulary that puts the term on a card. `label` gives its name.
_MEANINGS = {
    "oracion": {
        "ex": Phrase(
            "Cannot be deployed. In the main phase, place it on your Creature of the same type, "
            "unless that is an ex too. Tools stay, and its fights are counted afresh."
        ),
        "god": Phrase("Retires at the start of the next round. Retiring is not dying."),
        "one-round": Phrase("Stays for a single round, then retires. Retiring is not dying."),
        "advantage": Phrase(
            "Leaf has it over water, water over fire and fire over leaf. It gives an extra d6."
        ),
        "no-deaths": Phrase("A Creature that has died. The first player to have lost 4 loses the game."),
        "next-creature": Phrase("The effect goes to whichever of your Creatures is in the Arena then."),
        "discard": Phrase("The card that has been in the hand for longest."),
    },
    "amber": {
        "armour": Phrase("Takes 1 wound fewer from each blow or effect, but not from poison."),
        "first-strike": Phrase(
            "Strikes before the others. An Ally that it wounds lethally does not strike back."
        ),
        "flying": Phrase("Strikes the opposing player, unless the Ally facing it also flies."),
        "trample": Phrase("Wounds beyond the life of the Ally facing it go to the opposing player."),
        "venom": Phrase("Poisons an Ally that it wounds in combat."),
        "untargetable": Phrase("The opponent’s cards cannot choose it."),
        "life-drain": Phrase("Its owner gains as much life as its blow deals."),
        "fleeting": Phrase("Is destroyed after combat."),
        "poison": Phrase(
            "A poisoned Ally takes 1 wound at the start of its owner’s turn, until it is cured."
        ),
        "weakest-enemy": Phrase("The enemy Ally with the least life left. Of several, the leftmost."),
        "expose": Phrase("Everyone sees an exposed Threat, but it stays a Threat."),
        "add-markers": Phrase(
            "A Threat gets one at the start of its owner’s turn, "
            "and arrives at the end of a turn in which it has as many as its level."
        ),
        "gain-ohr": Phrase("The top card of the deck goes face down to the Ôhr reserve."),
        "lose-ohr": Phrase("The newest card of the Ôhr reserve goes to the Graveyard."),
        "return": Phrase("The card needs a free place in the Cabal, and can be played from your next turn."),
    },
}

# Other words that put a term on a card.
_ALSO_USED_BY = {
    **{trait: (f"own-is-{trait}", f"enemy-is-{trait}") for trait in TRAITS},
    "advantage": ("disadvantage",),
    "no-deaths": (
        "three-deaths",
        "more-deaths",
        "fewer-deaths",
        "own-deaths",
        "enemy-deaths",
        "undo-death",
        "uncounted-death",
    ),
    "poison": ("venom", "cure", "target-poisoned"),
    "add-markers": ("remove-markers",),
}


def glossary(game: str) -> list[Term]:
    """Return every term of a game, in the active language."""
    return [Term(label(word), meaning.say()) for word, meaning in _MEANINGS[game].items()]


def card_terms(card: CardSpec, game: str) -> list[Term]:
    """Return the terms that one card uses."""
    used = {*card.traits}.union(
        *((each.do, each.target, each.condition, each.per, each.keyword) for each in card.abilities)
    )
    return [
        Term(label(word), meaning.say())
        for word, meaning in _MEANINGS.get(game, {}).items()
        if used & {word, *_ALSO_USED_BY.get(word, ())}
    ]
