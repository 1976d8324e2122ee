"""The phrases of Amber Card's effects, and of their prices, delays and limits."""

from cards.spec.card import Ability
from cards.text.amber.names import EXPOSE, GAIN_OHR, LOSE_OHR, MARKER, POISON, RETURN, TOKEN, USES
from cards.text.entries import Plain, Wording
from cards.text.grammar import Phrase
from cards.text.phrasebook import Table

_STRENGTH = Phrase("{signed} {more} strength")
_LIFE = Phrase("{signed} {more} life", "{signed} {more} life")

EFFECTS: Table[Wording] = {
    "damage": Wording(
        does=Phrase("takes {amount} {more} wound", "takes {amount} {more} wounds"), label="Deal damage"
    ),
    ("damage", "you"): Wording(clause=Phrase("lose {amount} {more} life", "lose {amount} {more} life")),
    ("damage", "player"): Wording(does=Phrase("loses {amount} {more} life", "loses {amount} {more} life")),
    "heal": Wording(does=Phrase("heals {amount} {more} wound", "heals {amount} {more} wounds")),
    ("heal", "you"): Wording(clause=Phrase("gain {amount} {more} life", "gain {amount} {more} life")),
    ("heal", "player"): Wording(does=Phrase("gains {amount} {more} life", "gains {amount} {more} life")),
    "poison": Wording(does=Phrase("is poisoned"), clause=Phrase("poison {who}"), terms=(POISON,)),
    "cure": Wording(does=Phrase("is cured of poison"), label="Cure poison", terms=(POISON,)),
    "strength": Wording(_STRENGTH, label="Add or take strength"),
    "life": Wording(_LIFE, label="Add or take life"),
    "phase-strength": Wording(_STRENGTH, label="Add or take strength this phase"),
    "phase-life": Wording(_LIFE, label="Add or take life this phase"),
    "keyword": Wording(Phrase("{keyword}"), label="Give a keyword"),
    "silence": Wording(does=Phrase("loses its abilities"), label="Silence its text"),
    "destroy": Wording(clause=Phrase("destroy {who}")),
    "add-markers": Wording(
        Phrase("{amount} {more} Descent marker", "{amount} {more} Descent markers"),
        label="Add Descent markers",
        terms=(MARKER,),
    ),
    "remove-markers": Wording(
        does=Phrase("loses {amount} {more} Descent marker", "loses {amount} {more} Descent markers"),
        label="Remove Descent markers",
        terms=(MARKER,),
    ),
    "expose": Wording(
        does=Phrase("is exposed"), clause=Phrase("expose {who}"), label="Expose a Threat", terms=(EXPOSE,)
    ),
    "gain-ohr": Wording(
        does=Phrase("gains {amount} {more} Ôhr", "gains {amount} {more} Ôhr"),
        label="Gain Ôhr",
        terms=(GAIN_OHR,),
    ),
    ("gain-ohr", "you"): Wording(clause=Phrase("gain {amount} {more} Ôhr", "gain {amount} {more} Ôhr")),
    "lose-ohr": Wording(
        does=Phrase("loses {amount} {more} Ôhr", "loses {amount} {more} Ôhr"),
        label="Lose Ôhr",
        terms=(LOSE_OHR,),
    ),
    ("lose-ohr", "you"): Wording(clause=Phrase("lose {amount} {more} Ôhr", "lose {amount} {more} Ôhr")),
    "draw": Wording(
        does=Phrase("draws {amount} {more} card", "draws {amount} {more} cards"), label="Draw cards"
    ),
    ("draw", "you"): Wording(clause=Phrase("draw {amount} {more} card", "draw {amount} {more} cards")),
    "return": Wording(
        clause=Phrase("return {who} to your Cabal"), label="Return from the Graveyard", terms=(RETURN,)
    ),
    "move": Wording(clause=Phrase("put {who} onto your Field"), label="Move a card"),
    ("move", "enemy field"): Wording(clause=Phrase("take control of {who}")),
    ("move", "cabal"): Wording(clause=Phrase("send {who} to its owner’s Cabal"), terms=(RETURN,)),
    ("move", "own cabal"): Wording(clause=Phrase("put {who} into your Cabal")),
    ("move", "deck"): Wording(clause=Phrase("put {who} on top of its owner’s deck")),
    ("move", "own deck"): Wording(clause=Phrase("put {who} on top of your deck")),
    ("move", "ohr"): Wording(clause=Phrase("send {who} to its owner’s Ôhr reserve")),
    ("move", "own ohr"): Wording(clause=Phrase("put {who} into your Ôhr reserve")),
    "copy": Wording(clause=Phrase("copy {who} onto your Field"), label="Copy a card", terms=(TOKEN,)),
    ("copy", "cabal"): Wording(clause=Phrase("copy {who} into your Cabal")),
    "create": Wording(
        does=Phrase("creates a {token} token {token:after}", "creates {amount} {token} tokens {token:after}"),
        label="Create tokens",
        terms=(TOKEN,),
    ),
    ("create", "you"): Wording(
        clause=Phrase("create a {token} token {token:after}", "create {amount} {token} tokens {token:after}")
    ),
    "swap": Wording(does=Phrase("swaps places with a chosen card on its Field"), label="Swap places"),
    "cancel": Wording(clause=Phrase("cancel {who}"), label="Cancel a card as it is played"),
    "places": Wording(
        clause=Phrase("the enemy Field has {amount} more place", "the enemy Field has {amount} more places"),
        negative=Wording(
            clause=Phrase(
                "the enemy Field has {amount} place fewer", "the enemy Field has {amount} places fewer"
            )
        ),
        label="Add or take places",
    ),
    ("places", "you"): Wording(
        clause=Phrase("your Field has {amount} more place", "your Field has {amount} more places"),
        negative=Wording(
            clause=Phrase("your Field has {amount} place fewer", "your Field has {amount} places fewer")
        ),
    ),
    "cost": Wording(
        clause=Phrase("enemy {which} cards {which:after} cost {amount} more"),
        negative=Wording(clause=Phrase("enemy {which} cards {which:after} cost {amount} less")),
        label="Raise or lower the cost of cards",
    ),
    ("cost", "you"): Wording(
        clause=Phrase("your {which} cards {which:after} cost {amount} more"),
        negative=Wording(clause=Phrase("your {which} cards {which:after} cost {amount} less")),
    ),
}

PRICES = {
    "ally": Plain(Phrase("sacrifice an Ally"), label="One of your Allies"),
    "self": Plain(Phrase("sacrifice this card"), label="This card"),
    "ohr": Plain(Phrase("lose 1 Ôhr"), label="1 Ôhr", terms=(LOSE_OHR,)),
    "life": Plain(Phrase("pay 2 life"), label="2 life"),
}
DELAYS = {
    "0": Plain(Phrase("at the end of the phase"), label="Until this phase ends"),
    "1": Plain(Phrase("at the start of your next turn"), label="Until your next turn"),
    "2": Plain(Phrase("at the start of your second turn from now"), label="For two of your turns"),
    "3": Plain(Phrase("at the start of your third turn from now"), label="For three of your turns"),
}
LIMIT = Plain(Phrase("{effect} ({amount} use)", "{effect} ({amount} uses)"), terms=(USES,))

_THIS_PHASE = Phrase("{effect} this phase")
_PERMANENTLY = Phrase("{effect} permanently")
_PLAYERS = {"own-player": "you", "enemy-player": "player", "each-player": "player"}
_ALWAYS_OWN = ("own-", "last-", "graveyard-card", "deck-card")


def cases(ability: Ability) -> tuple[str | None, ...]:
    """Return the special cases that may apply: the player, or whose card goes where."""
    target = ability.target
    own = any(part in target for part in _ALWAYS_OWN)
    side = "own" if own else "enemy" if "enemy" in target or target == "facing" else None
    return _PLAYERS.get(target), f"{side} {ability.to}", ability.to


def duration(ability: Ability) -> Phrase | None:
    if ability.until or ability.do in ("phase-strength", "phase-life"):
        return _THIS_PHASE
    lasts = ability.do in ("strength", "life", "keyword") and ability.when != "always"
    return _PERMANENTLY if lasts else None
