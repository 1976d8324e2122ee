"""The pages of a table and its replay. A view checks the request, calls `games.play`, and renders."""
