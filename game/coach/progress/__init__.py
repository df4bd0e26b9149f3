"""What the verdicts on many hands add up to: losses, leaks and the rating."""
