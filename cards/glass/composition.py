"""A picture's parts are arranged in its window here.

The window is 240 by 180, with x = 0 down its middle. Figures are drawn in place. Beasts and things are
drawn around the origin, and moved to where the picture needs them.
"""

from cards.glass.lines import Choice, Picture, parse
from cards.glass.painter import MIRROR, Painter, group
from cards.glass.parts import part

_LEAD = "#100a0c"

# The lead is measured in ems, so that a font size widens or narrows all of it, however a part is scaled.
_LEAD_EMS = 0.02
_FINE, _USUAL, _BOLD = 75, 100, 290


def render(line: str, *, portrait: bool = False) -> str:
    """Draw a line as SVG. A card's picture is 4:3, and may be cropped to anything from 8:9 to 3:2.

    A portrait is square: a figure's head and shoulders, or else the middle of the window.
    """
    picture = parse(line)
    square = "-64 2 128 128" if picture.in_slot("face") else "-82 8 164 164"
    view_box = square if portrait else "-120 0 240 180"
    painter = Painter(picture)
    subject = _figure if picture.in_slot("face") else _still_life
    background = (
        painter.paint_slots("window")
        + painter.paint_slots("scene", layer="behind")
        + _halo(picture, painter)
        + painter.paint_slots("scene")
    )
    layers = (
        f'<g font-size="{_FINE}" stroke-width="{_LEAD_EMS}em">{background}</g>',
        # A copy in bolder lead lies under the subject, and outlines it so that it reads on a small card.
        f'<use href="#subject" font-size="{_BOLD}"/>',
        f'<g id="subject" stroke-width="{_LEAD_EMS}em">{subject(picture, painter)}</g>',
        painter.paint_slots("scene", "window", layer="front"),
        painter.paint(Choice("mottling")),
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}" fill="{_LEAD}" stroke="{_LEAD}" '
        f'font-size="{_USUAL}" stroke-width="{_LEAD_EMS}em" stroke-linejoin="round">'
        f"{painter.gradients()}{''.join(layers)}</svg>"
    )


def _halo(picture: Picture, painter: Painter) -> str:
    """Draw the halo. One that is drawn around a head moves by its `data-alone` if there is no figure."""
    return "".join(
        group(painter.paint(halo), "" if picture.in_slot("face") else part(halo.word).get("data-alone", ""))
        for halo in picture.in_slot("halo")
    )


def _figure(picture: Picture, painter: Painter) -> str:
    """Draw a person with a thing in each hand. A beast stands in front of the second hand."""
    (face,) = picture.in_slot("face")
    moods = picture.in_slot("mood") or [Choice(part(face.word).attrib["data-mood"])]
    head = (
        painter.paint(face)
        + painter.paint_slots("beard")
        + painter.paint(moods[0])
        + painter.paint_slots("mask", "hair", "headgear")
    )
    tilt = part(moods[0].word).get("data-tilt", "0")
    on_the_neck = f"rotate({tilt} 0 96)matrix(1.1 0 0 1.1 0 -5)"
    figure = (
        painter.paint_slots("wings")
        + _held(picture, painter, "behind")
        + painter.paint_slots("body", layer="behind")
        + group(painter.paint_slots("headgear", "hair", layer="behind"), on_the_neck)
        + painter.paint(Choice("neck"))
        + painter.paint_slots("body")
        + group(head, on_the_neck)
        + _held(picture, painter)
    )
    for pose in picture.in_slot("pose"):
        figure = group(figure, part(pose.word).attrib["transform"])
    for beast in picture.in_slot("beast"):
        figure = group(figure, "translate(12)") + _placed(painter.paint(beast), -52, 128, 0.85)
    return figure


def _held(picture: Picture, painter: Painter, layer: str = "") -> str:
    """Draw one layer of the things in the hands. `data-held` gives the hand, the grip's y and the scale."""
    drawn = ""
    for thing, side in zip(picture.in_slot("thing"), ("", MIRROR), strict=False):
        hand, grip, scale = part(thing.word).attrib["data-held"].split()
        held = _placed(painter.paint(thing, layer), 0, round(-float(grip) * float(scale)), float(scale))
        if not layer:
            held = painter.paint(Choice(hand), "behind") + held + painter.paint(Choice(hand))
        drawn += group(held, side + part(hand).attrib["transform"])
    return drawn


def _still_life(picture: Picture, painter: Painter) -> str:
    """Draw the beast or first thing large. Other things cross behind it if long, or else flank it."""
    drawn = painter.paint_slots("wings")
    subjects = picture.in_slot("beast", "thing")
    for thing in subjects[1:]:
        whole = painter.paint(thing, "behind") + painter.paint(thing)
        if "data-long" in part(thing.word).attrib:
            one = _placed(group(whole, "rotate(48)"), 0, 90, 1.2)
        else:
            one = _placed(whole, 72, 128, 0.48)
        drawn += one + group(one, MIRROR)
    for subject in subjects[:1]:
        slant = "rotate(35)" if "data-long" in part(subject.word).attrib else ""
        whole = painter.paint(subject, "behind") + painter.paint(subject)
        drawn += _placed(group(whole, slant), 0, 92, 1.1)
    return drawn


def _placed(content: str, x: int, y: int, scale: float) -> str:
    """Move and scale a drawing, keeping its lead as wide as all the rest."""
    transform = f"matrix({scale} 0 0 {scale} {x} {y})"
    width = f"{_LEAD_EMS / scale:.3f}em"
    return f'<g transform="{transform}" stroke-width="{width}">{content}</g>' if content else ""
