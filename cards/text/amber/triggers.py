"""The phrases of Amber Card's triggers."""

from dataclasses import replace

from cards.spec.card import Ability, CardSpec
from cards.spec.filters import NOT, matches
from cards.text.amber.names import AMBUSH, MARKER, STATES
from cards.text.entries import Trigger
from cards.text.grammar import Phrase
from cards.text.phrasebook import Table, look_up

TRIGGERS: Table[Trigger] = {
    "always": Trigger(frame=None, label="While it is in play"),
    "ambush": Trigger(
        frame=Phrase("ambush: {effect}"), label="When it is attacked as a Threat", terms=(AMBUSH,)
    ),
    "play": Trigger(frame=Phrase("when played, {effect}"), label="When it is played"),
    ("play", "event"): Trigger(frame=None),
    ("play", "own"): Trigger(Phrase("you play {who}")),
    ("play", "enemy"): Trigger(Phrase("your opponent plays {who}")),
    ("play", "any"): Trigger(Phrase("either player plays {who}")),
    "marker": Trigger(
        Phrase("{who} gets a Descent marker"), label="When it gets a Descent marker", terms=(MARKER,)
    ),
    "arrive": Trigger(frame=Phrase("on arrival, {effect}"), label="When it arrives"),
    ("arrive", "watched"): Trigger(Phrase("{who} arrives")),
    "turn-start": Trigger(
        frame=Phrase("at the start of your turn, {effect}"), label="At the start of your turn"
    ),
    "turn-end": Trigger(frame=Phrase("at the end of your turn, {effect}"), label="At the end of your turn"),
    "strike": Trigger(Phrase("{who} strikes"), Phrase("after {event}, {effect}"), label="When it strikes"),
    "deal-wounds": Trigger(Phrase("{who} wounds an Ally"), label="When it wounds an Ally"),
    "take-wounds": Trigger(Phrase("{who} takes wounds"), label="When it takes wounds"),
    "death": Trigger(Phrase("{who} is destroyed"), label="On death"),
    "activate": Trigger(frame=Phrase("once a turn, {effect}"), label="Once a turn, if you choose"),
}

_NEXT_TIME = Phrase("the next time that {event}, {effect}")

# What a trigger watches, by `of`. The second of each pair leaves out a card that would fit itself.
_CARD = Phrase("a {which} card {which:after}"), Phrase("another {which} card {which:after}")
_ALLY = {
    "own": (
        Phrase("one of your {which} Allies {which:after}"),
        Phrase("another of your {which} Allies {which:after}"),
    ),
    "enemy": (Phrase("an enemy {which} Ally {which:after}"),) * 2,
    "any": (Phrase("any {which} Ally {which:after}"), Phrase("any other {which} Ally {which:after}")),
}
_THREAT = {
    "own": Phrase("one of your {which} Threats {which:after}"),
    "enemy": Phrase("an enemy {which} Threat {which:after}"),
    "any": Phrase("any {which} Threat {which:after}"),
}


def trigger(card: CardSpec, ability: Ability) -> Trigger:
    if not ability.of:
        return look_up(TRIGGERS, ability.when, card.kind)
    other = could_pass(card, ability.of_filter)
    if ability.when == "play":
        subject = _CARD[other and ability.of != "enemy"]
    elif ability.when == "marker":
        subject = _THREAT[ability.of]
    else:
        subject = _ALLY[ability.of][other and card.kind == "ally"]
    watching = look_up(TRIGGERS, ability.when, ability.of, "watched")
    frame = _NEXT_TIME if card.kind == "event" else watching.frame
    return replace(watching, frame=frame, about="that-card", subject=subject)


def could_pass(card: CardSpec, filter_: str | None) -> bool:
    """Return whether the card itself could pass a filter. Its text must then say "another"."""
    printed = {card.kind, card.element or "", *card.tags, *card.traits}
    return (filter_ or "").removeprefix(NOT) in STATES or matches(filter_, printed)
