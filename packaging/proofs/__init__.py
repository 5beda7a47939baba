"""Proofs that an installed copy works. `packaging/prove.py` is the command."""
