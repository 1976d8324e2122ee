"""Clubs: members, and the tournaments that only they see. `membership` is their only writer."""
