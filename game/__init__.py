"""Fifth Street: Texas hold'em against bots."""

__version__ = "1.2.0"
