"""A finished game as a file, and checking its chance. docs/fair-dice.md specifies both."""
