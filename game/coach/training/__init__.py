"""The spot trainer: kinds of spot, their deals, and what is due to be practised again."""
