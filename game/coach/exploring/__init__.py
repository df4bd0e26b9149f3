"""Walking through a hand with whole ranges: what the explorer and the charts show."""
