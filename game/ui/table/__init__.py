"""The table, for live play and for any feature that shows a hand."""
