"""PHH, the open format of the pokerkit library."""
