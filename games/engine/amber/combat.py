"""A19 and A20."""

from msgspec.structs import replace

from games.engine.amber.effects import change_life, wound
from games.engine.amber.reactions import notice_wounds, sources_at, tell_watchers
from games.engine.amber.standing import bonuses, keywords_of, life_of, strength_of
from games.engine.amber.state import NO_BOOSTS, Place, Source, Table
from games.engine.amber.triggers import can_act, react, resolve, resolve_delayed, settle
from games.engine.amber.uses import has_use_left
from games.engine.events import Event

Keywords = dict[Place, frozenset[str]]
Blow = tuple[int, bool, Place, int]  # The column, whether it is the second player's, the Ally, its strength.
Struck = dict[Place, tuple[Place | None, int]]  # Each Ally's victim, if not the player, and the amount.


def combat(table: Table) -> Struck:
    blows, keywords = _line_up(table)
    struck: Struck = {}
    if keywords:
        table.events.append(Event("combat"))
    felled = []
    for _, _, ally, strength in blows:
        if "first-strike" in keywords[ally]:
            victim = _strike(table, ally, strength, keywords, struck)
            if victim and _surplus(table, victim) >= 0:
                felled.append(victim)
    for _, _, ally, strength in blows:
        if ally not in struck and ally not in felled:
            _strike(table, ally, strength, keywords, struck)
    _end_combat(table, keywords)
    return struck


def _line_up(table: Table) -> tuple[list[Blow], Keywords]:
    """Strength and keywords are settled as combat starts. The blows go from left to right."""
    blows, keywords, standing = [], {}, bonuses(table, "strength")
    for player in table.players:
        for index, ally in enumerate(player.field):
            if not ally.threat:
                keywords[ally] = keywords_of(table, ally)
                if (strength := strength_of(ally, standing)) and "cannot-strike" not in keywords[ally]:
                    blows.append((index, player.seat != table.first, ally, strength))
    blows.sort()
    return blows, keywords


def _strike(table: Table, ally: Place, strength: int, keywords: Keywords, struck: Struck) -> Place | None:
    """Returns the Ally that it strikes, if not the player. An earlier blow's rows may have moved either."""
    field, opponent = table.players[ally.seat].field, table.players[1 - ally.seat]
    if ally not in field:
        return None
    its, index = keywords[ally], field.index(ally)
    opposite = opponent.field[index] if index < len(opponent.field) else None
    victim = opposite if opposite and not opposite.threat else None
    if "strikes-leftmost" in its:
        victim = next(iter(opponent.allies()), None)
    if victim and victim not in keywords:
        keywords[victim] = keywords_of(table, victim)
    if victim and "flying" in its and "flying" not in keywords[victim]:
        victim = None

    if victim is None:
        dealt = strength
        opponent.life -= dealt
        table.events.append(Event("blow", opponent.seat, None, dealt, ally.card.id, index))
    else:
        dealt = wound(victim, strength, keywords[victim])
        aside = None if victim is opposite else str(table.index_of(victim))  # Its column, if it is another.
        table.events.append(Event("blow", opponent.seat, victim.card.id, dealt, ally.card.id, index, aside))
        if "trample" in its and (surplus := min(_surplus(table, victim), dealt)) > 0:
            change_life(table, opponent, -surplus, ally.card.id)
        if "venom" in its and dealt and not victim.poisoned:
            victim.poisoned = True
            column = table.index_of(victim)
            table.events.append(Event("poison", opponent.seat, victim.card.id, 0, ally.card.id, column))
    if "life-drain" in its:
        change_life(table, table.players[ally.seat], dealt, ally.card.id)
    struck[ally] = victim, dealt
    _after_the_blow(table, ally, victim, dealt, opposite)
    return victim


def _after_the_blow(
    table: Table, ally: Place, victim: Place | None, dealt: int, opposite: Place | None
) -> None:
    texts = table.texts
    if texts.watching or "deal-wounds" in texts.waiting or "take-wounds" in texts.waiting:
        tell_watchers(table, "strike", ally, victim)
        if victim and dealt:
            notice_wounds(table, victim, ally)
    if "strike" in texts.waiting:
        for source in sources_at(table, ally, "strike"):
            resolve(table, replace(source, other=victim), "strike")
    if opposite and opposite.threat and "ambush" in opposite.card.rows:
        _ambush(table, opposite, ally)
    if table.reactions:
        react(table)


def _ambush(table: Table, threat: Place, attacker: Place) -> None:
    """A Threat whose rows would do nothing stays hidden."""
    if threat.boosts.silenced or not table.holds(threat):
        return
    source = Source(threat.card, table.players[threat.seat], threat, other=attacker)
    if any(has_use_left(source, row) and can_act(table, source, row) for row in threat.card.rows["ambush"]):
        threat.exposed = True
        table.events.append(Event("ambush", threat.seat, threat.card.id, place=table.index_of(threat)))
        resolve(table, source, "ambush")


def _surplus(table: Table, ally: Place) -> int:
    """Its wounds beyond its life."""
    return ally.wounds - life_of(ally, bonuses(table, "life"))


def _end_combat(table: Table, keywords: Keywords) -> None:
    """The destroyed leave, delayed rows resolve, and what was for this phase ends, which may destroy more."""
    if keywords:
        for ally, its in keywords.items():
            if "fleeting" in its:
                ally.doomed = True
        settle(table)
    if table.delayed:
        resolve_delayed(table, None)
    lapsed = False
    for player in table.players:
        for place in player.field:
            if place.boosts is not NO_BOOSTS and _lapse(table, place):
                lapsed = True
    if lapsed:
        settle(table)


def _lapse(table: Table, place: Place) -> bool:
    was = place.boosts
    place.boosts = replace(
        was, phase_strength=0, phase_life=0, phase_gifts=(), phase_keywords=(), silenced=was.silence_lasts
    )
    if was.silenced != place.boosts.silenced:
        table.forget_texts()
    return was != place.boosts
