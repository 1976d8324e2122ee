"""What happens with no request: deadlines, the computer's turns, and the processes that search for it."""
