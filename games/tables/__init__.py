"""Turns a game into the HTML that one viewer gets, from that viewer's view and events alone."""

from games.tables.frame import push_for, render_pile, render_table, review
from games.tables.log import render_log
from games.tables.players import long_clock_faces
from games.tables.reader import Reader
from games.tables.reasons import describe_hint
from games.tables.replay import VIEWERS, Replay, deck_lists, views_open_to

__all__ = [
    "VIEWERS",
    "Reader",
    "Replay",
    "deck_lists",
    "describe_hint",
    "long_clock_faces",
    "push_for",
    "render_log",
    "render_pile",
    "render_table",
    "review",
    "views_open_to",
]
