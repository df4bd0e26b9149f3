"""Sitting at a table: the bot protocol, a game in progress, thinking and the arena."""
