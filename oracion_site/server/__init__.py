"""Running the site: its environment, its data folder, Daphne, and the limits at its door."""
