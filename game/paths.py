"""Where the game's own files and the player's data live."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

# The same place in a checkout, an installed wheel and a packaged app.
ASSETS = Path(__file__).resolve().parent.parent / "assets"
_NAME = "Fifth Street"


def data_folder() -> Path:
    """The folder for all of a player's data. It may not exist yet."""
    chosen = os.environ.get("FIFTH_STREET_HOME")
    if chosen:
        return Path(chosen).expanduser()
    if sys.platform == "darwin":
        return _mac_folder()
    return platformdirs.user_data_path(_NAME, appauthor=False)


def _mac_folder() -> Path:
    """Not by `XDG_DATA_HOME`, which a terminal may have and the Finder never does."""
    folder = Path.home() / "Library" / "Application Support" / _NAME
    # Releases with store formats 1 and 2 did follow it.
    earlier = Path(os.environ.get("XDG_DATA_HOME", ""), _NAME)
    if earlier.is_absolute() and earlier.is_dir() and not folder.exists():
        with suppress(OSError):
            earlier.rename(folder)
            earlier.symlink_to(folder)  # Saved games name their plug-ins by path.
        return folder if folder.exists() else earlier
    return folder
