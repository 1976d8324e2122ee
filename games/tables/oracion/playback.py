"""The beats of Oracion's events."""

from collections.abc import Sequence

from django.utils.translation import gettext

from games.engine.events import Event
from games.tables.oracion.dice_race import duration, landings, opening_total
from games.tables.reader import Reader
from games.tables.rendering import render
from games.tables.scene import Beat, moment, play, travel
from games.tables.slots import face
from games.tables.wording import numeral, signed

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
_PLAYED_TO = {"action": "actions-{own} actions-{enemy}", "tool": "tools-{own}", "building": "buildings-{own}"}


def scene(reader: Reader, events: Sequence[Event]) -> list[Beat]:
    beats: list[Beat] = []
    rolls = [event for event in events if event.kind == "roll"]
    for event in events:
        if rolls and event is rolls[0]:
            beats = [beat for beat in beats if beat.effect != "pass"] + [_duel(reader, rolls)]
        elif event.kind == "play" and event.word in _PLAYED_TO:
            spot = _PLAYED_TO[event.word].format(own=event.seat, enemy=reader.facing(event.seat or 0))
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
    rolls = sorted(rolls, key=lambda roll: roll.seat != reader.near)
    dice = landings(rolls)
    scores = [(roll.amount, bool(roll.throw and roll.throw.wins_ties)) for roll in rolls]
    sides = [
        {
            "player": reader.address(roll.seat or 0),
            "card": face(reader, roll.card),
            "bonus": signed(roll.throw.bonus) if roll.dice and roll.throw and roll.throw.bonus else "",
            "opening_total": numeral(opening_total(roll)),
            "dice": [die for die in dice if die.side == side],
            "verdict": "ties"
            if scores[0] == scores[1]
            else "wins"
            if scores[side] == max(scores)
            else "loses",
        }
        for side, roll in enumerate(rolls)
    ]
    html = render("oracion/dice_race", sides=sides, numeral=numeral)
    score = " : ".join(numeral(roll.amount) for roll in rolls)
    return Beat("duel", "arena", content=html, label=score, seconds=duration(dice))
