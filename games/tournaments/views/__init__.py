"""A tournament's pages, its organisers' tools, and the builder for sealed decks."""
