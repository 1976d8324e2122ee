import msgspec
import pytest
from django.utils import translation

from cards.spec.card import CardSpec
from cards.spec.games import VOCABULARIES
from cards.spec.validation import card_problems
from cards.text import card_terms, glossary, rules_text

KINDS = {
    "creature": {"element": "leaf", "dice": "1d6"},
    "ally": {"element": "sword", "cost": 1, "level": 1, "strength": 1, "life": 1},
    **{kind: {"element": "sword", "cost": 1} for kind in ("event", "artefact", "evolution")},
}

FOUR_TYPES = ("leaf", "fire", "water", "dark")


def card(kind, *rows, **fields):
    """A row is written as in "play damage enemy-ally 2 if=target-wounded"."""
    abilities = []
    for when, do, target, *rest in map(str.split, rows):
        columns = dict(word.split("=") if "=" in word else ("amount", int(word)) for word in rest)
        abilities.append({"when": when, "do": do, "target": target, **columns})
    document = {"id": "card", "kind": kind, **KINDS.get(kind, {}), **fields, "abilities": abilities}
    return msgspec.convert(document, CardSpec, strict=False)


EXAMPLES = {
    "an ex says what it evolves": (
        card("creature", traits=["ex"], element="fire"),
        "Evolves your fire Creature.",
        "Vyvine tvou ohnivou bytost.",
        "Fait évoluer votre Créature Feu.",
    ),
    "a Tool says what it fits": (
        card("tool", "always dice own-creature dice=d6+d6", fits=["fire", "water", "light"]),
        "Fits only a fire, water or light Creature. Your Creature rolls an extra 2d6.",
        "Jen pro ohnivou, vodní nebo světelnou bytost. Tvá bytost hází navíc 2k6.",
        "Réservé à une Créature Feu, Eau ou Lumière. Votre Créature lance 2d6 de plus.",
    ),
    "a standing condition may be brief": (
        card("creature", "always strength own-creature 3 if=enemy-is-metal"),
        "This Creature gets +3 strength against metal.",
        "Proti kovové bytosti tato bytost dostává +3 k síle.",
        "Cette Créature reçoit +3 en Force contre le type Métal.",
    ),
    "rows share a trigger": (
        card("building", "round-start draw own-player 1", "round-start discard enemy-player 2"),
        "At the start of each round, draw a card, then your opponent discards their 2 oldest cards.",
        "Na začátku každého kola si lízni kartu, pak soupeř odhazuje své 2 nejstarší karty.",
        "Au début de chaque manche, piochez une carte, puis votre adversaire défausse ses 2 plus anciennes "
        "cartes.",
    ),
    "between fights": (
        card("creature", "retire draw own-player 2 if=second-fight"),
        "When this Creature retires, if it has fought exactly once, draw 2 cards.",
        "Když je tato bytost odhozena jako staroch, pokud bojovala právě jednou, lízni si 2 karty.",
        "Quand cette Créature se retire, si elle a combattu une seule fois, piochez 2 cartes.",
    ),
    "strength and life merge, with their duration": (
        card("event", "play phase-strength all-own-allies -1", "play phase-life all-own-allies 5"),
        "Each of your Allies gets −1 strength and +5 life this phase.",
        "Každý tvůj Spojenec dostává −1 k síle a +5 životů do konce fáze.",
        "Chacun de vos Alliés reçoit −1 en Force et +5 Points de vie durant cette phase.",
    ),
    "the chosen target becomes a pronoun": (
        card("event", "play damage enemy-ally 1", "play destroy enemy-ally if=target-outmatched"),
        "A chosen enemy Ally takes 1 wound. If it is a Staff or Cup Ally, destroy it.",
        "Zvolený soupeřův Spojenec utrpí 1 zranění. Pokud je Spojencem Hole nebo Poháru, znič ho.",
        "Un Allié adverse de votre choix subit 1 blessure. S’il est d’élément Bâton ou Coupe, détruisez-le.",
    ),
    "a Threat is feminine": (
        card("event", "play expose enemy-threat", "play destroy enemy-threat"),
        "Expose a chosen enemy Threat. Destroy it.",
        "Odhal zvolenou soupeřovu Hrozbu. Znič ji.",
        "Dévoilez une Menace adverse de votre choix. Détruisez-la.",
    ),
    "an Evolution says its side": (
        card("evolution", "turn-end poison host if=less-life", attach="enemy"),
        "Goes on an enemy Ally or Threat. At the end of your turn, if you have less life than your opponent, "
        "poison the host.",
        "Přilož k soupeřovu Spojenci nebo Hrozbě. Na konci tvého tahu, pokud máš méně životů než soupeř, "
        "otrav nositele.",
        "Se pose sur un Allié ou une Menace adverse. À la fin de votre tour, si vous avez moins de Points de "
        "vie que votre adversaire, empoisonnez le porteur.",
    ),
    "que is elided": (
        card("artefact", "always keyword all-own-allies keyword=flying if=target-wounded"),
        "Each of your Allies gets Flying while it is wounded.",
        "Každý tvůj Spojenec dostává Létání, dokud je zraněný.",
        "Chacun de vos Alliés reçoit Vol tant qu’il est blessé.",
    ),
}

IN_ENGLISH = [
    (
        card("event", "play damage enemy-ally 1", "play heal own-player 1", "play poison enemy-ally"),
        "A chosen enemy Ally takes 1 wound. Gain 1 life. Poison the chosen Ally.",
    ),
    (
        card("event", "play destroy enemy-ally if=target-wounded", "play damage enemy-ally 2"),
        "Destroy a chosen enemy Ally if it is wounded. Otherwise it takes 2 wounds.",
    ),
    (
        card("event", "play heal own-player 3 if=less-life", "play gain-ohr own-player 1 if=less-life"),
        "If you have less life than your opponent, gain 3 life. "
        "If you have less life than your opponent, gain 1 Ôhr.",
    ),
    (
        card("ally", "arrive heal own-player 1", "arrive heal own-player 2 if=own-has-sword"),
        "On arrival, gain 1 life. Then, if you have another Sword Ally, gain 2 more life.",
    ),
    (
        card("ally", "strike strength self 1", "always life facing -1 if=facing-cup", traits=["venom"]),
        "Venom. While this Ally faces a Cup Ally, that Ally gets −1 life. "
        "After this Ally strikes, it gets +1 strength permanently.",
    ),
    (
        card("action", "play strength own-creature 8 if=enemy-is-ex", "play win-ties own-creature"),
        "If the enemy Creature is an ex, your Creature gets +8 strength this round. "
        "Your Creature wins ties this round.",
    ),
    (
        card("event", "play heal own-ally 3", "play cure own-ally", "play life own-ally 2"),
        "A chosen Ally of yours heals 3 wounds, is cured of poison and gets +2 life permanently.",
    ),
    (
        card("ally", "arrive damage all-enemy-allies 2", "arrive damage own-player 2"),
        "On arrival, each enemy Ally takes 2 wounds, then you lose 2 life.",
    ),
    (card("artefact", "always places enemy-player -1"), "The enemy Field has 1 place fewer."),
    (
        card("action", "play fix-total own-creature 10", "play fix-total enemy-creature 10"),
        "Each Creature totals exactly 10 instead of rolling this round.",
    ),
    (
        card("tool", *(f"always strength own-creature 3 element={word}" for word in FOUR_TYPES)),
        "Your leaf, fire, water or dark Creature gets +3 strength.",
    ),
    (card("event", *["play damage random-enemy 1"] * 4), "A random enemy Ally takes 1 wound, 4 times."),
    (card("ally", "always life self 2 if=first-player"), "If you went first, this Ally gets +2 life."),
    (
        card("ally", "death draw own-player 1 of=enemy of_filter=poisoned"),
        "When a poisoned enemy Ally is destroyed, draw a card.",
    ),
    (
        card("creature", "death draw own-player 1", "retire draw own-player 1"),
        "When this Creature dies or retires, draw a card.",
    ),
    (
        card("event", "play draw own-player 1 mode=1 pay=life", "play poison enemy-ally mode=2"),
        "Choose one: (1) Pay 2 life: draw a card. (2) Poison a chosen enemy Ally.",
    ),
    (
        card("action", "play strength own-creature 2 filter=pirate"),
        "Your “pirate” Creature gets +2 strength this round.",
    ),
]


def text_of(spec):
    game = next(game for game, vocabulary in VOCABULARIES.items() if spec.kind in vocabulary.kinds)
    assert card_problems(VOCABULARIES[game], spec) == []
    return " ".join(rules_text(spec, game))


@pytest.mark.parametrize("example", EXAMPLES.values(), ids=EXAMPLES)
def test_in_each_language(example):
    spec, *texts = example
    for language, text in zip(("en", "cs", "fr"), texts, strict=True):
        with translation.override(language):
            assert text_of(spec) == text


@pytest.mark.parametrize(("spec", "text"), IN_ENGLISH)
def test_in_english(spec, text):
    assert text_of(spec) == text


def test_senseless_rows_are_left_out_but_a_large_amount_is_not():
    spec = card("action", "play draw own-player", "play fly own-player", "play draw own-player 40")
    assert rules_text(spec, "oracion") == ["Draw 40 cards."]


@pytest.mark.parametrize("game", VOCABULARIES)
def test_the_glossary_explains_every_keyword(game):
    explained = card_terms(CardSpec(id="card", kind="any", traits=VOCABULARIES[game].traits), game)
    assert len(explained) >= len(VOCABULARIES[game].traits)
    assert set(explained) < set(glossary(game))


def test_a_card_s_terms_include_what_it_grants():
    spec = card("evolution", "always keyword host keyword=venom")
    assert [term.name for term in card_terms(spec, "amber")] == ["Venom", "Poison"]
