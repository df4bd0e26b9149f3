"""The opponents: one policy, played by many characters."""
