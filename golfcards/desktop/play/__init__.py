"""A game in progress: its flow, its secrets, and the screen round the table. Private."""
