"""The coach: hints, grades and reviews."""
