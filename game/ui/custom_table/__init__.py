"""Setting up a table with any rules and seats."""
