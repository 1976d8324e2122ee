from games.admin import lab, moderation

__all__ = ["lab", "moderation"]
