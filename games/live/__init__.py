"""Sockets: their rooms, the Channels groups that those hear from, and the catch-up for lost news."""
