"""The words of Amber Card's cards. docs/abilities-amber.md says what each means."""

from collections.abc import Iterator
from dataclasses import replace

from cards.spec.card import Ability, CardSpec
from cards.spec.tokens import TokenError, parse_token
from cards.spec.validation import card_problems
from cards.spec.vocabulary import ANYWHERE, Effect, Kind, Scope, Vocabulary

STRONG_AGAINST = {  # A2
    "sword": ("staff", "cup"),
    "staff": ("cup", "bow"),
    "cup": ("bow", "coin"),
    "bow": ("sword", "coin"),
    "coin": ("sword", "staff"),
}
ELEMENTS = tuple(STRONG_AGAINST)
KEYWORDS = (
    *("armour", "first-strike", "flying", "trample", "venom", "untargetable", "life-drain", "fleeting"),
    *("cannot-strike", "strikes-leftmost", "shrouded", "placeless", "intruder", "yielding"),
)
TRIBES = ("beast", "soldier", "mage", "rogue", "spirit", "noble")
STATES = ("poisoned", "wounded", "token", "threat", "exposed")
LIFE_PRICE = 2

CHOICE_TRIGGERS = ("play", "arrive", "activate")  # Without `of`, each comes with a move that names choices.
_TURN = ("turn-start", "turn-end")
_OF_AN_ALLY = ("arrive", "strike", "take-wounds", "deal-wounds", "death")
_WATCHABLE = ("play", *_OF_AN_ALLY, "marker")
_TRIGGERED = (*_WATCHABLE, *_TURN, "activate", "ambush")
_OWN_TRIGGERS = {  # A kind has the other watchable triggers only with `of`.
    "ally": ("always", *_OF_AN_ALLY, *_TURN, "activate", "ambush"),
    "artefact": ("always", "play", *_TURN, "activate"),
    "event": ("play",),
    "evolution": ("always", *_WATCHABLE, *_TURN, "activate"),
}
_SIDES = ("own", "enemy", "any")

_PLACED = Scope(kinds=("ally", "evolution"))  # The kinds that have a place: an Evolution's is its host's.
_CHOICE = Scope(triggers=CHOICE_TRIGGERS)
_ON_A_TRIGGER = Scope(triggers=_TRIGGERED)

_SEVERAL_ALLIES = {
    "neighbours": _PLACED,
    "other-own-allies": Scope(kinds=("ally",)),
    "all-own-allies": ANYWHERE,
    "all-enemy-allies": ANYWHERE,
    "all-allies": ANYWHERE,
}
_ALLY_OR_THREAT = {
    "self": Scope(kinds=("ally",)),
    "host": Scope(kinds=("evolution",)),
    "that-card": Scope(triggers=_WATCHABLE, needs="of"),
}
_ALLIES = {
    "enemy-ally": _CHOICE,
    "own-ally": _CHOICE,
    **_ALLY_OR_THREAT,
    "facing": _PLACED,
    "victim": Scope(triggers=("strike", "deal-wounds")),
    "attacker": Scope(triggers=("take-wounds", "ambush")),
    "weakest-enemy": _ON_A_TRIGGER,
    "random-enemy": _ON_A_TRIGGER,
    "random-own": _ON_A_TRIGGER,
    **_SEVERAL_ALLIES,
}
_THREATS = {
    "own-threat": _CHOICE,
    "enemy-threat": _CHOICE,
    "all-own-threats": _ON_A_TRIGGER,
    "all-enemy-threats": _ON_A_TRIGGER,
}
_ARTEFACTS = {
    "own-artefact": _CHOICE,
    "enemy-artefact": _CHOICE,
    "all-own-artefacts": ANYWHERE,
    "all-enemy-artefacts": ANYWHERE,
}
_LAST = dict.fromkeys(("last-ally", "last-event", "last-artefact", "last-evolution"), ANYWHERE)
_IN_A_PILE = {**_LAST, "graveyard-card": _CHOICE, "deck-card": _CHOICE}
_CARDS = {**_ALLIES, **_THREATS, **_ARTEFACTS, **_IN_A_PILE}
_PLAYERS = dict.fromkeys(("own-player", "enemy-player"), ANYWHERE)

CHOSEN_TARGETS = tuple(target for target, scope in _CARDS.items() if scope is _CHOICE)


def _triggered(*targets: str) -> dict[str, tuple[str, ...]]:
    return dict.fromkeys(targets, _TRIGGERED)


# Under `always` a boost holds while the card is in play; under a trigger, while its target is.
_BOOSTED = {**dict.fromkeys(_ALLIES, ("always", *_TRIGGERED)), **_triggered(*_THREATS)}
_MARKED = _triggered(*_THREATS, *_ALLY_OR_THREAT)
_STANDING = dict.fromkeys(_PLAYERS, ("always",))
_SWAPPED = ("self", "own-ally", "enemy-ally", "own-threat", "enemy-threat")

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
    "silence": Effect(_triggered(*_ALLIES, *_THREATS)),
    "destroy": Effect(_triggered(*_ALLIES, *_THREATS, *_ARTEFACTS)),
    "add-markers": Effect(_MARKED, range(1, 6), counted=True),
    "remove-markers": Effect(_MARKED, range(1, 6), counted=True),
    "expose": Effect(_triggered(*_THREATS, "host", "that-card")),
    "gain-ohr": Effect(_triggered(*_PLAYERS), range(1, 4)),
    "lose-ohr": Effect(_triggered(*_PLAYERS), range(1, 4)),
    "draw": Effect(_triggered(*_PLAYERS), range(1, 3)),
    "return": Effect(_triggered(*_LAST)),
    "move": Effect(_triggered(*_CARDS), needs="to"),
    "copy": Effect(_triggered(*_ALLIES, *_ARTEFACTS, *_IN_A_PILE), needs="to"),
    "create": Effect(_triggered(*_PLAYERS), range(1, 4), counted=True, needs="token"),
    "swap": Effect(dict.fromkeys(_SWAPPED, CHOICE_TRIGGERS)),
    "cancel": Effect({"that-card": ("play",)}),
    "places": Effect(_STANDING, range(-2, 3)),
    "cost": Effect(_STANDING, range(-3, 4), counted=True),
}

_OF_THE_TARGET = Scope(targets=tuple(_ALLIES))
_CONDITIONS = {
    **{f"facing-{element}": _PLACED for element in ELEMENTS},
    "facing-outmatched": _PLACED,  # "Outmatched": of an element that this card is strong against.
    "facing-threat": _PLACED,
    "facing": replace(_PLACED, needs="if_filter"),
    "unopposed": _PLACED,
    "wounded": _PLACED,
    **{f"{side}-has-{word}": ANYWHERE for side in ("own", "enemy") for word in (*ELEMENTS, "threat")},
    "own-has-artefact": ANYWHERE,
    "enemy-has-outmatched": ANYWHERE,
    "own-has": Scope(needs="if_filter"),
    "enemy-has": Scope(needs="if_filter"),
    "less-life": ANYWHERE,
    "cabal-full": ANYWHERE,
    "waited": Scope(triggers=("play", "arrive")),
    "first-player": ANYWHERE,
    "second-player": ANYWHERE,
    "target-outmatched": _OF_THE_TARGET,
    "target-wounded": _OF_THE_TARGET,
    "target-poisoned": _OF_THE_TARGET,
}
_FACE_UP_COUNTS = ("own-allies", "enemy-allies", "own-artefacts", "dead-allies", "own-graveyard")
_FACE_DOWN_COUNTS = ("own-threats", "enemy-threats", "own-markers", "own-ohr", "own-cabal", "enemy-cabal")

_MOVED = Scope(effects=("move",))
_MOVED_OR_COPIED = Scope(effects=("move", "copy"))
_NEVER_ALLIES = (*_ARTEFACTS, "last-event", "last-artefact", "last-evolution")
_RANDOM_AMOUNTS = ("damage", "heal", "strength", "life", "phase-strength", "phase-life", "add-markers")
_DELAYED = tuple(effect for effect in _EFFECTS if effect not in ("cancel", "swap", "places", "cost"))

_OPTIONS: dict[str, dict[str, Scope] | dict[int, Scope]] = {
    "of": dict.fromkeys(_SIDES, Scope(triggers=_WATCHABLE)),
    "up_to": dict.fromkeys(
        range(2, 11), replace(_ON_A_TRIGGER, effects=(*_RANDOM_AMOUNTS, "remove-markers"))
    ),
    "to": {
        "cabal": _MOVED_OR_COPIED,
        "field": replace(
            _MOVED_OR_COPIED, targets=tuple(each for each in _CARDS if each not in _NEVER_ALLIES)
        ),
        "deck": replace(_MOVED, targets=tuple(each for each in _CARDS if each != "deck-card")),
        "ohr": _MOVED,
    },
    "until": {"phase": replace(_ON_A_TRIGGER, effects=("keyword", "silence"))},
    "delay": dict.fromkeys(range(4), replace(_ON_A_TRIGGER, effects=_DELAYED)),
    "uses": dict.fromkeys(range(1, 4), replace(_ON_A_TRIGGER, kinds=("ally", "artefact", "evolution"))),
    "mode": dict.fromkeys(range(1, 4), _CHOICE),
    "pay": {"ally": _CHOICE, "self": Scope(triggers=("activate",)), "ohr": _CHOICE, "life": _CHOICE},
}


def token_of(maker: CardSpec, row: Ability) -> CardSpec:
    """Return the Ally that a `create` row makes."""
    return parse_token(row.token or "", maker, ELEMENTS, KEYWORDS)


def _further_faults(card: CardSpec, index: int) -> Iterator[tuple[str, str]]:
    row = card.abilities[index]
    yield from _trigger_faults(card, row)
    yield from _choice_faults(card, row)
    yield from _value_faults(card, row)


def _trigger_faults(card: CardSpec, row: Ability) -> Iterator[tuple[str, str]]:
    if not row.of and row.when not in _OWN_TRIGGERS[card.kind]:
        yield "of", f"“{row.when}” never happens to this {card.kind}, so say whose cards it watches."
    if row.when == "death" and not row.of and row.target in ("self", "host"):
        yield "target", "It has left by then. “last-ally” finds it in the Graveyard."
    if row.when == "death" and row.target == "that-card" and row.do not in ("move", "copy"):
        yield "do", "That card is in the Graveyard by then, so it can only be moved or copied."
    if row.condition == "waited" and (row.of or (row.when == "arrive") != (card.kind == "ally")):
        yield "if", "“waited” needs this card’s own “play”, or an Ally’s own “arrive”."


def _choice_faults(card: CardSpec, row: Ability) -> Iterator[tuple[str, str]]:
    chooses = row.target in CHOSEN_TARGETS or row.do == "swap"
    if not (chooses or row.mode or row.pay):
        return
    column = "target" if chooses else "mode" if row.mode else "pay"
    if row.of:
        yield column, "No move is made when another card is watched, so nothing can be chosen or paid."
    elif card.kind == "evolution" and row.when != "activate" and (chooses or row.when != "play"):
        yield column, "An Evolution chooses its host, and any other target only under “activate”."
    beside = [other for other in card.abilities if other.when == row.when and not other.of]
    modes = {other.mode for other in beside if other.mode}
    if row.mode and (len(modes) < 2 or max(modes) > len(modes)):
        yield "mode", "A trigger has at least two modes, numbered from 1."
    together = [other for other in beside if None in (other.mode, row.mode) or other.mode == row.mode]
    if row.pay and sum(bool(other.pay) for other in together) > 1:
        yield "pay", "One price pays for all the abilities of a trigger and mode, so write it once."


def _value_faults(card: CardSpec, row: Ability) -> Iterator[tuple[str, str]]:
    if row.up_to and not 0 < (row.amount or 0) < row.up_to:
        yield "up_to", "The amount must be at least 1, and less than this."
    if row.filter and row.target in _PLAYERS and row.do != "cost":
        yield "filter", "A filter narrows cards, and this target is a player."
    if row.token is not None:
        try:
            problems = card_problems(AMBER, token_of(card, row))
        except TokenError as error:
            yield "token", str(error)
        else:
            yield from (("token", f"Its {problem.field}: {problem.message}") for problem in problems)


def _kind(name: str, required: tuple[str, ...] = (), optional: tuple[str, ...] = ()) -> Kind:
    triggers = tuple(dict.fromkeys(_OWN_TRIGGERS[name] + _WATCHABLE))
    return Kind(triggers, ("element", "cost", *required), optional)


AMBER = Vocabulary(
    game="amber",
    kinds={
        "ally": _kind("ally", required=("level", "strength", "life"), optional=("traits",)),
        "artefact": _kind("artefact"),
        "event": _kind("event"),
        "evolution": _kind("evolution", optional=("attach",)),
    },
    elements=ELEMENTS,
    traits=KEYWORDS,
    effects=_EFFECTS,
    targets={**_CARDS, **_PLAYERS},
    conditions=_CONDITIONS,
    counts=dict.fromkeys(_FACE_UP_COUNTS + _FACE_DOWN_COUNTS, ANYWHERE),
    element_filter=Scope(targets=tuple(_SEVERAL_ALLIES)),
    deck_sizes=range(20, 101),  # A4
    chosen_targets=CHOSEN_TARGETS,
    numbers={"cost": range(13), "level": range(7), "strength": range(21), "life": range(1, 21)},
    options=_OPTIONS,
    filters={
        "filter": ANYWHERE,
        "if_filter": Scope(conditions=("facing", "own-has", "enemy-has")),
        "per_filter": Scope(counts=_FACE_UP_COUNTS),
        "of_filter": Scope(watched=_SIDES),
    },
    tags=TRIBES,
    states=STATES,
    further_faults=_further_faults,
)
