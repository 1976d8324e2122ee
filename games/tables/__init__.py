"""Turns a game into the HTML that one viewer gets, from that viewer's view and events alone."""

from games.tables.frame import describe_hint, push_for, render_pile, render_table, table_for
from games.tables.log import render_log
from games.tables.reader import Reader

__all__ = ["Reader", "describe_hint", "push_for", "render_log", "render_pile", "render_table", "table_for"]
