"""A19 and A20."""

from msgspec.structs import replace

from games.engine.amber.effects import change_life, wound
from games.engine.amber.standing import Stats, sources_at, stats
from games.engine.amber.state import Place, Table
from games.engine.amber.triggers import remove_the_destroyed, resolve
from games.engine.events import Event


def combat(table: Table) -> None:
    numbers = stats(table)
    if not numbers:
        return
    table.events.append(Event("combat"))
    strikers = sorted(
        (ally for player in table.in_order() for ally in player.allies() if numbers[ally].strength),
        key=table.index_of,
    )
    first_strikers = [ally for ally in strikers if "first-strike" in numbers[ally].keywords]
    felled = [victim for ally in first_strikers if (victim := _strike(table, ally, numbers))]
    for ally in strikers:
        if ally not in first_strikers and ally not in felled:
            _strike(table, ally, numbers)
    for ally, its in numbers.items():
        ally.doomed |= "fleeting" in its.keywords
    remove_the_destroyed(table)
    _end_phase_boosts(table)


def _strike(table: Table, ally: Place, numbers: dict[Place, Stats]) -> Place | None:
    """Returns the Ally facing it, if this blow is lethal."""
    its, index = numbers[ally], table.index_of(ally)
    owner, opponent = table.players[ally.seat], table.players[1 - ally.seat]
    victim = opponent.ally_at(index)
    if victim and "flying" in its.keywords and "flying" not in numbers[victim].keywords:
        victim = None

    if victim is None:
        dealt = its.strength
        opponent.life -= dealt
        table.events.append(Event("blow", opponent.seat, None, dealt, ally.card.id, index))
    else:
        dealt = wound(victim, its.strength, numbers[victim].keywords)
        table.events.append(Event("blow", opponent.seat, victim.card.id, dealt, ally.card.id, index))
        surplus = min(victim.wounds - numbers[victim].life, dealt)
        if "trample" in its.keywords and surplus > 0:
            change_life(table, opponent, -surplus, ally.card.id)
        if "venom" in its.keywords and dealt and not victim.poisoned:
            victim.poisoned = True
            table.events.append(Event("poison", opponent.seat, victim.card.id, 0, ally.card.id, index))
    if "life-drain" in its.keywords:
        change_life(table, owner, dealt, ally.card.id)
    for source in sources_at(table, ally, "strike"):
        resolve(table, source, "strike")
    return victim if victim and victim.wounds >= numbers[victim].life else None


def _end_phase_boosts(table: Table) -> None:
    boosted = [
        ally
        for player in table.players
        for ally in player.field
        if ally.boosts.phase_strength or ally.boosts.phase_life
    ]
    for ally in boosted:
        ally.boosts = replace(ally.boosts, phase_strength=0, phase_life=0)
    if boosted:
        remove_the_destroyed(table)
