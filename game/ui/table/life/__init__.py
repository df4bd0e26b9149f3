"""What makes a table alive: talk, expressions, and the moments that end a hand."""
