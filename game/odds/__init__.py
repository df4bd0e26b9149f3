"""The arithmetic of poker in NumPy: hand strength, ranges, equity, draws and prize equity."""
