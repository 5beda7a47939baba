"""The process in which computer players and the coach think."""
