import re
from contextlib import closing
from datetime import date
from functools import partial
from gettext import NullTranslations

import pytest

from game import catalogues, language
from game.coach.course import glossary
from game.language import dated, english, listed, number, ordinal, percent, tr, tr_in, tr_n
from game.play.background import Background, Lane
from game.play.parallel import parallel_map
from game.ui import routes
from game.ui.lobby.scene import LobbyScene
from tests.language.made_up import lengthened, made_up
from tests.ui.driver import Driver


def formats_of(code):
    chosen = language.ENGLISH if code == "en" else catalogues.Catalogued(code, NullTranslations())
    return language.speaking(chosen)


def test_messages_take_the_form_that_the_language_gives_them(german):
    language.choose(catalogues.load("de"))
    assert tr("Raise to {amount:,}", amount=1500) == "Auf 1.500 erhöhen"
    assert [tr_n("{count:,} hand", "{count:,} hands", n) for n in (1, 2)] == ["1 Hand", "2 Hände"]
    assert (tr_in("verb", "Call"), tr("Call"), tr("")) == ("Mitgehen", "Call", "")
    assert tr(language.marked_in("verb", "Call")) == "Mitgehen"
    assert ordinal(2) == "2."
    assert english(tr("Call {amount}", amount=number(1500))) == "Call 1,500"
    with language.speaking(language.ENGLISH):
        assert tr("Settings") == "Settings"


def test_a_changed_catalogue_or_a_damaged_copy_is_compiled_again(german, home):
    def settings():
        catalogues.load.cache_clear()
        return catalogues.load("de").message("Settings", "")

    assert settings() == "Einstellungen"
    german.write_bytes(german.read_bytes().replace(b"Einstellungen", b"Optionen"))
    assert settings() == "Optionen"
    kept = home / "cache" / "de.compiled"
    kept.write_bytes(kept.read_bytes()[:50])
    assert settings() == "Optionen"


@pytest.mark.parametrize(
    ("wanted", "code"),
    [(["de_AT"], "de"), (["ja", "pt_PT", "de"], "pt_BR"), (["", "ja_JP"], "en"), ([], "en")],
)
def test_the_first_wanted_language_that_is_on_offer_is_taken(german, wanted, code):
    assert catalogues.nearest(wanted) == code


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", "1,234.5|12.5%|A, B and C|2 Mar 2027|Tuesday 2 March"),
        ("de", "1.234,5|12,5 %|A, B und C|2. März 2027|Dienstag, 2. März"),
        ("fr", "1 234,5|12,5 %|A, B et C|2 mars 2027|mardi 2 mars"),
        ("pt_BR", "1.234,5|12,5%|A, B e C|2 de mar. de 2027|terça-feira, 2 de março"),
        ("ru", "1 234,5|12,5 %|A, B и C|2 мар. 2027 г.|вторник, 2 марта"),
    ],
)
def test_figures_lists_and_dates_follow_the_language(code, expected):
    day = date(2027, 3, 2)
    with formats_of(code):
        said = number(1234.5), percent(0.125, 1), listed("ABC"), dated(day), dated(day, "MMMMEEEEd")
    assert "|".join(said).split() == expected.split()


@pytest.mark.parametrize(
    ("code", "typed", "shown"),
    [
        ("fr", "« Pot » : 2 BB, 30% ?", "«_Pot_»_: 2_BB, 30_%_?"),
        ("ru", "Рейк — 5%/3", "Рейк_— 5%/3"),
        ("pt_BR", "o BB paga 30 %", "o BB paga 30%"),
    ],
)
def test_a_line_does_not_break_beside_punctuation_or_a_unit(code, typed, shown):
    with formats_of(code):
        assert re.sub("[\u00a0\u202f]", "_", tr(typed)) == shown


def test_english_ordinals():
    assert [*map(ordinal, (1, 2, 3, 4, 11, 22, 113))] == [
        "1st",
        "2nd",
        "3rd",
        "4th",
        "11th",
        "22nd",
        "113th",
    ]


@pytest.mark.parametrize(
    ("code", "typed", "value"),
    [
        *((code, typed, 2.5) for code in ("en", "de", "fr") for typed in ("2,5", "2.5")),
        *((code, typed, 0.125) for code in ("en", "de") for typed in ("0,125", "0.125")),
        ("en", "2,500", 2500),
        ("de", "2,500", 2.5),
        ("de", "1.234,5", 1234.5),
        ("fr", "1\u202f234,5", 1234.5),
        ("de", "1,2,3", None),
    ],
)
def test_typed_figures(code, typed, value):
    with formats_of(code):
        assert language.read_number(typed) == value


def test_the_glossary_finds_its_words_in_any_of_their_endings(german):
    language.choose(catalogues.load("de"))
    found = glossary.mentions("Zwei Töpfe, ein Gesamttopf")
    assert [each[:3] for each in found] == [(5, 10, "Topf"), (16, 26, "Topf")]


def test_other_processes_answer_in_the_language_of_the_window():
    language.choose(made_up())
    with closing(Background()) as background:
        answer = background.submit(Lane.COACH, partial(tr, "Fold")).result()
    assert (answer, english(answer)) == (lengthened("Fold"), "Fold")
    assert list(parallel_map(tr, ["Fold"], 2)) == [answer]


def test_the_window_changes_language_at_once_and_its_controls_keep_their_names(german):
    with Driver(LobbyScene) as game:
        game.app.go(routes.Settings())
        game.tick()
        names = list(game.controls)
        game.choose("Language", "Deutsch")
        assert game.shows("Einstellungen")
        assert list(game.controls) == names
        assert game.services.recall(type(game.services.settings)).language == "de"
