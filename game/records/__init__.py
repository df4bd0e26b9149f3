"""What is kept: the store, statistics, and hand history formats."""
