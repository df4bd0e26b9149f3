"""What CI asks of the game's text. `build/languages.py` lists the same faults."""

import ast
from importlib import import_module
from pathlib import Path

import pytest
from babel.messages import Catalog


@pytest.fixture
def build(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "build")
    return import_module


def test_the_offered_languages_are_complete_and_no_text_bypasses_them(build):
    """One test, so that the source is parsed once."""
    assert list(build("translating.bypasses").bypasses()) == []
    assert list(build("languages").problems([])) == []


@pytest.mark.parametrize(
    ("code", "faults"),
    [
        ("ui.text('Fold', at)", 1),
        ("label = f'{count} hands'", 1),
        ("raise UsageError('no such file')", 1),
        ("label = f'{name}: {move}'", 1),
        ("label = f'{share}%'", 1),
        ("label = tr(f'Call {amount}')", 2),
        ("label = tr('Call {amount}', chips=5)", 1),
        ("label = tr('Call {amount}', amount='all of it')", 1),
        ("button(ui, rect, tr('Fold'), fold, name='Fold early', icon='card-back')", 0),
        ("ui.add(Control('Next line', rect))", 0),
        ("raise ValueError('only programmers read this')", 0),
        ("host = 'Marge'  # Not translated", 0),
    ],
)
def test_text_that_bypasses_the_catalogue_is_found(build, code, faults):
    source = f"def draw():\n    {code}"
    found = build("translating.bypasses").faults(ast.parse(source), source.splitlines())
    assert len(list(found)) == faults


def test_a_constant_must_not_be_translated_on_import(build):
    source = "TITLE = tr('Settings')"
    assert list(build("translating.bypasses").faults(ast.parse(source), [source]))


@pytest.mark.parametrize("wrong", ["Auf {betrag:,}", "Auf {amount}", "Erhöhen", "Auf {amount:,"])
def test_a_mismatched_field_is_found(build, german, wrong):
    catalogue = build("translating.catalogue")
    catalog = catalogue.read(german)
    assert not list(catalogue.mismatched(catalog))
    catalog["Raise to {amount:,}"].string = wrong
    assert len(list(catalogue.mismatched(catalog))) == 1


def test_an_update_keeps_translations_and_leaves_new_or_changed_text_to_be_done(build, german):
    catalogue, template = build("translating.catalogue"), Catalog()
    for text in ("Settings", "Raise it to {amount:,}", "Bet 50% of the pot"):
        template.add(text, locations=[("game/ui/x.py", None)])
    catalogue.update(german, template)
    catalog = catalogue.read(german)
    assert catalog["Settings"].string == "Einstellungen"
    assert len(list(catalogue.missing(catalog, template))) == 2
