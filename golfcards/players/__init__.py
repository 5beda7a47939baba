"""Computer players, the coach and the simulator. Private."""
