"""The words around the cards of a list, in English, Czech and French. All are folded."""

import re

from cards.spec.folding import fold

_LETTERS = re.compile(r"[^\W\d]+")


def _words(*languages: str) -> frozenset[str]:
    return frozenset(fold(" ".join(languages)).split())


COUNT_COLUMN = _words(
    "count counts quantity qty copies amount pcs pieces many",
    "počet množství ks kusy kusů kopie kopií kolik",
    "quantité qté nombre nb nbre exemplaires",
)
CARDS = _words("card cards", "karta karty karet", "carte cartes")
NAME_COLUMN = CARDS | _words("name cardname title id", "název jméno", "nom titre")
COUNT_HEADING = re.compile(rf"\b(?:number of|{'|'.join(sorted(COUNT_COLUMN))})s?(?![a-z])")
UNITS = _words(
    "x copy copies of pc pcs times", "ks kus kusy kusů krát kopie kopií", "exemplaire exemplaires de fois"
)
# These head the count if nothing else does.
TALLIES = {"in deck", "number in deck", "main deck", *UNITS} | _words(
    "total sum deck main units cardcount amt cnt qt", "celkem kolikrát poč", "combien"
)
# These may head counts, or a collector's numbers, or the numbers of the rows.
VAGUE_HEADINGS = {"", "#", "×", "n", "num", "number", "cards", "karet"}
NUMERALS = _words(
    "one two three four five", "jedna jeden dva dvě tři čtyři pět", "un une deux trois quatre cinq"
)
GROUPS = _words(
    "creatures actions buildings tools gods spells allies artefacts artifacts events evolutions",
    "bytosti bytostí akce akcí budovy budov nástroje nástrojů spojenci spojenců artefakty události událostí",
    "bâtiments outils alliés évènements",
)
# What a remark may begin with, before a colon.
LABELS = _words("note notes date updated version", "poznámka poznámky datum verze", "remarque remarques")
DECK = _words(
    "deck decks decklist list author format exported",
    "balíček balíčku balík seznam autor formát",
    "paquet liste auteur",
)
QUALITIES = _words(
    "leaf fire water psychic light dark rainbow metal sword staff cup bow coin common uncommon rare",
    "listové ohnivé vodní psychické světelné temné duhové kovové meč hůl pohár luk mince",
    "feuille feu eau psy lumière ténèbres métal épée bâton coupe arc denier",
)
MAIN = _words("main mainboard maindeck deck", "hlavní balíček", "principal paquet")
SIDEBOARD = _words("sideboard side sb maybeboard considering", "náhradníci rezerva", "réserve")
# A line of nothing but these heads a part of the list, or sums it up.
HEADING = (
    COUNT_COLUMN
    | NAME_COLUMN
    | DECK
    | UNITS
    | QUALITIES
    | GROUPS
    | MAIN
    | SIDEBOARD
    | _words(
        "board total subtotal sum grand in all and other others number no ex",
        "oracion amber creature action building tool god ally artefact artifact event evolution",
        "column table sheet page about",
        "celkem celkový součet mezisoučet a ostatní bytost budova nástroj spojenec událost evoluce",
        "sloupec tabulka strana z",
        "totaux sous somme général au et les autres bâtiment outil allié évènement",
        "colonne tableau feuil sur",
    )
)


def words_of(text: str) -> set[str]:
    return set(_LETTERS.findall(fold(text)))


def is_heading(text: str, part: frozenset[str]) -> bool:
    """Return whether `text` heads that part of a list, as `Sideboard (15 cards)` does."""
    found = words_of(text)
    return bool(found & part) and found <= part | CARDS | {"deck", "board"}
