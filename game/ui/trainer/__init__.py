"""The spot trainer."""
