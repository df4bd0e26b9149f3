"""The list of stored hands, and their export."""
