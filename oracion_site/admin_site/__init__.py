"""Django's admin site, as every app's pages there share it."""
