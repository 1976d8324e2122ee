"""Tournaments. People act through `entries`, `organising` and `sealed`, and `progress` does what follows."""
