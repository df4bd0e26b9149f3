"""Where the big blinds go, the costliest leaks, and the rating."""
