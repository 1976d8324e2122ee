from games.chat import admin as chat
from games.lab import admin as lab

__all__ = ["chat", "lab"]
