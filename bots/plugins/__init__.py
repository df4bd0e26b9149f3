"""Bots that players write: one Python file each, run in a process of its own."""

from bots.plugins.finding import find_plugins, plugin_character
from bots.plugins.seat import PluginBot

__all__ = ["PluginBot", "find_plugins", "plugin_character"]
