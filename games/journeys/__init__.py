"""Journeys: runs against eight of the computer's characters, with a deck that grows from packs."""
