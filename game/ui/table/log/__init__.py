"""The written account of play, under a table."""
