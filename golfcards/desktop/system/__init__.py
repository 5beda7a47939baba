"""What the program needs from the operating system."""
