"""The beats of Oracion's events."""

from collections.abc import Sequence

from django.utils.translation import gettext, gettext_lazy

from games.engine.events import Event
from games.engine.oracion.duel import LOST, TIED, WON, results_of
from games.tables.oracion.dice_race import duration, landings, opening_total
from games.tables.oracion.duel import duels_among, nearest_first, rival_in
from games.tables.reader import Reader
from games.tables.rendering import render
from games.tables.scene import Beat, moment, play, travel
from games.tables.slots import face
from games.tables.wording import Said, numeral, signed

# By the kind of event: the spots that its card travels between.
_JOURNEYS = {
    "draw": ("deck", "hand"),
    "retire": ("creature", "discard"),
    "discard": ("hand", "discard"),
    "take-back": ("discard", "hand"),
    "destroy-tool": ("tools", "discard"),
    "destroy-building": ("buildings", "discard"),
}
# An Action lies beside whichever Creature it bears on.
_PLAYED_TO = {"action": "actions-{own} {any}", "tool": "tools-{own}", "building": "buildings-{own}"}
_VERDICTS = {WON: "wins", TIED: "ties", LOST: "loses", None: "none"}
_AGAINST = Said(gettext_lazy("against you"), gettext_lazy("against %(player)s"))


def scene(reader: Reader, events: Sequence[Event]) -> list[Beat]:
    beats: list[Beat] = []
    duels = duels_among(events)
    everywhere = " ".join(f"actions-{seat}" for seat in (reader.near, reader.far))
    for event in events:
        if rolls := next((duel for duel in duels if duel[0] is event), None):
            beats = [beat for beat in beats if beat.effect != "pass"] + [_duel(reader, rolls)]
        elif event.kind == "play" and event.word in _PLAYED_TO:
            spot = _PLAYED_TO[event.word].format(own=event.seat, any=everywhere)
            beats += play(reader, event, f"hand-{event.seat}", spot)
        elif beat := _beat(reader, event):
            if beats and {beat.effect, beats[-1].effect} <= {"death", "survive"}:
                beats[-1] = beats[-1]._replace(seconds=0)  # Both fates of a tie show at once.
            beats.append(beat)
    return beats


def _beat(reader: Reader, event: Event) -> Beat | None:
    seat, creature = event.seat, f"creature-{event.seat}"
    match event.kind:
        case kind if kind in _JOURNEYS:
            return travel(reader, event, *(f"{spot}-{seat}" for spot in _JOURNEYS[kind]))
        case "deploy":
            return moment("travel", event, creature, "", f"hand-{seat}", face(reader, event.card))
        case "play":
            return moment(
                "evolve", event, creature, gettext("Evolves"), f"hand-{seat}", face(reader, event.card)
            )
        case "reveal" | "stand-in":
            name = reader.card_name(event.card or "")
            return moment("reveal", event, creature, name, content=face(reader, event.card))
        case "death":
            return moment("death", event, creature, gettext("Dies"), f"discard-{seat}")
        case "used-up":
            return travel(reader, event, f"{event.word}s-{seat}", f"discard-{seat}")
        case "survive":
            return moment("survive", event, creature, gettext("Survives"))
        case "pass" if seat != reader.seat:
            return Beat("pass", creature, label=gettext("Passes"))
    return None


def _duel(reader: Reader, rolls: Sequence[Event]) -> Beat:
    rolls, results = nearest_first(reader, rolls), results_of(rolls)
    dice, sides_by_seat = landings(rolls), {roll.seat: side for side, roll in enumerate(rolls)}
    sides = [
        {
            "player": reader.address(roll.seat or 0),
            "card": face(reader, roll.card),
            "bonus": signed(roll.throw.bonus) if roll.dice and roll.throw and roll.throw.bonus else "",
            "opening_total": numeral(opening_total(roll)),
            "dice": [die for die in dice if die.side == side],
            "against": sides_by_seat.get(rival_in(roll), side),
            "task": _AGAINST.about(reader, rival_in(roll)) if len(rolls) > 2 else "",
            "verdict": _VERDICTS[results.get(roll.seat or 0)],
        }
        for side, roll in enumerate(rolls)
    ]
    html = render("oracion/dice_race", sides=sides, numeral=numeral)
    score = " : ".join(numeral(roll.amount) for roll in rolls)
    return Beat("duel", "arena", content=html, label=score, seconds=duration(dice))
