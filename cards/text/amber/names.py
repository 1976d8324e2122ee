"""What players call Amber Card's kinds, elements, keywords, tribes and states, and its glossary."""

from django.utils.translation import pgettext_lazy

from cards.text.entries import Category, Name
from cards.text.filters import Filters
from cards.text.grammar import Phrase

POISON = Name(
    pgettext_lazy("keyword", "Poison"),
    meaning=Phrase("A poisoned Ally takes 1 wound at the start of its owner’s turn, until it is cured."),
)
WEAKEST = Name(
    pgettext_lazy("keyword", "Weakest"),
    meaning=Phrase("The enemy Ally with the least life left. Of several, the leftmost."),
)
EXPOSE = Name(
    pgettext_lazy("keyword", "Expose"),
    meaning=Phrase("Everyone sees an exposed Threat, but it stays a Threat."),
)
MARKER = Name(
    pgettext_lazy("keyword", "Descent marker"),
    meaning=Phrase(
        "A Threat gets one at the start of its owner’s turn, "
        "and arrives at the end of a turn in which it has as many as its level."
    ),
)
GAIN_OHR = Name(
    pgettext_lazy("keyword", "Gain Ôhr"),
    meaning=Phrase("The top card of the deck goes face down to the Ôhr reserve."),
)
LOSE_OHR = Name(
    pgettext_lazy("keyword", "Lose Ôhr"),
    meaning=Phrase("The newest card of the Ôhr reserve goes to the Graveyard."),
)
RETURN = Name(
    pgettext_lazy("keyword", "Return"),
    meaning=Phrase("The card needs a free place in the Cabal, and can be played from your next turn."),
)
AMBUSH = Name(
    pgettext_lazy("keyword", "Ambush"),
    meaning=Phrase("Happens when an enemy Ally strikes from the place that faces this Threat."),
)
USES = Name(
    pgettext_lazy("keyword", "Uses"),
    meaning=Phrase("The ability works only that many times while the card is in play."),
)
TOKEN = Name(
    pgettext_lazy("keyword", "Token"),
    adjective=Phrase("token"),
    negated=Phrase("non-token"),
    meaning=Phrase("An Ally with no card. It needs a free place, and vanishes when it leaves the Field."),
)

KINDS = {
    "ally": Name(pgettext_lazy("kind of card", "Ally"), Phrase("Ally")),
    "artefact": Name(pgettext_lazy("kind of card", "Artefact"), Phrase("Artefact")),
    "event": Name(pgettext_lazy("kind of card", "Event"), Phrase("Event")),
    "evolution": Name(pgettext_lazy("kind of card", "Evolution"), Phrase("Evolution")),
}
ELEMENTS = {
    "sword": Name(pgettext_lazy("element", "Sword"), Phrase("Sword")),
    "staff": Name(pgettext_lazy("element", "Staff"), Phrase("Staff")),
    "cup": Name(pgettext_lazy("element", "Cup"), Phrase("Cup")),
    "bow": Name(pgettext_lazy("element", "Bow"), Phrase("Bow")),
    "coin": Name(pgettext_lazy("element", "Coin"), Phrase("Coin")),
}
KEYWORDS = {
    "armour": Name(
        pgettext_lazy("keyword", "Armour"),
        meaning=Phrase("Takes 1 wound fewer from each blow or effect, but not from poison."),
    ),
    "first-strike": Name(
        pgettext_lazy("keyword", "First strike"),
        meaning=Phrase("Strikes before the others. An Ally that it wounds lethally does not strike back."),
    ),
    "flying": Name(
        pgettext_lazy("keyword", "Flying"),
        meaning=Phrase("Strikes the opposing player, unless the Ally facing it also flies."),
    ),
    "trample": Name(
        pgettext_lazy("keyword", "Trample"),
        meaning=Phrase("Wounds beyond the life of the Ally facing it go to the opposing player."),
    ),
    "venom": Name(
        pgettext_lazy("keyword", "Venom"),
        meaning=Phrase("Poisons an Ally that it wounds in combat."),
        terms=(POISON,),
    ),
    "untargetable": Name(
        pgettext_lazy("keyword", "Untargetable"), meaning=Phrase("The opponent’s cards cannot choose it.")
    ),
    "life-drain": Name(
        pgettext_lazy("keyword", "Life drain"),
        meaning=Phrase("Its owner gains as much life as its blow deals."),
    ),
    "fleeting": Name(pgettext_lazy("keyword", "Fleeting"), meaning=Phrase("Is destroyed after combat.")),
    "cannot-strike": Name(pgettext_lazy("keyword", "Defender"), meaning=Phrase("Never strikes.")),
    "strikes-leftmost": Name(
        pgettext_lazy("keyword", "Flanking"),
        meaning=Phrase("Strikes the leftmost enemy Ally, wherever it stands itself."),
    ),
    "shrouded": Name(
        pgettext_lazy("keyword", "Shrouded"), meaning=Phrase("Neither player’s cards can choose it.")
    ),
    "placeless": Name(
        pgettext_lazy("keyword", "Placeless"),
        meaning=Phrase("Uses up none of the Field’s places. This holds for one Ally of each player."),
    ),
    "intruder": Name(pgettext_lazy("keyword", "Intruder"), meaning=Phrase("May enter a full Field.")),
    "yielding": Name(
        pgettext_lazy("keyword", "Yielding"),
        meaning=Phrase("Gives up its place to a newcomer when the Field is full."),
    ),
}
TRIBES = {
    "beast": Name(pgettext_lazy("tag", "Beast")),
    "soldier": Name(pgettext_lazy("tag", "Soldier")),
    "mage": Name(pgettext_lazy("tag", "Mage")),
    "rogue": Name(pgettext_lazy("tag", "Rogue")),
    "spirit": Name(pgettext_lazy("tag", "Spirit")),
    "noble": Name(pgettext_lazy("tag", "Noble")),
}
STATES = {
    "poisoned": Name(
        pgettext_lazy("state", "Poisoned"), Phrase("poisoned"), Phrase("unpoisoned"), terms=(POISON,)
    ),
    "wounded": Name(pgettext_lazy("state", "Wounded"), Phrase("wounded"), Phrase("unwounded")),
    "token": TOKEN,
    "threat": Name(pgettext_lazy("state", "Threat"), Phrase("face-down"), Phrase("face-up")),
    "exposed": Name(
        pgettext_lazy("state", "Exposed"), Phrase("exposed"), Phrase("unexposed"), terms=(EXPOSE,)
    ),
}

_TRIBES = Category(TRIBES, Phrase("non-{name} [tribe]"), Phrase("{name} [tribe]"))

FILTERS = Filters(
    Category(KINDS, Phrase("non-{name} [kind of Amber Card]"), exclusive=True),
    Category(ELEMENTS, Phrase("non-{name} [element]"), exclusive=True),
    Category(KEYWORDS, Phrase("|after=without {name}"), Phrase("|after=with {name}")),
    Category(STATES),
    _TRIBES,
    coined=_TRIBES,
)
