"""A scene made of one drawing function, for testing the toolkit."""

from game.ui.shell.scene import Scene


class Sketch(Scene):
    def __init__(self, app, paint):
        super().__init__(app)
        self.paint = paint
        self.frames = 0
        self.keys = []

    def draw(self, ui):
        self.frames += 1
        ui.box(ui.bounds, (0, 0, 0))
        self.paint(ui)

    def key(self, key):
        self.keys.append(key)
        return False


def sketch(paint=lambda ui: None):
    return lambda app: Sketch(app, paint)
