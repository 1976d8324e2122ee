"""Measuring cards, decks and computer players by simulation."""
