"""The Czech and French catalogues. Babel extracts and compiles them, so nobody needs GNU gettext."""
