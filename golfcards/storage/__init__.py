"""What is kept between runs: settings, presets, games and statistics. Private."""
