import inspect
from dataclasses import fields
from pkgutil import resolve_name

import pytest

from game.ui.routes import Route


@pytest.mark.parametrize("route", Route.__subclasses__())
def test_a_route_names_an_opener_that_takes_its_fields(route):
    given = {field.name: None for field in fields(route)}
    assert inspect.signature(resolve_name(route.opener)).bind("app", **given)
