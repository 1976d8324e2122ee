"""What each release stored, in a folder named for it. Every later release must open it whole."""
