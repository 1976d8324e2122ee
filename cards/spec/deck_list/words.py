"""The words around the cards of a list, in English, Czech and French. All are folded."""

from cards.spec.folding import fold


def _words(*languages: str) -> frozenset[str]:
    return frozenset(fold(" ".join(languages)).split())


COUNT_COLUMN = _words(
    "count counts quantity qty copies amount pcs pieces many",
    "počet množství ks kusy kusů kopie kopií",
    "quantité qté nombre nb nbre exemplaires",
)
NAME_COLUMN = _words("card cards name cardname title id", "karta karty název jméno", "carte cartes nom titre")
OTHER_NUMBER_COLUMN = _words(
    "cost level strength life price", "cena úroveň síla životy", "coût niveau force vie prix"
)
UNITS = _words(
    "x copy copies of pc pcs times", "ks kus kusy kusů krát kopie kopií", "exemplaire exemplaires de fois"
)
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
# A line of nothing but these heads a part of the list, or sums it up.
HEADING = (
    COUNT_COLUMN
    | NAME_COLUMN
    | DECK
    | UNITS
    | QUALITIES
    | _words(
        "main mainboard sideboard total subtotal sum grand in all and other others number no ex",
        "oracion amber",
        "creature creatures action actions building buildings tool tools god gods spells",
        "ally allies artefact artefacts artifact artifacts event events evolution evolutions",
        "hlavní celkem celkový součet mezisoučet karet a ostatní bytost bytosti bytostí akce akcí",
        "budova budovy budov nástroj nástroje nástrojů spojenec spojenci spojenců artefakt artefakty",
        "událost události událostí evoluce",
        "principal totaux sous somme général au et les autres bâtiment bâtiments outil outils",
        "allié alliés évènement évènements",
    )
)


def words_of(text: str) -> set[str]:
    return {word for word in fold(text).split() if not word.isdigit()}
