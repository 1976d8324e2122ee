class PlayError(Exception):
    """A request that was refused and changed nothing. Its text is for the player."""

    status = 422


class ForbiddenError(PlayError):
    status = 403


class OutOfDateError(PlayError):
    """It answered a question that the game is no longer asking."""

    status = 409
