"""The log lines of each triggered ability of each shipped card are compared with what it changed."""

import pytest

from cards.spec.oracion import ORACION
from cards.text.words import label
from games.engine.amber import effects as amber_effects
from games.engine.amber import state
from games.engine.events import Event
from games.engine.oracion.duel import throw_of
from games.engine.oracion.effects import resolve_rows
from games.engine.storage import dump
from games.tables import Reader, render_log
from tests.games.engine.oracion.tables import creature, facing, row, support
from tests.games.sitting import soup
from tests.games.tables.shown import Stage, words

pytestmark = pytest.mark.usefixtures("shipped")

WARDS = {
    "silence": "loses its abilities",
    "prevent-death": "cannot die",
    "uncounted-death": "does not count as lost",
}


def log_of(reader, events):
    return " ".join(map(words, soup(render_log(reader, [(0, dump(events))])).select("p")))


def signed(amount):
    return f"{amount:+}".replace("-", "−")


def triggered_abilities(stage):
    return [
        (card, row) for card in stage.cards.values() for row in card.spec.abilities if row.when != "always"
    ]


def first(stage, kind):
    cards = [card for card in stage.cards.values() if card.kind == kind]
    return min(cards, key=lambda card: ({row.do for row in card.spec.abilities} != {"strength"}, card.id))


def busy_arena(stage):
    plain = creature(first(stage, "creature").id, "3d10")
    table = facing(plain, plain)
    for player in table.players:
        player.deck, player.hand, player.deaths = [plain] * 20, [plain] * 5, 2
        player.discard = [first(stage, kind) for kind in ("creature", "action", "tool", "building")]
        player.creature.tools.append(support(first(stage, "tool").id, "tool"))
        player.buildings.append(support(first(stage, "building").id, "building"))
    return table


def changes_to_the_throw(before, after):
    added = [sides for sides in set(after.dice) if after.dice.count(sides) > before.dice.count(sides)]
    if after.fixed is not None:
        yield f"totals exactly {after.fixed} "
    elif after.bonus != before.bonus:
        yield f"Creature {signed(after.bonus - before.bonus)} "
    elif lost := max(len(before.dice) - len(after.dice), 0):
        yield "not roll its largest die" if lost == 1 else f"not roll its {lost} largest dice"
    if added and len(after.dice) == len(before.dice):
        yield "one size larger" if after.dice > before.dice else "one size smaller"
    else:
        yield from (f"d{sides}" for sides in added)
    if after.reroll:
        yield "rerolls each 1 " if after.reroll == 1 else f"rerolls each die of {after.reroll} or less"
    if after.explode:
        yield "adds a second roll"
    if after.wins_ties:
        yield "wins ties"


def changes_in_oracion(before, after, seat, name):
    """Phrases that the log must have, each as often as it is given."""
    was, now = before.players[seat], after.players[seat]
    yield from [f"makes {name} draw"] * (len(was.deck) - len(now.deck))
    yield from [f"makes {name} discard"] * (len(was.hand) - len(now.hand))
    yield from [f"makes {name} show" if len(now.deck) == len(was.deck) else "and show"] * len(now.shown)
    yield from [f"{name} takes back"] * len(now.returning)
    if now.deaths < was.deaths:
        yield f"undoes {was.deaths - now.deaths} death"
    if not now.creature:
        yield f"kills {name}’s"
    elif not (now.creature.tools and now.buildings):
        yield f"destroys {name}’s"
    elif any(effect.row.target.endswith("-cards") for effect in now.this_round):
        yield f"switches off {name}’s abilities"
    elif effects := now.this_round + now.next_round:
        yield f"{name}’s Creature"
        yield "next round" if now.next_round else "this round"
        now.this_round = effects
        found = list(
            changes_to_the_throw(throw_of(was, before.opponent(was)), throw_of(now, after.opponent(now)))
        )
        yield from found or [WARDS[effects[0].row.do]]


def each_effect_of_oracion():
    for do, effect in ORACION.effects.items():
        needed = {effect.needs: {"dice": "1d20", "to": "next-size"}[effect.needs]} if effect.needs else {}
        for target in effect.targets:
            yield row("play", do, target, amount=effect.amounts and (6 if do == "refill" else 2), **needed)


def test_the_log_says_what_each_ability_of_oracion_did():
    stage = Stage("oracion")
    reader = Reader(stage.game, None)
    for ability, name in zip(each_effect_of_oracion(), stage.cards, strict=False):
        before, after = busy_arena(stage), busy_arena(stage)
        card = support(name, "action", ability)  # Under one id, they would share the log's cached lines.
        reader.cards = reader.cards._replace(cards=reader.cards.cards | {card.id: card})
        resolve_rows(after, after.players[0], card, "play")
        log = log_of(reader, after.events)
        phrases = [*changes_in_oracion(before, after, 0, "Ann"), *changes_in_oracion(before, after, 1, "Bob")]
        assert phrases, (card, ability)
        for phrase in phrases:
            assert log.count(phrase) == phrases.count(phrase), (card, phrase, log)


def changes_to_a_place(was, now):
    wounds, markers = now.wounds - was.wounds, now.markers - was.markers
    if wounds:
        yield f"deals {wounds} wound" if wounds > 0 else f"heals {-wounds} wound"
    if markers:
        yield f"adds {markers} Descent" if markers > 0 else f"takes {-markers} Descent"
    if now.poisoned != was.poisoned:
        yield "poisons" if now.poisoned else "cures"
    if now.exposed:
        yield "exposes"
    for number in ("strength", "life"):
        if boost := getattr(now.boosts, number):
            yield f"{signed(boost)} {number}."
        if boost := getattr(now.boosts, f"phase_{number}"):
            yield f"{signed(boost)} {number} for this phase."
    yield from (f"keyword {label(keyword)}" for keyword in now.boosts.keywords)


def changes_to_a_player(was, now):
    life, ohr = now.life - was.life, len(now.ohr) - len(was.ohr)
    if life:
        yield f"Bob gains {life} life" if life > 0 else f"Bob loses {-life} life"
    yield from ["Bob gains an Ôhr"] * ohr + ["Bob loses an Ôhr"] * -ohr
    yield from ["returns to Bob’s Cabal"] * len(now.returning)
    yield from ["is destroyed on Bob’s side"] * (len(was.artefacts) - len(now.artefacts))


def busy_field(stage, ability):
    ally = next(
        card for card in stage.cards.values() if card.kind == "ally" and not (card.rows or card.traits)
    )
    players = [state.Player(seat, (), [ally] * 5, ohr=[ally] * 5) for seat in (0, 1)]
    threat, poisoned = "threat" in ability.target or "markers" in ability.do, ability.do == "cure"
    players[1].field.append(state.Place(ally, 1, threat=threat, wounds=2, markers=2, poisoned=poisoned))
    players[1].graveyard += [first(stage, kind) for kind in ("ally", "event", "artefact")]
    players[1].artefacts.append(first(stage, "artefact"))
    return state.Table(players)


def test_the_log_says_what_each_ability_of_amber_card_did():
    stage = Stage("amber")
    reader = Reader(stage.game, None)
    for card, ability in triggered_abilities(stage):
        on_player = any(word in ability.target for word in ("player", "last-", "artefact"))
        if ability.do == "destroy" and not on_player:
            continue  # The Ally's leaving is a later event.
        if ability.do in ("move", "copy", "create", "swap", "cancel", "silence", "draw") or ability.until:
            continue  # The next test has their lines.
        was, table = busy_field(stage, ability).players[1], busy_field(stage, ability)
        now = table.players[1]
        targets = now if on_player else now.field
        if ability.do == "destroy":
            targets = [state.Lying(now.artefacts[0], 1, "artefacts")]
        effect = amber_effects.Effect(
            state.Source(card, table.players[0]), ability, ability.amount or 0, targets
        )
        amber_effects.carry_out(table, effect)
        log = log_of(reader, table.events).casefold()
        phrases = [*changes_to_a_player(was, now), *changes_to_a_place(was.field[0], now.field[0])]
        assert len(phrases) == len(table.events) > 0, (card, ability)
        for phrase in phrases:
            assert log.count(phrase.casefold()) == phrases.count(phrase), (card, phrase, log)


@pytest.mark.parametrize(
    ("card_id", "line"),
    [
        ("undertow", "Undertow puts Cupid on top of Bob’s deck."),
        ("kraken", "Kraken sends Cupid to Bob’s Cabal."),
        ("elopement", "Elopement brings Cupid to Ann’s Field."),
        ("doppelganger", "creates Cupid on Ann’s Field."),
        ("hush-money", "takes away the abilities of Cupid."),
    ],
)
def test_the_log_names_an_ally_that_is_moved_copied_or_silenced(card_id, line):
    stage = Stage("amber")
    card, ally = stage.cards[card_id], state.Place(stage.cards["cupid"], 1, threat=False)
    table = state.Table([state.Player(0, (), []), state.Player(1, (), [], field=[ally])])
    source = state.Source(card, table.players[0])
    amber_effects.carry_out(table, amber_effects.Effect(source, card.spec.abilities[0], 0, [ally]))
    assert line in log_of(Reader(stage.game, None), table.events)


def test_a_stored_penalty_for_the_next_round_is_not_called_help():
    event = Event("next-round", 0, amount=-2, cause="fire-ant", word="strength")
    assert (
        log_of(Reader(Stage("oracion").game, 0), [event])
        == "Fire Ant gives your Creature −2 in the next round."
    )


def test_an_effect_for_one_type_says_so():
    reader = Reader(Stage("oracion").game, 0)
    card = support("fire-ant", "action", row("play", "win-ties", element="fire"))
    reader.cards = reader.cards._replace(cards={card.id: card})
    log = log_of(reader, [Event("this-round", 0, cause=card.id, word="win-ties")])
    assert log.casefold() == "fire ant: this round, your creature wins ties. only if its type is fire."


@pytest.mark.parametrize(
    ("kind", "gift"), [("strength", "+2 strength"), ("life", "+2 life"), ("keyword", "flying")]
)
def test_a_gift_to_a_hidden_threat_names_its_place(kind, gift):
    stage = Stage("amber")
    event = Event(kind, 1, None, 2, first(stage, "evolution").id, 0, "flying")
    log = log_of(Reader(stage.game, 0), [event])
    assert "the Threat in place 1" in log
    assert gift in log.casefold()
