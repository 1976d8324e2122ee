"""The phrases of Oracion's effects, and the names of their targets."""

from dataclasses import replace

from cards.spec.card import Ability
from cards.text.entries import Plain, Target, Wording
from cards.text.grammar import Phrase
from cards.text.oracion.names import LOST, NEXT_ROUND, OLDEST, SIZE, USES
from cards.text.phrasebook import Table

EFFECTS: Table[Wording] = {
    "strength": Wording(Phrase("{signed} {more} strength"), label="Add or take strength"),
    "dice": Wording(does=Phrase("rolls an extra {dice}"), label="Roll extra dice"),
    "reroll": Wording(
        does=Phrase("rerolls each {amount} once", "rerolls each die of {amount} or less once"),
        label="Reroll low dice",
    ),
    "explode": Wording(
        does=Phrase("adds a second roll of each die that shows its highest face"),
        label="Roll top faces again and add",
    ),
    "grow": Wording(does=Phrase("rolls each die one size larger"), label="Make dice larger", terms=(SIZE,)),
    ("grow", "d10"): Wording(does=Phrase("rolls each d6 as a d10")),
    ("grow", "d20"): Wording(does=Phrase("rolls each die as a d20")),
    "shrink": Wording(
        does=Phrase("rolls each die one size smaller"), label="Make dice smaller", terms=(SIZE,)
    ),
    "cancel-die": Wording(
        does=Phrase("does not roll its largest die", "does not roll its {amount} largest dice"),
        label="Cancel the largest dice",
    ),
    "fix-total": Wording(does=Phrase("totals exactly {amount} instead of rolling"), label="Fix the total"),
    "win-ties": Wording(does=Phrase("wins ties")),
    "silence": Wording(does=Phrase("loses its abilities"), label="Silence its text"),
    ("silence", "cards"): Wording(does=Phrase("is switched off")),
    "prevent-death": Wording(does=Phrase("cannot die"), label="Prevent its death"),
    "uncounted-death": Wording(
        does=Phrase("does not count as lost if it dies"), label="Leave its death uncounted", terms=(LOST,)
    ),
    "undo-death": Wording(
        clause=Phrase(
            "{amount} of your lost Creatures no longer counts",
            "{amount} of your lost Creatures no longer count",
        ),
        label="Undo deaths",
        terms=(LOST,),
    ),
    "draw": Wording(
        does=Phrase("draws {amount} {more} card", "draws {amount} {more} cards"), label="Draw cards"
    ),
    ("draw", "own-player"): Wording(clause=Phrase("draw {amount} {more} card", "draw {amount} {more} cards")),
    "draw-openly": Wording(
        does=Phrase("draws and shows {amount} {more} card", "draws and shows {amount} {more} cards"),
        label="Draw cards and show them",
    ),
    ("draw-openly", "own-player"): Wording(
        clause=Phrase("draw and show {amount} {more} card", "draw and show {amount} {more} cards")
    ),
    "refill": Wording(
        does=Phrase("draws until they hold {amount} card", "draws until they hold {amount} cards"),
        label="Draw up to a size of hand",
    ),
    ("refill", "own-player"): Wording(
        clause=Phrase("draw until you hold {amount} card", "draw until you hold {amount} cards")
    ),
    "discard": Wording(
        does=Phrase("discards their oldest card", "discards their {amount} oldest cards"),
        label="Discard cards",
        terms=(OLDEST,),
    ),
    ("discard", "own-player"): Wording(
        clause=Phrase("discard your oldest card", "discard your {amount} oldest cards")
    ),
    "show": Wording(clause=Phrase("show {who}"), label="Show cards from a hand"),
    ("show", "enemy-hand"): Wording(clause=Phrase("your opponent shows {who}")),
    "take-back": Wording(
        clause=Phrase("take back {who} at the end of the round"), label="Take back a discarded card"
    ),
    "destroy": Wording(clause=Phrase("destroy {who}")),
    ("destroy", "enemy-creature"): Wording(does=Phrase("dies")),
}
LIMIT = Plain(Phrase("{effect} ({amount} use)", "{effect} ({amount} uses)"), terms=(USES,))

_IT = Phrase("it [Creature]")
_YOUR_CREATURE = Target(Phrase("your {which} Creature {which:after}"), _IT)

TARGETS: Table[Target] = {
    "own-creature": _YOUR_CREATURE,
    ("own-creature", "creature"): Target(Phrase("this Creature"), _IT, _YOUR_CREATURE.name),
    "next-creature": replace(_YOUR_CREATURE, label="Your Creature next round", terms=(NEXT_ROUND,)),
    ("next-creature", "retire"): Target(
        Phrase("your next Creature"), _IT, Phrase("your next Creature, if it is {which:is},")
    ),
    "enemy-creature": Target(
        Phrase("the enemy Creature"), _IT, Phrase("an enemy {which} Creature {which:after}")
    ),
    "each-creature": Target(Phrase("each {which} Creature {which:after}"), single=False),
    "own-cards": Target(Phrase("each of your {which} abilities {which:after}"), label="Your abilities"),
    "enemy-cards": Target(Phrase("each enemy {which} ability {which:after}"), label="Enemy abilities"),
    "all-cards": Target(Phrase("every {which} ability {which:after}")),
    "enemy-tool": Target(Phrase("the newest enemy {which} Tool {which:after}"), picked=True),
    "enemy-building": Target(Phrase("the newest enemy {which} Building {which:after}"), picked=True),
    "own-player": Target(Phrase("you"), label="You"),
    "enemy-player": Target(Phrase("your opponent"), label="The opponent"),
    "each-player": Target(Phrase("each player")),
    "own-hand": Target(Phrase("your hand"), narrowed=Phrase("each {which} card {which:after} in your hand")),
    "enemy-hand": Target(
        Phrase("their hand"), narrowed=Phrase("each {which} card {which:after} in their hand")
    ),
    "last-creature": Target(Phrase("your last discarded {which} Creature {which:after}"), picked=True),
    "last-action": Target(Phrase("your last discarded {which} Action {which:after}"), picked=True),
    "last-tool": Target(Phrase("your last discarded {which} Tool {which:after}"), picked=True),
    "last-building": Target(Phrase("your last discarded {which} Building {which:after}"), picked=True),
}
PAIRS = {
    ("own-player", "enemy-player"): "each-player",
    ("own-creature", "enemy-creature"): "each-creature",
    ("own-cards", "enemy-cards"): "all-cards",
}

_THIS_ROUND = Phrase("{effect} this round")
_NEXT_ROUND = Phrase("{effect} next round")


def cases(ability: Ability) -> tuple[str | None, ...]:
    return ability.to, ability.target, "cards" if ability.target.endswith("-cards") else None


def duration(ability: Ability) -> Phrase | None:
    """A retired Creature's successor fights in the round that is beginning (O14)."""
    if ability.target == "next-creature":
        return _THIS_ROUND if ability.when == "retire" else _NEXT_ROUND
    lasts = (
        ability.target in ("own-creature", "enemy-creature", "each-creature") or "-cards" in ability.target
    )
    return _THIS_ROUND if lasts and ability.do != "destroy" and ability.when != "always" else None
