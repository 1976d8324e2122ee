"""What a card is, in plain Python: its fields, the ability vocabulary, and what makes one valid."""
