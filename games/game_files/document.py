"""What a game file holds, and reading one. Stored games may change their form; this one may not."""

from typing import Annotated, Any, BinaryIO

import msgspec
from msgspec import Meta, Struct

from cards.spec.json_depth import is_deeper
from cards.spec.text_files import TextFileError, decode_text

FORMAT = "oracion-game"
VERSIONS = (1, 2, 3)
LARGEST_FILE_MB = 10
DEEPEST = 12

_Seat = Annotated[int, Meta(ge=0, le=3)]
_Count = Annotated[int, Meta(ge=0, le=10**9)]
_Digest = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
_Word = Annotated[str, Meta(pattern=r"\A[\w-]{1,100}\Z")]  # So that it is safe to print.


class Shuffle(Struct, tag="shuffle", tag_field="kind"):
    at: _Count
    seat: _Seat
    result: tuple[_Word, ...]


class Toss(Struct, tag="toss", tag_field="kind"):
    at: _Count
    result: _Count


class Roll(Struct, tag="roll", tag_field="kind"):
    at: _Count
    seat: _Seat
    sides: Annotated[int, Meta(ge=1, le=1000)]
    result: _Count


Draw = Shuffle | Toss | Roll


class Event(Struct, omit_defaults=True):
    kind: _Word
    seat: _Seat | None = None
    card: _Word | None = None
    amount: int = 0
    cause: str | None = None
    place: int | None = None
    word: str | None = None
    dice: tuple[tuple[_Count, _Count, str], ...] = ()


class Move(Struct):
    number: _Count
    seat: _Seat | None
    move: str
    draws: list[Draw]
    events: list[Event]


class Player(Struct, omit_defaults=True):
    name: str
    randomness: Annotated[str, Meta(pattern=r"\A[0-9a-f]{0,64}\Z")]
    deck: list[_Word]
    in_play: list[_Word] = []
    behind: _Count = 0


class GameFile(Struct, omit_defaults=True):
    format: str
    version: int
    id: _Word
    game: _Word
    finished: str
    winner: _Seat | None
    reason: str
    seed_hash: _Digest
    seed: _Digest
    stream_length: _Count
    opening_hand: _Count
    seats: Annotated[list[Player], Meta(min_length=2, max_length=4)]
    moves: Annotated[list[Move], Meta(min_length=1)]
    places: tuple[_Count, ...] = ()  # By seat, if there are more than two.


def version_for(seats: list[Player], moves: list[Move]) -> int:
    """Returns the lowest version that will do, so that older checkers read all the files that they can."""
    if len(seats) > 2:
        return 3
    return 2 if any(event.kind in ("search", "to-deck") for move in moves for event in move.events) else 1


class GameFileError(ValueError):
    """This is no game file that can be checked."""


def read(file: BinaryIO) -> GameFile:
    document = _parse(file.read(LARGEST_FILE_MB * 10**6 + 1))
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise GameFileError(f'This is not a game file: it has no "format": "{FORMAT}".')
    if document.get("version") not in (*VERSIONS, *map(str, VERSIONS)):
        raise GameFileError(f"This release reads game files only up to version {VERSIONS[-1]}.")
    try:
        game = msgspec.convert(document, GameFile, strict=False)  # Some programs write 6 as 6.0.
    except msgspec.ValidationError as error:
        raise GameFileError(f"This game file is damaged. {_printable(error)}") from None
    named = [game.winner, *(move.seat for move in game.moves)]
    named += [event.seat for move in game.moves for event in move.events]
    named += [draw.seat for move in game.moves for draw in move.draws if not isinstance(draw, Toss)]
    if (highest := max(seat or 0 for seat in named)) >= len(game.seats):
        raise GameFileError(
            f"This game file is damaged. It names seat {highest}, but has {len(game.seats)} seats."
        )
    return game


def _parse(data: bytes) -> Any:
    if len(data) > LARGEST_FILE_MB * 10**6:
        raise GameFileError(f"The file is larger than {LARGEST_FILE_MB} MB.")
    try:
        if not (text := decode_text(data).strip()):
            raise GameFileError("The file is empty.")
        if is_deeper(text, DEEPEST):
            raise GameFileError(f"The file is nested more than {DEEPEST} deep.")
        return msgspec.json.decode(text)
    except TextFileError as error:
        raise GameFileError(f"This is not a game file. {error}") from None
    except msgspec.DecodeError as error:
        raise GameFileError(f"This is not JSON, or not all of it. {error}") from None


def _printable(error: Exception) -> str:
    """Shorten the middle of an error, since msgspec quotes a wrong value whole before it says where it is."""
    text = str(error)
    return text if len(text) <= 200 else f"{text[:100]}…{text[-100:]}"
