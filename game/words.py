"""Grammar for the screens, the coach and the commands alike."""


def counted(count: int, noun: str) -> str:
    """For example "1 hand" or "2,000 hands"."""
    return f"{count:,} {noun}{'s' * (count != 1)}"
