"""How Oracion's cards are worded."""

from cards.spec.card import CardSpec
from cards.text.grammar import Phrase
from cards.text.oracion import conditions, effects, names, triggers
from cards.text.phrasebook import Phrasebook

_TRAITS = {
    "ex": Phrase("evolves your {which} Creature"),
    "god": Phrase("god: retires after one round"),
    "one-round": Phrase("lasts one round"),
}
_FITS = Phrase("fits only a {which} Creature")


def _opening(card: CardSpec) -> list[str]:
    own_type = names.FILTERS.which([card.element] if card.element in names.TYPES else [])
    traits = [phrase.say(which=own_type) for trait, phrase in _TRAITS.items() if trait in card.traits]
    fits = [word for word in card.fits if word in names.TYPES]
    return traits + ([_FITS.say(which=names.FILTERS.which(fits))] if fits else [])


PHRASEBOOK = Phrasebook(
    filters=names.FILTERS,
    triggers=triggers.TRIGGERS,
    trigger=triggers.trigger,
    effects=effects.EFFECTS,
    effect_cases=effects.cases,
    duration=effects.duration,
    uses=effects.LIMIT,
    targets=effects.TARGETS,
    pairs=effects.PAIRS,
    bearers=dict.fromkeys(names.KINDS, "own-creature"),
    conditions=conditions.CONDITIONS,
    condition=conditions.condition,
    standing_condition=Phrase("if {condition}, {effect}"),  # It matters at the duel only.
    counts=conditions.COUNTS,
    opening=_opening,
    open_die=names.OPEN_DIE,
)
