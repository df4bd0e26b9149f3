"""Characters that play like real people: how often from their hands, and with what by rule."""
