"""Finding a game: the home page, the lobby, challenges and invitations."""
