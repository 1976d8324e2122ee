"""The phrases of Amber Card's conditions and counts."""

from dataclasses import replace

from cards.spec.amber import ELEMENTS, STRONG_AGAINST
from cards.spec.card import Ability, CardSpec
from cards.text.amber.names import MARKER, POISON
from cards.text.amber.triggers import could_pass
from cards.text.entries import BEARER, ITS_TARGET, Condition, Plain
from cards.text.grammar import Phrase

_LEAVING = ("destroy", "move")
_SHIFTING = (*_LEAVING, "swap")
_OUTMATCHED = ("outmatched",)  # Each card spells this out as the two elements that it beats.
_WOUNDED = Phrase("{who} is wounded")
_YOU_HAVE_ANOTHER = Phrase("you have another {which} Ally {which:after}")
_ANOTHER_ARTEFACT = Phrase("you have another Artefact")

_FACING = Condition(
    Phrase("{who} faces a {which} Ally {which:after}"), BEARER, introduces="facing", ended_by=_SHIFTING
)
_OWN_HAS = Condition(Phrase("you have a {which} Ally {which:after}"), ended_by=_LEAVING)
_ENEMY_HAS = Condition(Phrase("your opponent has a {which} Ally {which:after}"), ended_by=_LEAVING)

CONDITIONS = {
    **{
        f"{word}-{element}": replace(entry, filters=(element,))
        for word, entry in {"facing": _FACING, "own-has": _OWN_HAS, "enemy-has": _ENEMY_HAS}.items()
        for element in ELEMENTS
    },
    "facing": replace(_FACING, label="Facing an Ally that is…"),
    "facing-outmatched": replace(_FACING, filters=_OUTMATCHED, label="Facing one it is strong against"),
    "facing-threat": Condition(Phrase("{who} faces a Threat"), BEARER, ended_by=_SHIFTING),
    "unopposed": Condition(
        Phrase("{who} faces no Ally"), BEARER, ended_by=_SHIFTING, label="It faces no Ally"
    ),
    "wounded": Condition(_WOUNDED, BEARER, ended_by=("heal",), label="It is wounded"),
    "own-has": replace(_OWN_HAS, label="You have an Ally that is…"),
    "own-has-threat": Condition(Phrase("you have a Threat"), ended_by=_LEAVING),
    "own-has-artefact": Condition(Phrase("you have an Artefact"), ended_by=_LEAVING),
    "enemy-has": replace(_ENEMY_HAS, label="Enemy has an Ally that is…"),
    "enemy-has-outmatched": replace(
        _ENEMY_HAS, filters=_OUTMATCHED, label="Enemy has one it is strong against"
    ),
    "enemy-has-threat": Condition(Phrase("your opponent has a Threat"), ended_by=_LEAVING),
    "less-life": Condition(
        Phrase("you have less life than your opponent"),
        ended_by=("heal", "damage"),
        label="You have less life",
    ),
    "cabal-full": Condition(Phrase("your Cabal is full"), label="Your Cabal is full"),
    "waited": Condition(Phrase("you played this card from your Cabal"), label="It waited in your Cabal"),
    "first-player": Condition(Phrase("you went first"), constant=True, label="You went first"),
    "second-player": Condition(Phrase("you went second"), constant=True, label="You went second"),
    "target-outmatched": Condition(
        Phrase("{who} is a {which} Ally"), ITS_TARGET, _OUTMATCHED, label="It is strong against the target"
    ),
    "target-wounded": Condition(_WOUNDED, ITS_TARGET, ended_by=("heal",), label="The target is wounded"),
    "target-poisoned": Condition(
        Phrase("{who} is already poisoned"),
        ITS_TARGET,
        ended_by=("cure",),
        label="The target is poisoned",
        terms=(POISON,),
    ),
}

COUNTS = {
    "own-allies": Plain(Phrase("{effect} for each {which} Ally {which:after} you have")),
    "enemy-allies": Plain(Phrase("{effect} for each enemy {which} Ally {which:after}")),
    "own-artefacts": Plain(Phrase("{effect} for each {which} Artefact {which:after} you have")),
    "dead-allies": Plain(Phrase("{effect} for each {which} Ally {which:after} in your Graveyard")),
    "own-graveyard": Plain(
        Phrase("{effect} for each {which} card {which:after} in your Graveyard"),
        label="Cards in your Graveyard",
    ),
    "own-threats": Plain(Phrase("{effect} for each Threat you have")),
    "enemy-threats": Plain(Phrase("{effect} for each enemy Threat")),
    "own-markers": Plain(
        Phrase("{effect} for each Descent marker on your Threats"),
        label="Markers on your Threats",
        terms=(MARKER,),
    ),
    "own-ohr": Plain(Phrase("{effect} for each Ôhr you have")),
    "own-cabal": Plain(Phrase("{effect} for each card in your Cabal"), label="Cards in your Cabal"),
    "enemy-cabal": Plain(
        Phrase("{effect} for each card in the enemy Cabal"), label="Cards in the enemy Cabal"
    ),
}


def condition(card: CardSpec, ability: Ability) -> Condition:
    entry = CONDITIONS[ability.condition or ""]
    if entry.filters == _OUTMATCHED:
        return replace(entry, filters=STRONG_AGAINST.get(card.element or "", ()))
    if ability.if_filter:
        entry = replace(entry, filters=(ability.if_filter,))
    if card.kind == "ally" and entry.clause == _OWN_HAS.clause and could_pass(card, entry.filters[0]):
        return replace(entry, clause=_YOU_HAVE_ANOTHER)
    if card.kind == "artefact" and ability.condition == "own-has-artefact":
        return replace(entry, clause=_ANOTHER_ARTEFACT)
    return entry
