"""The phrases of Oracion's triggers."""

from dataclasses import replace

from cards.spec.card import Ability, CardSpec
from cards.spec.filters import matches
from cards.text.entries import Trigger
from cards.text.grammar import Phrase
from cards.text.phrasebook import Table, look_up

TRIGGERS: Table[Trigger] = {
    "always": Trigger(frame=None, label="While it is in play"),
    "play": Trigger(frame=Phrase("when played, {effect}"), label="When it is played"),
    ("play", "own"): Trigger(Phrase("you play {who}"), about=None),
    ("play", "enemy"): Trigger(Phrase("your opponent plays {who}"), about=None),
    ("play", "action"): Trigger(frame=None),
    "round-start": Trigger(
        frame=Phrase("at the start of each round, {effect}"), label="At the start of a round"
    ),
    "reveal": Trigger(Phrase("{who} is revealed"), label="On a reveal"),
    "keep": Trigger(Phrase("{who} is kept"), label="On being kept"),
    "evolve": Trigger(Phrase("{who} evolves"), label="On evolving"),
    ("evolve", "creature"): Trigger(frame=Phrase("on evolving, {effect}")),
    "win": Trigger(Phrase("{who} wins a duel"), label="On a win"),
    "lose": Trigger(Phrase("{who} loses a duel"), label="On a lost duel"),
    "duel": Trigger(frame=Phrase("after each duel, {effect}"), label="After a duel"),
    ("duel", "action"): Trigger(frame=Phrase("after this round’s duel, {effect}")),
    "death": Trigger(Phrase("{who} dies"), label="On death"),
    "retire": Trigger(Phrase("{who} retires"), label="On retiring"),
}

_THIS_ROUND = Phrase("if {event} this round, {effect}")  # An Action is discarded when the round ends.
_WHENEVER_THIS_ROUND = Phrase("whenever {event} this round, {effect}")
_CARD = Phrase("a {which} card {which:after}")
_ANOTHER_CARD = Phrase("another {which} card {which:after}")
_ENEMY = Phrase("an enemy {which} Creature {which:after}")


def trigger(card: CardSpec, ability: Ability) -> Trigger:
    entry = look_up(TRIGGERS, ability.when, ability.of, card.kind)
    if ability.of and ability.when == "play":
        itself = matches(ability.of_filter, {card.kind, card.element or "", *card.tags, *card.traits})
        entry = replace(entry, subject=_ANOTHER_CARD if itself and ability.of == "own" else _CARD)
    elif ability.of:
        entry = replace(entry, about="enemy-creature", subject=_ENEMY)
    if card.kind == "action" and entry.event:
        return replace(entry, frame=_WHENEVER_THIS_ROUND if ability.when == "play" else _THIS_ROUND)
    return entry
