"""Stage 3: what the rooms share in reading a hand's text into a `Sheet`."""
