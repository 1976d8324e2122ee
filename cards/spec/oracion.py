"""The words of Oracion's cards. docs/abilities-oracion.md says what each means."""

from collections.abc import Iterator

from cards.spec.card import CardSpec
from cards.spec.dice import parse_dice
from cards.spec.vocabulary import ANYWHERE, Effect, Kind, Scope, Vocabulary

TYPES = ("leaf", "fire", "water", "psychic", "light", "dark", "rainbow", "metal")
TRAITS = ("ex", "god", "one-round")
TAGS = ("good", "evil", "bird", "bug", "giant", "trickster", "food", "spell")
ADVANTAGE_OVER = {"leaf": "water", "water": "fire", "fire": "leaf"}  # O18
SHOWING = ("show", "draw-openly")  # The effects whose cards a later row reads as `shown`.

_AFTER_THE_DUEL = ("win", "lose", "duel")
_TRIGGERED = ("play", "reveal", "evolve", *_AFTER_THE_DUEL, "death", "retire", "keep", "round-start")
_ANY_TRIGGER = ("always", *_TRIGGERED)
# Under `always` these last while the card is in play; under a trigger, for the round.
_BEFORE_THE_DUEL = ("always", "play", "reveal", "evolve", "retire", "keep", "round-start")

_OWN = {
    "own-creature": _BEFORE_THE_DUEL,
    "next-creature": ("play", "reveal", "evolve", *_AFTER_THE_DUEL, "death", "retire"),
}
_ENEMY = {"enemy-creature": _BEFORE_THE_DUEL}
_EITHER = _ENEMY | {"own-creature": _BEFORE_THE_DUEL}
_ABILITIES = dict.fromkeys(("enemy-cards", "own-cards"), _BEFORE_THE_DUEL)
_PLAYERS = dict.fromkeys(("own-player", "enemy-player"), _TRIGGERED)
_HANDS = dict.fromkeys(("own-hand", "enemy-hand"), _TRIGGERED)
_DISCARDED = dict.fromkeys(("last-creature", "last-action", "last-tool", "last-building"), _TRIGGERED)
_SUPPORT = dict.fromkeys(("enemy-tool", "enemy-building"), _TRIGGERED)

_EFFECTS = {
    "strength": Effect(_OWN | _ENEMY, range(-20, 21), counted=True),
    "dice": Effect(_OWN, counted=True, needs="dice"),
    "reroll": Effect(_OWN, range(1, 6)),
    "explode": Effect(_OWN),
    "grow": Effect(_OWN, needs="to"),
    "shrink": Effect(_EITHER),
    "cancel-die": Effect(_EITHER, range(1, 4)),
    "fix-total": Effect(_OWN | _ENEMY, range(1, 41)),
    "win-ties": Effect(_OWN),
    "silence": Effect(_ENEMY | _ABILITIES),
    "prevent-death": Effect(_OWN),
    "uncounted-death": Effect(_OWN),
    "undo-death": Effect({"own-player": _TRIGGERED}, range(1, 3)),
    "draw": Effect(_PLAYERS, range(1, 5), counted=True),
    "draw-openly": Effect(_PLAYERS, range(1, 5), counted=True),
    "refill": Effect(_PLAYERS, range(1, 7)),
    "discard": Effect(_PLAYERS, range(1, 5), counted=True),
    "show": Effect(_HANDS),
    "take-back": Effect(_DISCARDED),
    "destroy": Effect({"enemy-creature": ("play", "evolve", "death")} | _SUPPORT),
}


def _of_each_side(*words: str) -> tuple[str, ...]:
    return tuple(f"{side}-{word}" for word in words for side in ("own", "enemy"))


# Under `death` and `retire` all rows are judged before the first resolves, so nothing is shown yet.
_ROW_BY_ROW = tuple(trigger for trigger in _TRIGGERED if trigger not in ("death", "retire"))
_HAS_CARD = _of_each_side("has-tool", "has-building")
_OPEN_CARDS = _of_each_side("tools", "buildings", "actions", "discard")

_CONDITIONS = {
    **dict.fromkeys(_of_each_side("is"), Scope(needs="if_filter")),
    **{f"{side}-is-{word}": ANYWHERE for side in ("own", "enemy") for word in TYPES + TRAITS},
    **dict.fromkeys(("first-fight", "second-fight", "enemy-first-fight", "enemy-second-fight"), ANYWHERE),
    **dict.fromkeys(("advantage", "disadvantage", *_HAS_CARD), ANYWHERE),
    **dict.fromkeys(("no-deaths", "three-deaths", "more-deaths", "fewer-deaths"), ANYWHERE),
    "shown": Scope(triggers=_ROW_BY_ROW, needs="if_filter"),
}

_COUNTS = {
    **dict.fromkeys((*_of_each_side("deaths", "hand"), *_OPEN_CARDS), ANYWHERE),
    **dict.fromkeys(_of_each_side("top-faces"), Scope(triggers=_AFTER_THE_DUEL)),
    "shown": Scope(triggers=_ROW_BY_ROW),
}


def _further_faults(card: CardSpec, index: int) -> Iterator[tuple[str, str]]:
    row, earlier = card.abilities[index], card.abilities[:index]
    if row.when == "play" and not row.of:
        if card.kind == "creature":
            yield "when", "A Creature is revealed or evolves. It has “play” only to watch others, with “of”."
        elif row.uses:
            yield "uses", "A card is played only once."
    if row.when == "reveal" and card.kind == "tool" and not row.of:
        yield "when", "A Tool comes after its Creature is revealed. It can watch the enemy’s, with “of”."
    if row.when == "retire" and row.target == ("next-creature" if row.of else "own-creature"):
        yield "target", "Use next-creature when your own Creature retires, and otherwise own-creature."
    if row.dice and not parse_dice(row.dice):
        yield "dice", "For a number alone, use “strength”."
    if row.uses and any(other.uses for other in earlier):
        yield "uses", "Only one ability of a card counts its uses."
    occasion = (row.when, row.of, row.of_filter)
    if "shown" in (row.condition, row.per) and not any(
        other.do in SHOWING and (other.when, other.of, other.of_filter) == occasion for other in earlier
    ):
        message = "“shown” needs an earlier “show” or “draw-openly” with the same trigger."
        yield "if" if row.condition == "shown" else "per", message


ORACION = Vocabulary(
    game="oracion",
    kinds={
        "creature": Kind(_ANY_TRIGGER, required=("element", "dice"), optional=("traits",)),
        "action": Kind(("play", "evolve", *_AFTER_THE_DUEL, "death")),
        "building": Kind(_ANY_TRIGGER),
        "tool": Kind(_ANY_TRIGGER, optional=("fits",)),
    },
    elements=TYPES,
    traits=TRAITS,
    tags=TAGS,
    effects=_EFFECTS,
    targets={target: ANYWHERE for effect in _EFFECTS.values() for target in effect.targets},
    conditions=_CONDITIONS,
    counts=_COUNTS,
    element_filter=Scope(targets=(*_OWN, *_ENEMY)),
    options={
        "of": {
            "own": Scope(triggers=("play",)),
            "enemy": Scope(triggers=("play", "reveal", "death", "retire", "keep")),
        },
        "to": dict.fromkeys(("next-size", "d10", "d20"), Scope(effects=("grow",))),
        "uses": dict.fromkeys(range(1, 6), Scope(kinds=("building", "tool"))),
    },
    filters={
        "filter": Scope(targets=(*_OWN, *_ENEMY, *_ABILITIES, *_HANDS, *_DISCARDED, *_SUPPORT)),
        "if_filter": Scope(conditions=(*_of_each_side("is"), *_HAS_CARD, "shown")),
        "per_filter": Scope(counts=(*_OPEN_CARDS, "shown")),  # Not a hand: the total would betray it.
        "of_filter": Scope(watched=("own", "enemy")),
        "tag": ANYWHERE,
    },
    further_faults=_further_faults,
    deck_sizes=range(15, 101),  # O4
)
