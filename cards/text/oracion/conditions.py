"""The phrases of Oracion's conditions and counts."""

from dataclasses import replace

from cards.spec.card import Ability, CardSpec
from cards.text.entries import Condition, Plain
from cards.text.grammar import Phrase
from cards.text.oracion.names import ADVANTAGE, LOST, TRAITS, TYPES

_OWN, _ENEMY = "own-creature", "enemy-creature"
_DEATHS_CHANGE = ("undo-death", "destroy")

_IS = Phrase("{who} is {which:is}")
_IS_OF_TYPE = Phrase("{who} is a {which} type")
_AGAINST = Phrase("{effect} against {which} Creatures {which:after}")
_AGAINST_TYPE = Phrase("{effect} against {which}")
_FIRST_FIGHT = Phrase("{who} is in its first fight")
_SECOND_FIGHT = Phrase("{who} is in its second fight")
_HAS_TOOL = Phrase("{who} carries a {which} Tool {which:after}")
_BETWEEN_FIGHTS = {
    _FIRST_FIGHT: Phrase("{who} has not fought yet"),
    _SECOND_FIGHT: Phrase("{who} has fought exactly once"),
}


def _being(word: str) -> dict[str, Condition]:
    clause, brief = (_IS_OF_TYPE, _AGAINST_TYPE) if word in TYPES else (_IS, _AGAINST)
    terms = (TRAITS[word],) if word in TRAITS else ()
    return {
        f"own-is-{word}": Condition(clause, _OWN, (word,), terms=terms),
        f"enemy-is-{word}": Condition(clause, _ENEMY, (word,), brief, ended_by=("destroy",), terms=terms),
    }


CONDITIONS = {
    "own-is": Condition(_IS, _OWN, label="Yours is…"),
    "enemy-is": Condition(_IS, _ENEMY, brief=_AGAINST, ended_by=("destroy",), label="Enemy is…"),
    **{name: entry for word in (*TYPES, *TRAITS) for name, entry in _being(word).items()},
    "first-fight": Condition(_FIRST_FIGHT, _OWN, brief=Phrase("{effect} in its first fight")),
    "second-fight": Condition(_SECOND_FIGHT, _OWN, brief=Phrase("{effect} in its second fight")),
    "enemy-first-fight": Condition(_FIRST_FIGHT, _ENEMY, ended_by=("destroy",)),
    "enemy-second-fight": Condition(_SECOND_FIGHT, _ENEMY, ended_by=("destroy",)),
    "advantage": Condition(
        Phrase("you have the type advantage"), label="You have the advantage", terms=(ADVANTAGE,)
    ),
    "disadvantage": Condition(
        Phrase("your opponent has the type advantage"),
        label="The enemy has the advantage",
        terms=(ADVANTAGE,),
    ),
    "own-has-tool": Condition(_HAS_TOOL, _OWN, label="Yours carries a Tool"),
    "enemy-has-tool": Condition(_HAS_TOOL, _ENEMY, ended_by=("destroy",), label="The enemy carries a Tool"),
    "own-has-building": Condition(
        Phrase("you have a {which} Building {which:after}"), label="You have a Building"
    ),
    "enemy-has-building": Condition(
        Phrase("your opponent has a {which} Building {which:after}"),
        ended_by=("destroy",),
        label="The enemy has a Building",
    ),
    "no-deaths": Condition(Phrase("you have lost no Creature"), label="You have no deaths", terms=(LOST,)),
    "three-deaths": Condition(
        Phrase("you have lost 3 Creatures or more"),
        ended_by=_DEATHS_CHANGE,
        label="You have three deaths",
        terms=(LOST,),
    ),
    "more-deaths": Condition(
        Phrase("you have lost more Creatures than your opponent"),
        ended_by=_DEATHS_CHANGE,
        label="You have more deaths",
        terms=(LOST,),
    ),
    "fewer-deaths": Condition(
        Phrase("you have lost fewer Creatures than your opponent"),
        label="You have fewer deaths",
        terms=(LOST,),
    ),
    "shown": Condition(
        Phrase("a {which} card {which:after} was shown"),
        ended_by=("show", "draw-openly"),
        label="A card just shown is…",
    ),
}

COUNTS = {
    "own-deaths": Plain(Phrase("{effect} for each Creature you have lost"), terms=(LOST,)),
    "enemy-deaths": Plain(Phrase("{effect} for each Creature your opponent has lost"), terms=(LOST,)),
    "own-hand": Plain(Phrase("{effect} for each card in your hand"), label="Cards in your hand"),
    "enemy-hand": Plain(
        Phrase("{effect} for each card in your opponent’s hand"), label="Cards in the enemy hand"
    ),
    "own-tools": Plain(Phrase("{effect} for each of your {which} Tools {which:after}")),
    "enemy-tools": Plain(Phrase("{effect} for each enemy {which} Tool {which:after}")),
    "own-buildings": Plain(Phrase("{effect} for each of your {which} Buildings {which:after}")),
    "enemy-buildings": Plain(Phrase("{effect} for each enemy {which} Building {which:after}")),
    "own-actions": Plain(Phrase("{effect} for each {which} Action {which:after} you have in play")),
    "enemy-actions": Plain(Phrase("{effect} for each enemy {which} Action {which:after} in play")),
    "own-discard": Plain(
        Phrase("{effect} for each {which} card {which:after} in your discard pile"),
        label="Cards in your discard pile",
    ),
    "enemy-discard": Plain(
        Phrase("{effect} for each {which} card {which:after} in the enemy discard pile"),
        label="Cards in the enemy discard pile",
    ),
    "own-top-faces": Plain(
        Phrase("{effect} for each highest face you rolled"), label="Highest faces that you rolled"
    ),
    "enemy-top-faces": Plain(
        Phrase("{effect} for each highest face your opponent rolled"),
        label="Highest faces that the enemy rolled",
    ),
    "shown": Plain(Phrase("{effect} for each {which} card {which:after} shown"), label="Cards just shown"),
}


def condition(card: CardSpec, ability: Ability) -> Condition:
    word = ability.condition or ""
    if same := CONDITIONS.get(f"{word}-{ability.if_filter}"):
        return same
    entry = CONDITIONS[word]
    if ability.if_filter:
        return replace(entry, filters=(ability.if_filter,))
    if ability.when in ("retire", "round-start"):
        return replace(entry, clause=_BETWEEN_FIGHTS.get(entry.clause, entry.clause))
    return entry
