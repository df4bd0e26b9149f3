"""What a new table is chosen from: opponents, presets and custom rules."""
