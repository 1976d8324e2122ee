"""The names of Amber Card's targets."""

from cards.text.amber.names import WEAKEST
from cards.text.entries import Target
from cards.text.grammar import Phrase
from cards.text.phrasebook import Table

_IT = Phrase("it [Ally]")
_THREAT_IT = Phrase("it [Threat]")
_CARD_IT = Phrase("it [card]")
_THAT_ALLY = Phrase("that Ally")
_THE_FACED = Phrase("that Ally [the one faced]")


def _chosen_ally(name: Phrase, label: str) -> Target:
    return Target(name, _IT, again=Phrase("the chosen Ally"), label=label)


def _chosen_threat(name: Phrase, label: str) -> Target:
    return Target(name, _THREAT_IT, again=Phrase("the chosen Threat"), label=label)


def _chosen_artefact(name: Phrase, label: str) -> Target:
    return Target(name, again=Phrase("the chosen Artefact"), label=label)


def _each_ally(name: Phrase, label: str = "") -> Target:
    return Target(name, _IT, single=False, label=label)


def _random_ally(name: Phrase, label: str) -> Target:
    return Target(name, _IT, single=False, picked=True, random=True, label=label)


def _last(name: Phrase, label: str) -> Target:
    return Target(name, picked=True, label=label)


TARGETS: Table[Target] = {
    "enemy-ally": _chosen_ally(Phrase("a chosen enemy {which} Ally {which:after}"), "An enemy Ally (chosen)"),
    "own-ally": _chosen_ally(
        Phrase("a chosen {which} Ally of yours {which:after}"), "One of your Allies (chosen)"
    ),
    "self": Target(Phrase("this Ally"), _IT, label="Itself"),
    "host": Target(Phrase("the host"), _IT, label="Its host"),
    "that-card": Target(_THAT_ALLY, _IT, label="The card that it watches"),
    ("that-card", "play"): Target(Phrase("that card"), _CARD_IT),
    ("that-card", "marker"): Target(Phrase("that Threat"), _THREAT_IT),
    "facing": Target(
        Phrase("the facing {which} Ally {which:after}"),
        _IT,
        introduced=_THE_FACED,
        label="The Ally facing it",
    ),
    ("facing", "evolution"): Target(
        Phrase("the {which} Ally {which:after} facing the host"), _IT, introduced=_THE_FACED
    ),
    "victim": Target(Phrase("the victim"), _IT, label="The Ally that it strikes or wounds"),
    "attacker": Target(Phrase("the attacker"), _IT, label="The Ally that attacks it"),
    "weakest-enemy": Target(
        Phrase("the weakest enemy {which} Ally {which:after}"),
        _IT,
        single=False,
        picked=True,
        label="The weakest enemy Ally",
        terms=(WEAKEST,),
    ),
    "random-enemy": _random_ally(Phrase("a random enemy {which} Ally {which:after}"), "A random enemy Ally"),
    "random-own": _random_ally(
        Phrase("a random {which} Ally of yours {which:after}"), "A random Ally of yours"
    ),
    "neighbours": _each_ally(Phrase("each adjacent {which} Ally {which:after}"), "The Allies beside it"),
    ("neighbours", "evolution"): _each_ally(Phrase("each {which} Ally {which:after} beside the host")),
    "other-own-allies": _each_ally(
        Phrase("each of your other {which} Allies {which:after}"), "Your other Allies"
    ),
    "all-own-allies": _each_ally(Phrase("each of your {which} Allies {which:after}")),
    "all-enemy-allies": _each_ally(Phrase("each enemy {which} Ally {which:after}")),
    "all-allies": _each_ally(Phrase("every {which} Ally {which:after}")),
    "own-threat": _chosen_threat(
        Phrase("a chosen {which} Threat of yours {which:after}"), "One of your Threats (chosen)"
    ),
    "enemy-threat": _chosen_threat(
        Phrase("a chosen enemy {which} Threat {which:after}"), "An enemy Threat (chosen)"
    ),
    "all-own-threats": Target(Phrase("each of your {which} Threats {which:after}")),
    "all-enemy-threats": Target(Phrase("each enemy {which} Threat {which:after}")),
    "own-artefact": _chosen_artefact(
        Phrase("a chosen {which} Artefact of yours {which:after}"), "One of your Artefacts (chosen)"
    ),
    "enemy-artefact": _chosen_artefact(
        Phrase("a chosen enemy {which} Artefact {which:after}"), "An enemy Artefact (chosen)"
    ),
    "all-own-artefacts": Target(Phrase("each of your {which} Artefacts {which:after}")),
    "all-enemy-artefacts": Target(Phrase("each enemy {which} Artefact {which:after}")),
    "last-ally": _last(Phrase("the last {which} Ally {which:after} in your Graveyard"), "Last dead Ally"),
    "last-event": _last(Phrase("the last {which} Event {which:after} in your Graveyard"), "Last spent Event"),
    "last-artefact": _last(
        Phrase("the last {which} Artefact {which:after} in your Graveyard"), "Last lost Artefact"
    ),
    "last-evolution": _last(
        Phrase("the last {which} Evolution {which:after} in your Graveyard"), "Last lost Evolution"
    ),
    "graveyard-card": Target(
        Phrase("a chosen {which} card {which:after} from your Graveyard"),
        _CARD_IT,
        again=Phrase("the card chosen from your Graveyard"),
        label="A card in your Graveyard (chosen)",
    ),
    "deck-card": Target(
        Phrase("a chosen {which} card {which:after} from your deck"),
        _CARD_IT,
        again=Phrase("the card chosen from your deck"),
        label="A card in your deck (chosen)",
    ),
    "own-player": Target(Phrase("you"), label="You"),
    "enemy-player": Target(Phrase("your opponent"), label="The opponent"),
    "each-player": Target(Phrase("each player")),
}
PAIRS = {("own-player", "enemy-player"): "each-player", ("all-own-allies", "all-enemy-allies"): "all-allies"}
