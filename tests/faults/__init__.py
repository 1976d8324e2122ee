"""Breaks a real site on loopback while games are played on it: `python -m tests.faults --help`."""
