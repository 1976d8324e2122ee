"""What runs on each server process's event loop: sockets, pushes, deadlines and the computer's turns."""
