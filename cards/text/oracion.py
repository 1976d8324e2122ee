"""How Oracion's cards are worded."""

from dataclasses import replace

from cards.spec.card import Ability, CardSpec
from cards.spec.oracion import TYPES
from cards.text.grammar import Phrase
from cards.text.phrasebook import Condition, Phrasebook, Target, Wording

_TRIGGERS: dict[str | tuple[str, str], Phrase | None] = {
    "always": None,
    ("play", "action"): None,
    "play": Phrase("when played, {effect}"),
    "round-start": Phrase("at the start of each round, {effect}"),
    "reveal": Phrase("when {who} is revealed, {effect}"),
    "evolve": Phrase("when {who} evolves, {effect}"),
    ("evolve", "creature"): Phrase("on evolving, {effect}"),
    "win": Phrase("when {who} wins a duel, {effect}"),
    "death": Phrase("when {who} dies, {effect}"),
    "retire": Phrase("when {who} retires, {effect}"),
}

_EFFECTS: dict[str | tuple[str, str], Wording] = {
    "strength": Wording(gain=Phrase("{signed} {more} strength")),
    "dice": Wording(does=Phrase("rolls an extra {dice}")),
    "reroll": Wording(does=Phrase("rerolls each {amount} once", "rerolls each die of {amount} or less once")),
    "explode": Wording(does=Phrase("adds a second roll of each die that shows its highest face")),
    "cancel-die": Wording(
        does=Phrase("does not roll its largest die", "does not roll its {amount} largest dice")
    ),
    "fix-total": Wording(does=Phrase("totals exactly {amount} instead of rolling")),
    "win-ties": Wording(does=Phrase("wins ties")),
    "silence": Wording(does=Phrase("loses its abilities")),
    "prevent-death": Wording(does=Phrase("cannot die")),
    "uncounted-death": Wording(does=Phrase("does not count as lost if it dies")),
    "undo-death": Wording(
        clause=Phrase(
            "{amount} of your lost Creatures no longer counts",
            "{amount} of your lost Creatures no longer count",
        )
    ),
    "draw": Wording(clause=Phrase("draw {amount} {more} card", "draw {amount} {more} cards")),
    ("draw", "enemy-player"): Wording(
        does=Phrase("draws {amount} {more} card", "draws {amount} {more} cards")
    ),
    "discard": Wording(clause=Phrase("discard your oldest card", "discard your {amount} oldest cards")),
    ("discard", "enemy-player"): Wording(
        does=Phrase("discards their oldest card", "discards their {amount} oldest cards")
    ),
    "take-back": Wording(clause=Phrase("take back {who} at the end of the round")),
    "destroy": Wording(clause=Phrase("destroy {who}")),
    ("destroy", "enemy-creature"): Wording(does=Phrase("dies")),
}

_IT = Phrase("it [Creature]")
_YOUR_CREATURE = Target(Phrase("your Creature"), _IT, Phrase("your {element} Creature"))

_TARGETS: dict[str | tuple[str, str], Target] = {
    "own-creature": _YOUR_CREATURE,
    ("own-creature", "creature"): replace(_YOUR_CREATURE, name=Phrase("this Creature")),
    "next-creature": _YOUR_CREATURE,
    "enemy-creature": Target(Phrase("the enemy Creature"), _IT, Phrase("an enemy {element} Creature")),
    "enemy-tool": Target(Phrase("the newest enemy Tool")),
    "own-player": Target(Phrase("you")),
    "enemy-player": Target(Phrase("your opponent")),
    "last-creature": Target(Phrase("your last discarded Creature")),
    "last-action": Target(Phrase("your last discarded Action")),
    "last-tool": Target(Phrase("your last discarded Tool")),
}

_TYPES = {
    "leaf": Phrase("leaf"),
    "fire": Phrase("fire"),
    "water": Phrase("water"),
    "psychic": Phrase("psychic"),
    "light": Phrase("light"),
    "dark": Phrase("dark"),
    "rainbow": Phrase("rainbow"),
    "metal": Phrase("metal"),
}

_COUNTS = {
    "own-deaths": Phrase("{effect} for each Creature you have lost"),
    "enemy-deaths": Phrase("{effect} for each Creature your opponent has lost"),
    "own-tools": Phrase("{effect} for each of your Tools"),
    "enemy-tools": Phrase("{effect} for each enemy Tool"),
    "own-buildings": Phrase("{effect} for each of your Buildings"),
    "enemy-buildings": Phrase("{effect} for each enemy Building"),
    "own-hand": Phrase("{effect} for each card in your hand"),
    "enemy-hand": Phrase("{effect} for each card in your opponent’s hand"),
}

# What a Creature may be: the clause, and the brief way to say it of the enemy.
_BEING = {
    **dict.fromkeys(TYPES, (Phrase("{who} is a {element} type"), Phrase("{effect} against {element}"))),
    "ex": (Phrase("{who} is an ex"), Phrase("{effect} against an ex")),
    "god": (Phrase("{who} is a god"), Phrase("{effect} against a god")),
    "one-round": (Phrase("{who} is a one-round Creature"), Phrase("{effect} against a one-round Creature")),
}
_FIRST_FIGHT = Phrase("{who} is in its first fight")
_SECOND_FIGHT = Phrase("{who} is in its second fight")
_HAS_TOOL = Phrase("{who} carries a Tool")
_BETWEEN_FIGHTS = {
    _FIRST_FIGHT: Phrase("{who} has not fought yet"),
    _SECOND_FIGHT: Phrase("{who} has fought exactly once"),
}
_OWN, _ENEMY = "own-creature", "enemy-creature"
_DEATHS_CHANGE = ("undo-death", "destroy")

_CONDITIONS = {
    **{f"own-is-{word}": Condition(clause, _OWN, (word,)) for word, (clause, _) in _BEING.items()},
    **{
        f"enemy-is-{word}": Condition(clause, _ENEMY, (word,), brief)
        for word, (clause, brief) in _BEING.items()
    },
    "first-fight": Condition(_FIRST_FIGHT, _OWN, brief=Phrase("{effect} in its first fight")),
    "second-fight": Condition(_SECOND_FIGHT, _OWN, brief=Phrase("{effect} in its second fight")),
    "enemy-first-fight": Condition(_FIRST_FIGHT, _ENEMY),
    "enemy-second-fight": Condition(_SECOND_FIGHT, _ENEMY),
    "own-has-tool": Condition(_HAS_TOOL, _OWN),
    "enemy-has-tool": Condition(_HAS_TOOL, _ENEMY, ended_by=("destroy",)),
    "advantage": Condition(Phrase("you have the type advantage")),
    "disadvantage": Condition(Phrase("your opponent has the type advantage")),
    "no-deaths": Condition(Phrase("you have lost no Creature")),
    "three-deaths": Condition(Phrase("you have lost 3 Creatures or more"), ended_by=_DEATHS_CHANGE),
    "more-deaths": Condition(
        Phrase("you have lost more Creatures than your opponent"), ended_by=_DEATHS_CHANGE
    ),
    "fewer-deaths": Condition(Phrase("you have lost fewer Creatures than your opponent")),
}

_TRAITS = {
    "ex": Phrase("evolves your {element} Creature"),
    "god": Phrase("god: retires after one round"),
    "one-round": Phrase("lasts one round"),
}
_FITS = Phrase("fits only a {element} Creature")
_THIS_ROUND = Phrase("{effect} this round")
_NEXT_ROUND = Phrase("{effect} next round")


def _condition(card: CardSpec, trigger: str, word: str) -> Condition:
    condition = _CONDITIONS[word]
    if trigger in ("retire", "round-start"):
        return replace(condition, clause=_BETWEEN_FIGHTS.get(condition.clause, condition.clause))
    return condition


def _duration(ability: Ability) -> Phrase | None:
    if ability.target == "next-creature":
        return _NEXT_ROUND
    changes_the_duel = ability.target in (_OWN, _ENEMY) and ability.do != "destroy"
    return _THIS_ROUND if changes_the_duel and ability.when != "always" else None


def _opening(card: CardSpec) -> list[str]:
    own_type = PHRASEBOOK.any_element((card.element or "",))
    traits = [phrase.say(element=own_type) for trait, phrase in _TRAITS.items() if trait in card.traits]
    return traits + ([_FITS.say(element=PHRASEBOOK.any_element(card.fits))] if card.fits else [])


PHRASEBOOK = Phrasebook(
    triggers=_TRIGGERS,
    effects=_EFFECTS,
    targets=_TARGETS,
    counts=_COUNTS,
    elements=_TYPES,
    bearers=dict.fromkeys(("creature", "action", "building", "tool"), _OWN),
    standing_condition=Phrase("if {condition}, {effect}"),  # It matters at the duel only.
    condition=_condition,
    duration=_duration,
    opening=_opening,
)
