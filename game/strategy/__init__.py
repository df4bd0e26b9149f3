"""Sound play: given the public hand, what each hand does and what each action is worth."""

VERSION = 2
"""Goes up whenever an answer changes, so that whatever was derived from the old ones is redone."""
