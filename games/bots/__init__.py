"""Computer players, and games between them. Plain Python."""
