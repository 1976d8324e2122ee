"""The words of Amber Card's cards. docs/abilities-amber.md says what each means."""

from cards.spec.vocabulary import ANYWHERE, Effect, Kind, Scope, Vocabulary

STRONG_AGAINST = {  # A2
    "sword": ("staff", "cup"),
    "staff": ("cup", "bow"),
    "cup": ("bow", "coin"),
    "bow": ("sword", "coin"),
    "coin": ("sword", "staff"),
}
ELEMENTS = tuple(STRONG_AGAINST)
KEYWORDS = ("armour", "first-strike", "flying", "trample", "venom", "untargetable", "life-drain", "fleeting")
CHOSEN_TARGETS = ("enemy-ally", "own-ally", "enemy-threat", "own-threat", "enemy-artefact")

_TURN = ("turn-start", "turn-end")
_TRIGGERED = ("play", "arrive", "strike", "death", *_TURN)
_LIVING = ("always", "play", "arrive", "strike", *_TURN)
_ON_THE_FIELD = ("ally", "evolution")  # The kinds that have a place: an Evolution's is its host's.

_CHOSEN = Scope(kinds=("event", "artefact"), triggers=("play",))
_ONE_ALLY = {
    "enemy-ally": _CHOSEN,
    "own-ally": _CHOSEN,
    "self": Scope(kinds=("ally",), triggers=_LIVING),
    "host": Scope(kinds=("evolution",), triggers=_LIVING),
    "facing": Scope(kinds=_ON_THE_FIELD),
    "weakest-enemy": Scope(triggers=_TRIGGERED),
}
_SEVERAL_ALLIES = {
    "neighbours": Scope(kinds=_ON_THE_FIELD),
    "other-own-allies": Scope(kinds=("ally",)),
    "all-own-allies": ANYWHERE,
    "all-enemy-allies": ANYWHERE,
    "all-allies": ANYWHERE,
}
_ALLIES = (*_ONE_ALLY, *_SEVERAL_ALLIES)
_THREATS = {
    "own-threat": _CHOSEN,
    "enemy-threat": _CHOSEN,
    "all-own-threats": ANYWHERE,
    "all-enemy-threats": ANYWHERE,
}
_PLAYERS = ("own-player", "enemy-player")
_GRAVEYARD = ("last-ally", "last-event", "last-artefact")


def _triggered(*targets: str) -> dict[str, tuple[str, ...]]:
    return dict.fromkeys(targets, _TRIGGERED)


# Under `always` a boost holds while the card is in play; under a trigger, while its target is.
_BOOSTED = dict.fromkeys(_ALLIES, ("always", *_TRIGGERED))

_EFFECTS = {
    "damage": Effect(_triggered(*_ALLIES, *_PLAYERS), range(1, 11), counted=True),
    "heal": Effect(_triggered(*_ALLIES, *_PLAYERS), range(1, 11), counted=True),
    "poison": Effect(_triggered(*_ALLIES)),
    "cure": Effect(_triggered(*_ALLIES)),
    "strength": Effect(_BOOSTED, range(-10, 11), counted=True),
    "life": Effect(_BOOSTED, range(-10, 11), counted=True),
    "phase-strength": Effect(_triggered(*_ALLIES), range(-10, 11), counted=True),
    "phase-life": Effect(_triggered(*_ALLIES), range(-10, 11), counted=True),
    "keyword": Effect(_BOOSTED, needs="keyword"),
    "destroy": Effect(_triggered(*_ALLIES, "enemy-threat", "enemy-artefact")),
    "add-markers": Effect(_triggered(*_THREATS), range(1, 6)),
    "remove-markers": Effect(_triggered(*_THREATS), range(1, 6)),
    "expose": Effect(_triggered("enemy-threat", "all-enemy-threats")),
    "gain-ohr": Effect(_triggered(*_PLAYERS), range(1, 4)),
    "lose-ohr": Effect(_triggered(*_PLAYERS), range(1, 4)),
    "return": Effect(_triggered(*_GRAVEYARD)),
    "places": Effect(dict.fromkeys(_PLAYERS, ("always",)), range(-2, 3)),
}

_PLACED = Scope(kinds=_ON_THE_FIELD)
_OF_THE_TARGET = Scope(targets=_ALLIES)

AMBER = Vocabulary(
    game="amber",
    kinds={
        "ally": Kind(
            ("always", "arrive", "strike", "death", *_TURN),
            required=("element", "cost", "level", "strength", "life"),
            optional=("traits",),
        ),
        "artefact": Kind(("always", "play", *_TURN), required=("element", "cost")),
        "event": Kind(("play",), required=("element", "cost")),
        "evolution": Kind(
            ("always", "play", "strike", "death", *_TURN), required=("element", "cost"), optional=("attach",)
        ),
    },
    elements=ELEMENTS,
    traits=KEYWORDS,
    effects=_EFFECTS,
    targets={
        **_ONE_ALLY,
        **_SEVERAL_ALLIES,
        **_THREATS,
        "enemy-artefact": _CHOSEN,
        **dict.fromkeys(_PLAYERS + _GRAVEYARD, ANYWHERE),
    },
    conditions={
        **{f"facing-{element}": _PLACED for element in ELEMENTS},
        "facing-outmatched": _PLACED,  # "Outmatched": of an element that this card is strong against.
        "unopposed": _PLACED,
        "wounded": _PLACED,
        **{f"{side}-has-{element}": ANYWHERE for side in ("own", "enemy") for element in ELEMENTS},
        "enemy-has-outmatched": ANYWHERE,
        "less-life": ANYWHERE,
        "cabal-full": ANYWHERE,
        "target-outmatched": _OF_THE_TARGET,
        "target-wounded": _OF_THE_TARGET,
        "target-poisoned": _OF_THE_TARGET,
    },
    counts=dict.fromkeys(
        ("own-allies", "enemy-allies", "own-threats", "own-artefacts", "own-ohr", "own-cabal", "dead-allies"),
        ANYWHERE,
    ),
    element_filter=Scope(targets=tuple(_SEVERAL_ALLIES)),
    deck_sizes=range(20, 101),  # A4
    chosen_targets=CHOSEN_TARGETS,
    numbers={"cost": range(13), "level": range(7), "strength": range(21), "life": range(1, 21)},
)
