def start() -> None:
    """Once in each process, on its event loop."""
