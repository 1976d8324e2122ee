"""A19 and A20."""

from msgspec.structs import replace

from games.engine.amber.effects import change_life, wound
from games.engine.amber.standing import bonuses, keywords_of, life_of, strength_of
from games.engine.amber.state import Place, Table
from games.engine.amber.triggers import remove_the_destroyed, resolve, sources_at
from games.engine.events import Event

Keywords = dict[Place, frozenset[str]]
Blow = tuple[int, bool, Place, int]  # The column, whether it is the second player's, the Ally, its strength.


def combat(table: Table) -> None:
    blows, keywords = _line_up(table)
    if not keywords:
        return
    table.events.append(Event("combat"))
    struck_or_felled = []
    for index, _, ally, strength in blows:
        if "first-strike" in keywords[ally]:
            victim = _strike(table, ally, index, strength, keywords)
            struck_or_felled += [ally, victim] if victim and _surplus(table, victim) >= 0 else [ally]
    for index, _, ally, strength in blows:
        if ally not in struck_or_felled:
            _strike(table, ally, index, strength, keywords)
    _end_combat(table, keywords)


def _line_up(table: Table) -> tuple[list[Blow], Keywords]:
    """Strength and keywords are settled as combat starts. The blows go from left to right."""
    blows, keywords, standing = [], {}, bonuses(table, "strength")
    for player in table.players:
        for index, ally in enumerate(player.field):
            if not ally.threat:
                keywords[ally] = keywords_of(table, ally)
                if strength := strength_of(ally, standing):
                    blows.append((index, player.seat != table.first, ally, strength))
    blows.sort()
    return blows, keywords


def _strike(table: Table, ally: Place, index: int, strength: int, keywords: Keywords) -> Place | None:
    """Returns the Ally that it strikes, if not the player."""
    its, opponent = keywords[ally], table.players[1 - ally.seat]
    victim = opponent.ally_at(index)
    if victim and "flying" in its and "flying" not in keywords[victim]:
        victim = None

    if victim is None:
        dealt = strength
        opponent.life -= dealt
        table.events.append(Event("blow", opponent.seat, None, dealt, ally.card.id, index))
    else:
        dealt = wound(victim, strength, keywords[victim])
        table.events.append(Event("blow", opponent.seat, victim.card.id, dealt, ally.card.id, index))
        if "trample" in its and (surplus := min(_surplus(table, victim), dealt)) > 0:
            change_life(table, opponent, -surplus, ally.card.id)
        if "venom" in its and dealt and not victim.poisoned:
            victim.poisoned = True
            table.events.append(Event("poison", opponent.seat, victim.card.id, 0, ally.card.id, index))
    if "life-drain" in its:
        change_life(table, table.players[ally.seat], dealt, ally.card.id)
    if "strike" in table.texts.waiting:
        for source in sources_at(table, ally, "strike"):
            resolve(table, source, "strike")
    return victim


def _surplus(table: Table, ally: Place) -> int:
    """Its wounds beyond its life."""
    return ally.wounds - life_of(ally, bonuses(table, "life"))


def _end_combat(table: Table, keywords: Keywords) -> None:
    """The destroyed leave, and then the boosts for this phase end, which may destroy more."""
    for ally, its in keywords.items():
        if "fleeting" in its:
            ally.doomed = True
    remove_the_destroyed(table)
    boosted = False
    for ally in keywords:
        if ally.boosts.phase_gifts or ally.boosts.phase_strength or ally.boosts.phase_life:
            ally.boosts, boosted = replace(ally.boosts, phase_strength=0, phase_life=0, phase_gifts=()), True
    if boosted:
        remove_the_destroyed(table)
