"""Meeting the cast, and making characters."""
