"""The words of Oracion's cards. docs/abilities-oracion.md says what each means."""

from cards.spec.vocabulary import ANYWHERE, Effect, Kind, Scope, Vocabulary

TYPES = ("leaf", "fire", "water", "psychic", "light", "dark", "rainbow", "metal")
TRAITS = ("ex", "god", "one-round")
ADVANTAGE_OVER = {"leaf": "water", "water": "fire", "fire": "leaf"}  # O18

_IN_PLAY = ("always", "evolve", "win", "death", "retire", "round-start")
_MAIN_PHASE = ("play", "evolve")
_TRIGGERED = ("play", "reveal", "evolve", "win", "death", "retire", "round-start")
# Under `always` these last while the card is in play; under a trigger, for the round.
_BEFORE_THE_DUEL = ("always", "play", "reveal", "evolve", "round-start")

_OWN = {"own-creature": _BEFORE_THE_DUEL}
_ENEMY = {"enemy-creature": _BEFORE_THE_DUEL}
_NEXT = {"next-creature": ("play", "reveal", "evolve", "win", "death")}
_PLAYERS = {"own-player": _TRIGGERED, "enemy-player": _TRIGGERED}
_DISCARDED = dict.fromkeys(("last-creature", "last-action", "last-tool"), _TRIGGERED)

_EFFECTS = {
    "strength": Effect(_OWN | _ENEMY | _NEXT, range(-20, 21), counted=True),
    "dice": Effect(_OWN | _NEXT, needs="dice"),
    "reroll": Effect(_OWN, range(1, 6)),
    "explode": Effect(_OWN),
    "cancel-die": Effect(_ENEMY, range(1, 4)),
    "fix-total": Effect(_OWN | _ENEMY, range(1, 41)),
    "win-ties": Effect(_OWN),
    "silence": Effect(_ENEMY),
    "prevent-death": Effect(_OWN),
    "uncounted-death": Effect(_OWN),
    "undo-death": Effect({"own-player": _TRIGGERED}, range(1, 3)),
    "draw": Effect(_PLAYERS, range(1, 5), counted=True),
    "discard": Effect(_PLAYERS, range(1, 5)),
    "take-back": Effect(_DISCARDED),
    "destroy": Effect({"enemy-creature": (*_MAIN_PHASE, "death"), "enemy-tool": (*_MAIN_PHASE, "reveal")}),
}

_CONDITIONS = (
    *(f"{side}-is-{word}" for side in ("own", "enemy") for word in TYPES + TRAITS),
    *("first-fight", "second-fight", "enemy-first-fight", "enemy-second-fight"),
    *("advantage", "disadvantage", "own-has-tool", "enemy-has-tool"),
    *("no-deaths", "three-deaths", "more-deaths", "fewer-deaths"),
)

_COUNTS = tuple(
    f"{side}-{thing}" for thing in ("deaths", "tools", "buildings", "hand") for side in ("own", "enemy")
)

ORACION = Vocabulary(
    game="oracion",
    kinds={
        "creature": Kind(("reveal", *_IN_PLAY), required=("element", "dice"), optional=("traits",)),
        "action": Kind(("play",)),
        "building": Kind(("play", "reveal", *_IN_PLAY)),
        "tool": Kind(("play", *_IN_PLAY), optional=("fits",)),
    },
    elements=TYPES,
    traits=TRAITS,
    effects=_EFFECTS,
    targets={target: ANYWHERE for effect in _EFFECTS.values() for target in effect.targets},
    conditions=dict.fromkeys(_CONDITIONS, ANYWHERE),
    counts=dict.fromkeys(_COUNTS, ANYWHERE),
    element_filter=Scope(targets=("own-creature", "enemy-creature", "next-creature")),
    deck_sizes=range(15, 101),  # O4
)
