from contextlib import ExitStack

import pytest

from tests.ui.driver import Driver


@pytest.fixture
def drive():
    """`drive(MyScene)` gives a Driver that is closed after the test."""
    with ExitStack() as stack:
        yield lambda scene, **options: stack.enter_context(Driver(scene, **options))
