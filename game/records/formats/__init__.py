"""Hand history files, of card rooms and open formats. Start at `reading` and `writing`."""
