import pytest

from game import catalogues

GERMAN = r"""
msgid ""
msgstr ""
"Language: de\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgid "Settings"
msgstr "Einstellungen"

msgid "Raise to {amount:,}"
msgstr "Auf {amount:,} erhöhen"

msgctxt "verb"
msgid "Call"
msgstr "Mitgehen"

msgid "{count:,} hand"
msgid_plural "{count:,} hands"
msgstr[0] "{count:,} Hand"
msgstr[1] "{count:,} Hände"

msgctxt "ordinal: other"
msgid "{place}th"
msgstr "{place}."

msgctxt "glossary"
msgid "Pot"
msgstr "Topf"

msgctxt "spellings of Pot"
msgid "Pot, total pot"
msgstr "Töpf*, Gesamttopf"
"""


@pytest.fixture
def german(tmp_path, monkeypatch):
    """The path of a small catalogue, which is on offer."""
    (tmp_path / "de.po").write_text(GERMAN, "utf-8")
    (tmp_path / "offered.toml").write_text('en = "English"\nde = "Deutsch"\npt_BR = "P"', "utf-8")
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    for kept in (catalogues.load, catalogues.offered):
        kept.cache_clear()
    yield tmp_path / "de.po"
    for kept in (catalogues.load, catalogues.offered):
        kept.cache_clear()
