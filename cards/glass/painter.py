"""The painter turns drawings into plain SVG, with colours filled in and repeats written out.

A drawing is SVG with these additions:

- `class` names the glass of a shape: a colour, a slot (for the colour chosen there) or `own` (for the
  part's). A tone may follow, then `varied` for a tone picked by chance, and `flat` or `rod`. A flat shape
  has no gradient, and a rod is a coloured stroke. The other classes are in `_BRUSHES`.
- `data-mirror` adds a mirror image, a tone darker.
- `data-repeat="12 rotate(30)"` draws a shape 12 times, each moved on from the last.
- `<use href="#word">` draws another part, in the colour of its `class` if it has one.
- A part's `data-colour` is its usual colour, and its children may have a `data-layer`.
"""

from random import Random
from xml.etree.ElementTree import Element

from cards.glass.colours import shade
from cards.glass.lines import Choice, Picture
from cards.glass.parts import SLOTS, part

MIRROR = "scale(-1 1)"

_BRUSHES = {
    "lead": {"fill": "none"},
    "line": {"fill": "none", "stroke-width": "1"},
    "ink": {"stroke": "none"},
    "shadow": {"stroke": "none", "opacity": ".22"},
    "gleam": {"stroke": "none", "fill": "#fff", "opacity": ".5"},
}
_TONES = {"darkest": -3, "darker": -2, "dark": -1, "light": 1, "lighter": 2, "lightest": 3}


def group(content: str, transform: str) -> str:
    """Wrap SVG in a transform, if there is anything to move."""
    return f'<g transform="{transform}">{content}</g>' if content and transform else content


class Painter:
    """A painter paints the parts of one picture, and collects the gradients that they use."""

    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self._chance = Random(str(picture))
        self._gradients: dict[tuple[str, int], int] = {}

    def paint(self, choice: Choice, layer: str = "") -> str:
        """Paint one layer of a part: `behind`, `front`, or else the shapes that name no layer."""
        colour = self._colour_of(choice)
        shapes = (shape for shape in part(choice.word) if shape.get("data-layer", "") == layer)
        return "".join(self._copies(shape, colour, 0) for shape in shapes)

    def paint_slots(self, *slots: str, layer: str = "") -> str:
        return "".join(self.paint(choice, layer) for choice in self._picture.in_slot(*slots))

    def gradients(self) -> str:
        """Define the glass used so far. A pane glows in its middle and darkens towards the lead."""
        return "".join(
            f'<radialGradient id="{number}" cx=".4" cy=".35" r=".75">'
            f'<stop stop-color="{shade(colour, tone + 2)}"/>'
            f'<stop offset="1" stop-color="{shade(colour, tone - 1)}"/></radialGradient>'
            for (colour, tone), number in self._gradients.items()
        )

    def _colour_of(self, choice: Choice) -> str:
        return choice.colour or self._resolve(part(choice.word).get("data-colour", "gold"))

    def _resolve(self, name: str) -> str:
        """Follow the name of a slot to its colour. An empty slot is brown, as a bald man's beard is."""
        if name not in SLOTS:
            return name
        chosen = self._picture.in_slot(name)
        return self._colour_of(chosen[0]) if chosen else "brown"

    def _copies(self, shape: Element, own: str, tone: int) -> str:
        painted = self._repeats(shape, own, tone)
        if "data-mirror" in shape.attrib:
            painted += group(self._repeats(shape, own, tone - 1), MIRROR)
        return painted

    def _repeats(self, shape: Element, own: str, tone: int) -> str:
        count, _, step = shape.get("data-repeat", "1").partition(" ")
        painted = ""
        for _ in range(int(count)):
            # Each copy wraps the earlier ones in the same transform, which compresses to almost nothing.
            painted = self._shape(shape, own, tone) + group(painted, step)
        return painted

    def _shape(self, shape: Element, own: str, tone: int) -> str:
        name, *effects = shape.get("class", "own").split()
        colour = own if name == "own" else self._resolve(name)
        attributes = {
            key: value for key, value in shape.items() if not key.startswith(("class", "data-", "href"))
        }
        if shape.tag == "use":
            used = Choice(shape.attrib["href"][1:], colour if "class" in shape.attrib else "")
            return _tag("g", attributes, self.paint(used))
        if shape.tag == "g":
            return _tag("g", attributes, "".join(self._copies(child, own, tone) for child in shape))
        return _tag(shape.tag, (_BRUSHES.get(name) or self._glass(colour, tone, effects)) | attributes)

    def _glass(self, colour: str, tone: int, effects: list[str]) -> dict[str, str]:
        tone += sum(_TONES.get(effect, 0) for effect in effects)
        if "varied" in effects:
            tone += self._chance.choice((-1, 0, 1))
        if "rod" in effects:
            return {"fill": "none", "stroke": shade(colour, tone)}
        if "flat" in effects:
            return {"fill": shade(colour, tone)}
        return {"fill": f"url(#{self._gradients.setdefault((colour, tone), len(self._gradients))})"}


def _tag(name: str, attributes: dict[str, str], content: str = "") -> str:
    opening = name + "".join(f' {key}="{value}"' for key, value in attributes.items())
    return f"<{opening}>{content}</{name}>" if content else f"<{opening}/>"
