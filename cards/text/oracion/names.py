"""What players call Oracion's kinds, types, traits and tags, and its glossary."""

from django.utils.translation import pgettext_lazy

from cards.text.entries import Category, Name
from cards.text.filters import Filters
from cards.text.grammar import Phrase

ADVANTAGE = Name(
    pgettext_lazy("keyword", "Type advantage"),
    meaning=Phrase("Leaf has it over water, water over fire and fire over leaf. It gives an extra d6."),
)
LOST = Name(
    pgettext_lazy("keyword", "Lost Creature"),
    meaning=Phrase("A Creature that has died. The first player to have lost 4 loses the game."),
)
NEXT_ROUND = Name(
    pgettext_lazy("keyword", "Next round"),
    meaning=Phrase("The effect goes to whichever of your Creatures is in the Arena then."),
)
OLDEST = Name(
    pgettext_lazy("keyword", "Oldest card"), meaning=Phrase("The card that has been in the hand for longest.")
)
SIZE = Name(
    pgettext_lazy("keyword", "Size of a die"),
    meaning=Phrase("The sizes are d6, d10 and d20. No die grows or shrinks beyond them."),
)
OPEN_DIE = Name(
    pgettext_lazy("keyword", "Open die"),
    meaning=Phrase("A d6>2 is rolled again for as long as it shows more than 2, and all its rolls count."),
)
USES = Name(
    pgettext_lazy("keyword", "Uses"),
    meaning=Phrase("One is spent whenever the ability takes effect. After the last, the card is discarded."),
)

KINDS = {
    "creature": Name(pgettext_lazy("kind of card", "Creature"), Phrase("Creature|is=a Creature")),
    "action": Name(pgettext_lazy("kind of card", "Action"), Phrase("Action|is=an Action")),
    "building": Name(pgettext_lazy("kind of card", "Building"), Phrase("Building|is=a Building")),
    "tool": Name(pgettext_lazy("kind of card", "Tool"), Phrase("Tool|is=a Tool")),
}
TYPES = {
    "leaf": Name(pgettext_lazy("type", "Leaf"), Phrase("leaf")),
    "fire": Name(pgettext_lazy("type", "Fire"), Phrase("fire")),
    "water": Name(pgettext_lazy("type", "Water"), Phrase("water")),
    "psychic": Name(pgettext_lazy("type", "Psychic"), Phrase("psychic")),
    "light": Name(pgettext_lazy("type", "Light"), Phrase("light")),
    "dark": Name(pgettext_lazy("type", "Dark"), Phrase("dark")),
    "rainbow": Name(pgettext_lazy("type", "Rainbow"), Phrase("rainbow")),
    "metal": Name(pgettext_lazy("type", "Metal"), Phrase("metal")),
}
TRAITS = {
    "ex": Name(
        pgettext_lazy("keyword", "ex"),
        Phrase("ex|is=an ex"),
        Phrase("non-ex|is=not an ex"),
        Phrase(
            "Cannot be deployed. In the main phase, place it on your Creature of the same type, "
            "unless that is an ex too. Tools stay, and its fights are counted afresh."
        ),
    ),
    "god": Name(
        pgettext_lazy("keyword", "God"),
        Phrase("god|is=a god"),
        Phrase("non-god|is=not a god"),
        Phrase("Retires at the start of the next round. Retiring is not dying."),
    ),
    "one-round": Name(
        pgettext_lazy("keyword", "One round"),
        Phrase("one-round|is=a one-round Creature"),
        Phrase("non-one-round|is=not a one-round Creature"),
        Phrase("Stays for a single round, then retires. Retiring is not dying."),
    ),
}
TAGS = {
    "good": Name(pgettext_lazy("tag", "Good"), Phrase("Good")),
    "evil": Name(pgettext_lazy("tag", "Evil"), Phrase("Evil")),
    "bird": Name(pgettext_lazy("tag", "Bird"), Phrase("Bird|is=a Bird")),
    "bug": Name(pgettext_lazy("tag", "Bug"), Phrase("Bug|is=a Bug")),
    "giant": Name(pgettext_lazy("tag", "Giant"), Phrase("Giant|is=a Giant")),
    "trickster": Name(pgettext_lazy("tag", "Trickster"), Phrase("Trickster|is=a Trickster")),
    "food": Name(pgettext_lazy("tag", "Food"), Phrase("Food")),
    "spell": Name(pgettext_lazy("tag", "Spell"), Phrase("Spell|is=a Spell")),
}

FILTERS = Filters(
    Category(KINDS, Phrase("non-{name}|is=not {name:is} [kind of Oracion card]"), exclusive=True),
    Category(TYPES, Phrase("non-{name}|is=not a {name} type"), exclusive=True),
    Category(TRAITS),
    Category(TAGS, Phrase("non-{name}|is=not {name:is} [tag]")),
    coined=Category({}, Phrase("non-{name}|is=not tagged {name}"), Phrase("{name}|is=tagged {name}")),
)
