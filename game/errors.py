"""The errors whose message is written for the person at the keyboard."""


class FifthStreetError(Exception):
    """The input was read, and something in it is wrong. Commands exit with status 1."""


class UsageError(FifthStreetError):
    """Bad usage, or a file that cannot be read at all. Commands exit with status 2."""
