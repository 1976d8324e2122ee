"""Sealed decks: each player opens packs, and builds from that pool against a timer."""
