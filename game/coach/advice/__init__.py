"""What the coach makes of one decision, and why."""
