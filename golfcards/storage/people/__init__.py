"""The people who play here: who they are, and which of them a stored name means."""
