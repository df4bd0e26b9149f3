"""Today's ten: the day's results, the streak and the line to send."""
