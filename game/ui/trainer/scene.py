"""Training a kind of spot."""

from game.coach.training.scenario import Scenario
from game.ui import routes
from game.ui.kit.ui import Layer
from game.ui.shell.app import App


def train(app: App, scenario: Scenario, title: str) -> Layer:
    return app.scene_for(routes.Drills())
