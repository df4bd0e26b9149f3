"""The window after a crash. It is the system's message box, since ours may be what broke."""

import os
import textwrap
from pathlib import Path

import pygame

from game.language import tr
from game.ui.kit.window import TITLE
from game.ui.shell.desktop import open_path

_COLUMNS = 76


def show_crash(cause: str, log: Path | None) -> None:
    if os.environ.get("SDL_VIDEODRIVER") in ("dummy", "offscreen"):
        return  # SDL would find a real screen for it, and wait there for a click.
    paragraphs = [
        tr(
            "Sorry, Fifth Street has stopped on a fault of its own.\n"
            "Start it again to continue from your last save."
        ),
        textwrap.fill(cause, _COLUMNS, max_lines=3),
        tr("The details are in this file:\n{log}", log=log)
        if log
        else tr("No log could be written."),
    ]
    message = "\n\n".join(paragraphs).encode(errors="replace").decode()
    buttons = [tr("Close"), tr("Open the log")] if log else [tr("Close")]
    chosen = pygame.display.message_box(
        TITLE, message, message_type="error", buttons=buttons, escape_button=0
    )
    if log and chosen == 1:
        open_path(log)
