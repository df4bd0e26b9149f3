"""The strategy explorer and the preflop charts: one screen, entered at different streets."""
