"""A tournament beyond the hand in play: standings, prizes, news from other tables, and moves."""
