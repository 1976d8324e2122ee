from games.modes import Policy

PRACTICE = "practice"


class PracticePolicy(Policy):
    """A game against the computer from a position of another game. With no deal, it has no game file."""

    counts = has_chat = has_rematch = has_fair_dice = False
