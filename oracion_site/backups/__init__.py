"""A site in one file, which any later release restores, into SQLite or PostgreSQL."""
