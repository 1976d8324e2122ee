"""How Amber Card's cards are worded."""

from dataclasses import replace

from cards.spec.amber import ELEMENTS, KEYWORDS, STRONG_AGAINST
from cards.spec.card import Ability, CardSpec
from cards.text.grammar import Phrase
from cards.text.phrasebook import BEARER, ITS_TARGET, Condition, Phrasebook, Target, Wording
from cards.text.words import label

_TRIGGERS: dict[str | tuple[str, str], Phrase | None] = {
    "always": None,
    ("play", "event"): None,
    "play": Phrase("when played, {effect}"),
    "arrive": Phrase("on arrival, {effect}"),
    "turn-start": Phrase("at the start of your turn, {effect}"),
    "turn-end": Phrase("at the end of your turn, {effect}"),
    "strike": Phrase("after {who} strikes, {effect}"),
    "death": Phrase("when {who} is destroyed, {effect}"),
}

_STRENGTH = Wording(gain=Phrase("{signed} {more} strength"))
_LIFE = Wording(gain=Phrase("{signed} {more} life", "{signed} {more} life"))

_EFFECTS: dict[str | tuple[str, str], Wording] = {
    "damage": Wording(does=Phrase("takes {amount} {more} wound", "takes {amount} {more} wounds")),
    ("damage", "own-player"): Wording(
        clause=Phrase("lose {amount} {more} life", "lose {amount} {more} life")
    ),
    ("damage", "enemy-player"): Wording(
        does=Phrase("loses {amount} {more} life", "loses {amount} {more} life")
    ),
    "heal": Wording(does=Phrase("heals {amount} {more} wound", "heals {amount} {more} wounds")),
    ("heal", "own-player"): Wording(clause=Phrase("gain {amount} {more} life", "gain {amount} {more} life")),
    ("heal", "enemy-player"): Wording(
        does=Phrase("gains {amount} {more} life", "gains {amount} {more} life")
    ),
    "poison": Wording(does=Phrase("is poisoned"), clause=Phrase("poison {who}")),
    "cure": Wording(does=Phrase("is cured of poison")),
    "strength": _STRENGTH,
    "life": _LIFE,
    "phase-strength": _STRENGTH,
    "phase-life": _LIFE,
    "keyword": Wording(gain=Phrase("{keyword}")),
    "destroy": Wording(clause=Phrase("destroy {who}")),
    "add-markers": Wording(gain=Phrase("{amount} {more} Descent marker", "{amount} {more} Descent markers")),
    "remove-markers": Wording(
        does=Phrase("loses {amount} {more} Descent marker", "loses {amount} {more} Descent markers")
    ),
    "expose": Wording(does=Phrase("is exposed"), clause=Phrase("expose {who}")),
    "gain-ohr": Wording(clause=Phrase("gain {amount} {more} Ôhr", "gain {amount} {more} Ôhr")),
    ("gain-ohr", "enemy-player"): Wording(
        does=Phrase("gains {amount} {more} Ôhr", "gains {amount} {more} Ôhr")
    ),
    "lose-ohr": Wording(clause=Phrase("lose {amount} {more} Ôhr", "lose {amount} {more} Ôhr")),
    ("lose-ohr", "enemy-player"): Wording(
        does=Phrase("loses {amount} {more} Ôhr", "loses {amount} {more} Ôhr")
    ),
    "return": Wording(clause=Phrase("return {who} in your Graveyard to your Cabal")),
    "places": Wording(
        clause=Phrase("your Field has {amount} more place", "your Field has {amount} more places"),
        negative=Wording(
            clause=Phrase("your Field has {amount} place fewer", "your Field has {amount} places fewer")
        ),
    ),
    ("places", "enemy-player"): Wording(
        clause=Phrase("the enemy Field has {amount} more place", "the enemy Field has {amount} more places"),
        negative=Wording(
            clause=Phrase(
                "the enemy Field has {amount} place fewer", "the enemy Field has {amount} places fewer"
            )
        ),
    ),
}

_IT = Phrase("it [Ally]")
_THREAT_IT = Phrase("it [Threat]")
_THAT_ALLY = Phrase("that Ally")
_CHOSEN_ALLY = Phrase("the chosen Ally")
_CHOSEN_THREAT = Phrase("the chosen Threat")


def _each(name: Phrase, of_element: Phrase) -> Target:
    return Target(name, _IT, of_element, single=False)


_TARGETS: dict[str | tuple[str, str], Target] = {
    "enemy-ally": Target(Phrase("a chosen enemy Ally"), _IT, again=_CHOSEN_ALLY),
    "own-ally": Target(Phrase("a chosen Ally of yours"), _IT, again=_CHOSEN_ALLY),
    "enemy-threat": Target(Phrase("a chosen enemy Threat"), _THREAT_IT, again=_CHOSEN_THREAT),
    "own-threat": Target(Phrase("a chosen Threat of yours"), _THREAT_IT, again=_CHOSEN_THREAT),
    "enemy-artefact": Target(Phrase("a chosen enemy Artefact"), again=Phrase("the chosen Artefact")),
    "self": Target(Phrase("this Ally"), _IT),
    "host": Target(Phrase("the host"), _IT),
    "facing": Target(Phrase("the facing Ally"), _IT, introduced=_THAT_ALLY),
    ("facing", "evolution"): Target(Phrase("the Ally facing the host"), _IT, introduced=_THAT_ALLY),
    "weakest-enemy": Target(Phrase("the weakest enemy Ally"), _IT, single=False),
    "neighbours": _each(Phrase("each adjacent Ally"), Phrase("each adjacent {element} Ally")),
    ("neighbours", "evolution"): _each(
        Phrase("each Ally beside the host"), Phrase("each {element} Ally beside the host")
    ),
    "other-own-allies": _each(
        Phrase("each of your other Allies"), Phrase("each of your other {element} Allies")
    ),
    "all-own-allies": _each(Phrase("each of your Allies"), Phrase("each of your {element} Allies")),
    "all-enemy-allies": _each(Phrase("each enemy Ally"), Phrase("each enemy {element} Ally")),
    "all-allies": _each(Phrase("every Ally"), Phrase("every {element} Ally")),
    "all-own-threats": Target(Phrase("each of your Threats")),
    "all-enemy-threats": Target(Phrase("each enemy Threat")),
    "own-player": Target(Phrase("you")),
    "enemy-player": Target(Phrase("your opponent")),
    "last-ally": Target(Phrase("the last Ally")),
    "last-event": Target(Phrase("the last Event")),
    "last-artefact": Target(Phrase("the last Artefact")),
}

_ELEMENTS = {
    "sword": Phrase("Sword"),
    "staff": Phrase("Staff"),
    "cup": Phrase("Cup"),
    "bow": Phrase("Bow"),
    "coin": Phrase("Coin"),
}

_COUNTS = {
    "own-allies": Phrase("{effect} for each Ally you have"),
    "enemy-allies": Phrase("{effect} for each enemy Ally"),
    "own-threats": Phrase("{effect} for each Threat you have"),
    "own-artefacts": Phrase("{effect} for each Artefact you have"),
    "own-ohr": Phrase("{effect} for each Ôhr you have"),
    "own-cabal": Phrase("{effect} for each card in your Cabal"),
    "dead-allies": Phrase("{effect} for each Ally in your Graveyard"),
}

# "Outmatched" is left open here, and spelt out for each card as the two elements that it beats.
_ELEMENT_WORDS = (*ELEMENTS, "outmatched")
_FACES = Phrase("{who} faces a {element} Ally")
_YOU_HAVE = Phrase("you have a {element} Ally")
_YOU_HAVE_ANOTHER = Phrase("you have another {element} Ally")
_ENEMY_HAS = Phrase("your opponent has a {element} Ally")
_WOUNDED = Phrase("{who} is wounded")

_CONDITIONS = {
    **{
        f"facing-{word}": Condition(_FACES, BEARER, (word,), introduces="facing", ended_by=("destroy",))
        for word in _ELEMENT_WORDS
    },
    **{f"own-has-{word}": Condition(_YOU_HAVE, None, (word,), ended_by=("destroy",)) for word in ELEMENTS},
    **{
        f"enemy-has-{word}": Condition(_ENEMY_HAS, None, (word,), ended_by=("destroy",))
        for word in _ELEMENT_WORDS
    },
    "unopposed": Condition(Phrase("{who} faces no Ally"), BEARER),
    "wounded": Condition(_WOUNDED, BEARER, ended_by=("heal",)),
    "less-life": Condition(Phrase("you have less life than your opponent"), ended_by=("heal", "damage")),
    "cabal-full": Condition(Phrase("your Cabal is full")),
    "target-outmatched": Condition(Phrase("{who} is a {element} Ally"), ITS_TARGET, ("outmatched",)),
    "target-wounded": Condition(_WOUNDED, ITS_TARGET, ended_by=("heal",)),
    "target-poisoned": Condition(Phrase("{who} is already poisoned"), ITS_TARGET, ended_by=("cure",)),
}

_ON_OWN_SIDE = Phrase("goes on your Ally or Threat")
_ON_ENEMY_SIDE = Phrase("goes on an enemy Ally or Threat")
_THIS_PHASE = Phrase("{effect} this phase")
_PERMANENTLY = Phrase("{effect} permanently")


def _condition(card: CardSpec, trigger: str, word: str) -> Condition:
    condition = _CONDITIONS[word]
    if condition.elements == ("outmatched",):
        return replace(condition, elements=STRONG_AGAINST.get(card.element or "", ()))
    if card.kind == "ally" and word == f"own-has-{card.element}":
        return replace(condition, clause=_YOU_HAVE_ANOTHER)
    return condition


def _duration(ability: Ability) -> Phrase | None:
    if ability.do in ("phase-strength", "phase-life"):
        return _THIS_PHASE
    lasts = ability.do in ("strength", "life", "keyword") and ability.when != "always"
    return _PERMANENTLY if lasts else None


def _opening(card: CardSpec) -> list[str]:
    if card.kind == "evolution":
        return [(_ON_ENEMY_SIDE if card.attach == "enemy" else _ON_OWN_SIDE).say()]
    keywords = [label(keyword) for keyword in KEYWORDS if keyword in card.traits]
    return [", ".join(keywords)] if keywords else []


PHRASEBOOK = Phrasebook(
    triggers=_TRIGGERS,
    effects=_EFFECTS,
    targets=_TARGETS,
    counts=_COUNTS,
    elements=_ELEMENTS,
    bearers={"ally": "self", "evolution": "host"},
    standing_condition=Phrase("while {condition}, {effect}"),
    condition=_condition,
    duration=_duration,
    opening=_opening,
    bold_words=KEYWORDS,
)
