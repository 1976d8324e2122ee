"""The coach: it goes through a finished game on request, and lets its player try again."""
