"""The Tour: its courses, each person's marks, and what they earn."""
