"""Where the game's own files and the player's data live."""

import os
from pathlib import Path

import platformdirs

# The same place in a checkout, an installed wheel and a packaged app.
ASSETS = Path(__file__).resolve().parent.parent / "assets"


def data_folder() -> Path:
    """The folder for all of a player's data. It may not exist yet."""
    chosen = os.environ.get("FIFTH_STREET_HOME")
    if chosen:
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("Fifth Street", appauthor=False)
