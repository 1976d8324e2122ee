"""Pages and posts. A view checks the request, calls `games.play`, and renders."""
