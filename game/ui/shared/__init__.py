"""Parts that several features draw with."""
