"""What the lobby, the table and the career's own screens all show of the career."""
