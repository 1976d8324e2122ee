"""What the form calls the vocabulary's words. A word that is missing here is shown as it is spelt."""

from cards.text.words import label

_LABELS = {
    "when": {
        "always": "While it is in play",
        "play": "When it is played",
        "reveal": "On a reveal",
        "evolve": "On evolving",
        "win": "On a win",
        "death": "On death",
        "retire": "On retiring",
        "round-start": "At the start of a round",
        "arrive": "When it arrives",
        "strike": "When it strikes",
        "turn-start": "At the start of your turn",
        "turn-end": "At the end of your turn",
    },
    "do": {
        "strength": "Add or take strength",
        "life": "Add or take life",
        "phase-strength": "Add or take strength this phase",
        "phase-life": "Add or take life this phase",
        "dice": "Roll extra dice",
        "reroll": "Reroll low dice",
        "explode": "Roll top faces again and add",
        "cancel-die": "Cancel the largest dice",
        "fix-total": "Fix the total",
        "silence": "Silence its text",
        "prevent-death": "Prevent its death",
        "uncounted-death": "Leave its death uncounted",
        "undo-death": "Undo deaths",
        "draw": "Draw cards",
        "discard": "Discard cards",
        "take-back": "Take back a discarded card",
        "damage": "Deal damage",
        "cure": "Cure poison",
        "keyword": "Give a keyword",
        "add-markers": "Add Descent markers",
        "remove-markers": "Remove Descent markers",
        "expose": "Expose a Threat",
        "gain-ohr": "Gain Ôhr",
        "lose-ohr": "Lose Ôhr",
        "return": "Return from the Graveyard",
        "places": "Add or take places",
    },
    "target": {
        "own-player": "You",
        "enemy-player": "The opponent",
        "next-creature": "Your Creature next round",
        "self": "Itself",
        "host": "Its host",
        "facing": "The Ally facing it",
        "neighbours": "The Allies beside it",
        "weakest-enemy": "The weakest enemy Ally",
        "other-own-allies": "Your other Allies",
        "own-ally": "One of your Allies (chosen)",
        "enemy-ally": "An enemy Ally (chosen)",
        "own-threat": "One of your Threats (chosen)",
        "enemy-threat": "An enemy Threat (chosen)",
        "enemy-artefact": "An enemy Artefact (chosen)",
    },
    "if": {
        "advantage": "You have the advantage",
        "disadvantage": "The enemy has the advantage",
        "own-has-tool": "Yours carries a Tool",
        "enemy-has-tool": "The enemy carries a Tool",
        "no-deaths": "You have no deaths",
        "three-deaths": "You have three deaths",
        "more-deaths": "You have more deaths",
        "fewer-deaths": "You have fewer deaths",
        "facing-outmatched": "Facing one it is strong against",
        "enemy-has-outmatched": "Enemy has one it is strong against",
        "target-outmatched": "It is strong against the target",
        "unopposed": "It faces no Ally",
        "wounded": "It is wounded",
        "target-wounded": "The target is wounded",
        "target-poisoned": "The target is poisoned",
        "less-life": "You have less life",
        "cabal-full": "Your Cabal is full",
    },
    "per": {
        "own-hand": "Cards in your hand",
        "enemy-hand": "Cards in the enemy hand",
        "own-cabal": "Cards in your Cabal",
    },
    "attach": {"own": "Your side", "enemy": "The enemy’s side"},
}
_PHRASES = {"own-is-": "yours-is-", "own-has-": "you-have-", "own-": "your-"}
_TERMS = {"ohr": "Ôhr"} | {
    term: term.title() for term in ("allies", "threats", "artefacts", "tools", "buildings")
}


def word_label(field: str, word: str) -> str:
    if known := _LABELS.get(field, {}).get(word):
        return known
    if field not in _LABELS:
        return label(word)
    for phrase, plainer in _PHRASES.items():
        word = word.replace(phrase, plainer)
    parts = word.split("-")
    text = " ".join(parts if field == "do" else (_TERMS.get(part) or label(part) for part in parts))
    return text[:1].upper() + text[1:]
