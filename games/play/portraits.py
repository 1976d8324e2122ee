"""The picture of whoever holds a seat."""

from cards.faces.stained_glass import portrait_url
from games.models import Seat

# Each level has a face of metal, so that nobody takes the computer for a person.
_COMPUTERS = {
    "easy": "glass:staff-window halo/sky motley child/steel smiling jester-hat",
    "normal": "glass:cup-window halo armour/blue man/steel calm moustache/gold kettle-hat/gold",
    "hard": "glass:sword-window glory/red ermine/black elder/gold stern longbeard/steel imperial-crown/black",
}


def portrait_of(seat: Seat) -> str:
    """Return the picture's address, which is empty if nobody holds the seat."""
    if seat.computer:
        return portrait_url(seat.portrait or _COMPUTERS[seat.computer])
    return seat.user.avatar_url if seat.user else ""
