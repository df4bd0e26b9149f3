"""What the lobby and its set-up screens choose from: opponents, presets and custom tables."""
