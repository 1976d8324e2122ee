"""Reaching people: following them, challenging them, and telling them what waits for them."""
