"""What every screen has in common."""

from game.ui.kit.ui import Layer
from game.ui.shell.app import App


class Scene(Layer):
    """A layer that can reach the app and its services."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.services = app.services
