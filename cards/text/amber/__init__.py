"""How Amber Card's cards are worded."""

from cards.spec.card import CardSpec
from cards.text.amber import conditions, effects, names, targets, triggers
from cards.text.grammar import Phrase
from cards.text.phrasebook import Phrasebook

_ON_OWN_SIDE = Phrase("goes on your Ally or Threat")
_ON_ENEMY_SIDE = Phrase("goes on an enemy Ally or Threat")


def _opening(card: CardSpec) -> list[str]:
    if card.kind == "evolution":
        return [(_ON_ENEMY_SIDE if card.attach == "enemy" else _ON_OWN_SIDE).say()]
    keywords = [str(name.text) for keyword, name in names.KEYWORDS.items() if keyword in card.traits]
    return [", ".join(keywords)] if keywords else []


PHRASEBOOK = Phrasebook(
    filters=names.FILTERS,
    triggers=triggers.TRIGGERS,
    trigger=triggers.trigger,
    effects=effects.EFFECTS,
    effect_cases=effects.cases,
    duration=effects.duration,
    prices=effects.PRICES,
    delays=effects.DELAYS,
    uses=effects.LIMIT,
    targets=targets.TARGETS,
    pairs=targets.PAIRS,
    bearers={"ally": "self", "evolution": "host"},
    conditions=conditions.CONDITIONS,
    condition=conditions.condition,
    standing_condition=Phrase("while {condition}, {effect}"),
    counts=conditions.COUNTS,
    opening=_opening,
    bold_words=tuple(names.KEYWORDS),
)
